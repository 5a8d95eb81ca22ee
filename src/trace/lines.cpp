#include "trace/lines.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "scene/syntax/lexer.h"
#include "text/utf8.h"
#include "trace/numerals.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

void skip_spaces(std::string_view& text) {
  while (!text.empty()) {
    std::size_t size = 1;
    if (static_cast<unsigned char>(text[0]) >= 0x80) {
      size = 0;
      if (plain_character(next_character(text, size)) != ' ') return;
    } else if (text[0] != ' ' && text[0] != '\t') {
      return;
    }
    text.remove_prefix(size);
  }
}

bool take(std::string_view& text, char symbol) {
  skip_spaces(text);
  if (!text.starts_with(symbol)) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view take_word(std::string_view& text, bool is_ascii = true) {
  skip_spaces(text);
  const auto starts_word = [&](char c) {
    return is_ascii_letter(c) || (!is_ascii && static_cast<unsigned char>(c) >= 0x80);
  };
  const auto only_follows = [&](char c) { return is_digit(c) || (!is_ascii && c == '\''); };
  std::size_t size = 0;
  while (size < text.size() && (starts_word(text[size]) || (size > 0 && only_follows(text[size])))) ++size;
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

std::optional<std::int64_t> take_count(std::string_view& text) {
  constexpr std::int64_t kMaxCount = std::int64_t{1} << 60U;
  skip_spaces(text);
  std::int64_t count = 0;
  const char* first = text.data();
  const auto [last, error] = std::from_chars(first, first + text.size(), count);
  if (error != std::errc() || count < 0 || count > kMaxCount) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(last - first));
  return count;
}

bool take_number(std::string_view& text, double& number) {
  skip_spaces(text);
  const std::optional<double> read = take_numeral(text);
  number = read.value_or(0);
  return read.has_value();
}

/// Square brackets make a vector, which also serves where a shape has a position.
bool take_triple(std::string_view& text, bool is_point, geo::Vec3<double>& triple) {
  const std::string_view usual = is_point ? "()" : "<>";
  const bool is_usual = take(text, usual[0]);
  return (is_usual || take(text, '[')) && take_number(text, triple.x) && take(text, ',') &&
         take_number(text, triple.y) && take(text, ',') && take_number(text, triple.z) &&
         take(text, is_usual ? usual[1] : ']');
}

bool take_shape(std::string_view& text, Outline& outline) {
  const std::span<const ShapeKind> kinds = shape_kinds();
  const auto kind =
      std::ranges::find(kinds, take_word(text), [](const ShapeKind& one) { return name_of(one.type); });
  if (kind == kinds.end() || kind->wraps_line() || !kind->is_plain()) return false;
  outline.type = kind->type;
  std::size_t triples = 0;
  for (const ShapePart& part : kind->parts) {
    if (!take(text, &part == kind->parts.data() ? '(' : ',')) return false;
    const bool is_read =
        part.role == ShapePart::Role::Radius
            ? take_number(text, outline.number)
            : take_triple(text, part.role == ShapePart::Role::Point, outline.parts.at(triples++));
    if (!is_read) return false;
  }
  return take(text, ')');
}

bool is_reserved(std::string_view name) {
  constexpr std::array<std::string_view, 8> kReserved{"x", "y", "z", "true", "false", "and", "or", "not"};
  return std::ranges::find(kReserved, name) != kReserved.end();
}

template <class Test>
bool any_number(const Outline& outline, Test test) {
  return test(outline.number) || std::ranges::any_of(outline.parts, [&](const geo::Vec3<double>& part) {
           return test(part.x) || test(part.y) || test(part.z);
         });
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

bool is_at_end(std::string_view& text) {
  skip_spaces(text);
  return text.empty() || text[0] == '#';
}

std::string_view source_of(std::string_view line) {
  bool in_text = false;
  std::size_t at = 0;
  for (; at < line.size() && (in_text || line[at] != '#'); ++at) {
    if (line[at] == '"') in_text = !in_text;
    if (in_text && line[at] == '\\') ++at;
  }
  std::string_view comment = line.substr(std::min(at + 1, line.size()));
  skip_spaces(comment);
  for (std::size_t colon = comment.find(':'); colon != std::string_view::npos;
       colon = comment.find(':', colon + 1)) {
    const std::size_t end = std::min(comment.find_first_not_of("0123456789", colon + 1), comment.size());
    if (colon > 0 && end > colon + 1) return comment.substr(0, end);
  }
  return {};
}

std::optional<std::int64_t> trace_version(std::string_view line) {
  if (take_word(line) != "plumbline" || take_word(line) != "trace") return std::nullopt;
  const std::optional<std::int64_t> version = take_count(line);
  return is_at_end(line) ? version : std::nullopt;
}

std::optional<FrameLine> frame_line(std::string_view line) {
  if (take_word(line) != "frame") return std::nullopt;
  const FrameLine frame{take_count(line)};
  return is_at_end(line) ? std::optional(frame) : std::nullopt;
}

std::optional<Up> up_line(std::string_view line) {
  if (take_word(line) != "up") return std::nullopt;
  const std::string_view axis = take_word(line);
  if (!is_at_end(line)) return std::nullopt;
  if (axis == "y" || axis == "Y") return Up::Y;
  return axis == "z" || axis == "Z" ? std::optional(Up::Z) : std::nullopt;
}

std::optional<MeshLine> mesh_line(std::string_view line) {
  const std::string_view first = take_word(line, false);
  if (take(line, '=')) {
    const std::string_view function = take_word(line);
    const bool makes_mesh = function == "mesh" || function == "heightmap" || function == "hills";
    return makes_mesh && take(line, '(') ? std::optional(MeshLine{first}) : std::nullopt;
  }
  if (first != "mesh") return std::nullopt;
  const std::string_view name = take_word(line, false);
  const std::optional<std::int64_t> vertices = take_count(line);
  const std::optional<std::int64_t> triangles = take_count(line);
  if (name.empty() || is_reserved(name) || !vertices || !triangles || !is_at_end(line)) return std::nullopt;
  return MeshLine{name, true, static_cast<std::size_t>(*vertices), static_cast<std::size_t>(*triangles)};
}

bool Outline::has_nan() const {
  return any_number(*this, [](double x) { return std::isnan(x); });
}

bool Outline::is_finite() const {
  return !any_number(*this, [](double x) { return !std::isfinite(x); });
}

std::optional<Outline> outline_of(std::string_view line) {
  Outline outline;
  outline.name = take_word(line);
  if (outline.name.empty() || !take(line, '=') || is_at_end(line) || is_reserved(outline.name))
    return std::nullopt;
  if (line[0] == '(' || line[0] == '<' || line[0] == '[') {
    outline.type = line[0] == '(' ? Type::Point : Type::Vector;
    if (!take_triple(line, outline.type == Type::Point, outline.parts[0])) return std::nullopt;
  } else if (take_number(line, outline.number)) {
    outline.type = Type::Number;
  } else if (!take_shape(line, outline)) {
    return std::nullopt;
  }
  return is_at_end(line) ? std::optional(outline) : std::nullopt;
}

Outline outline_of(const Value& value) {
  Outline outline;
  outline.type = value.type;
  if (is_shape(value.type) && !shape_kind(value.type).is_plain()) {
    const geo::Core<Number> core = geo::rounded(value.shape()).core;
    outline.parts[0] = to_double(geo::reach_of(core).from);
    for (const geo::Span<Number>& edge : geo::edges_of(core))
      outline.edges.insert(outline.edges.end(), {to_double(edge.origin), to_double(edge.end())});
    return outline;
  }
  std::size_t triples = 0;
  for (const Value& part : is_shape(value.type) ? shape_parts(value) : std::vector{value}) {
    if (is_scalar(part.type)) {
      outline.number = to_double(part.number());
    } else {
      outline.parts.at(triples++) = to_double(part.vec());
    }
  }
  return outline;
}

}  // namespace plumb
