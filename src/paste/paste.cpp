#include "paste/paste.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "paste/found.h"
#include "scene/lexer.h"
#include "scene/names.h"
#include "scene/statement_parser.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using paste::Commas;
using paste::Found;
using paste::Piece;

enum class Likeness : std::uint8_t {
  Foreign,  ///< It does not parse as a scene.
  Flawed,   ///< It parses, with an unknown name or a wrong type.
  Data,     ///< It is a scene of nothing but numbers.
  Scene,
};

bool is_plain_data(const Expr& expr) {
  if (expr.kind == Expr::Kind::Name) return expr.text == "x" || expr.text == "y" || expr.text == "z";
  if (expr.kind == Expr::Kind::Equations && expr.parts[0].parts[0].kind != Expr::Kind::Name) return false;
  return expr.kind != Expr::Kind::Call && std::ranges::all_of(expr.parts, is_plain_data);
}

/// An object with no value is no flaw if it needs the scene that it is pasted into.
bool has_flaw(const Scene& pasted, const Scene& scene) {
  bool has_no_value = false;
  bool needs_scene = false;
  for (std::size_t i = 0; i < pasted.objects().size(); ++i) {
    if (pasted.objects()[i].value) continue;
    has_no_value = true;
    const bool is_named = pasted.defines(pasted.objects()[i].name);
    for_each_name(*pasted.definition(i), [&](const Expr& name) {
      needs_scene = needs_scene || (is_named && scene.defines(name.text));
    });
  }
  return has_no_value && !needs_scene;
}

Likeness likeness_of(std::string_view text, const Scene& scene) {
  constexpr std::size_t kSampledBytes = 1 << 16;
  const bool is_whole = text.size() <= kSampledBytes;
  const Scene pasted =
      scene.with_text(is_whole ? text : text.substr(0, text.find_last_of("\r\n", kSampledBytes) + 1));
  if (pasted.statements().empty()) return Likeness::Foreign;
  if (std::holds_alternative<FormatVersion>(pasted.statements()[0].body)) return Likeness::Scene;
  for (std::size_t line = 0; line < pasted.line_count(); ++line) {
    if (pasted.is_bad(line) && parse_line(pasted.line(line)).error) return Likeness::Foreign;
  }
  if (has_flaw(pasted, scene)) return Likeness::Flawed;
  const bool is_data = std::ranges::all_of(pasted.statements(), [](const Statement& statement) {
    const auto* definition = std::get_if<Definition>(&statement.body);
    return definition != nullptr && definition->value && is_plain_data(*definition->value);
  });
  return is_data ? Likeness::Data : Likeness::Scene;
}

/// How commas stand between digits.
struct CommaUse {
  bool lone = false;   ///< 1,5
  bool chain = false;  ///< 1,5,2
  bool six = false;    ///< 1,5,2,25,0,1
  bool only_threes = true;
  bool points = false;  ///< Some number has a decimal point.
};

CommaUse comma_use(std::string_view text) {
  CommaUse use;
  for (std::size_t at = text.find_first_of("0123456789"); at != std::string_view::npos;
       at = text.find_first_of("0123456789", at)) {
    std::size_t end = std::min(text.find_first_not_of("0123456789.,-:", at), text.size());
    const std::size_t next = end;
    while (text[end - 1] < '0' || text[end - 1] > '9') --end;
    const std::string_view run = text.substr(at, end - at);
    at = next;
    if (run.find(':') != std::string_view::npos) continue;  // A time of day.
    const auto commas = std::ranges::count(run, ',');
    const std::size_t point = run.rfind('.');
    const bool groups_thousands =
        commas == 1 && point != std::string_view::npos && run.find(',') == point + 4;
    use.points = use.points || (point != std::string_view::npos && !groups_thousands);
    use.lone = use.lone || commas == 1;
    use.chain = use.chain || commas > 1 || run.find(",-") != std::string_view::npos;
    use.six = use.six || (commas == 5 && point == std::string_view::npos);
    if (commas == 1)
      use.only_threes =
          use.only_threes && run.size() == run.find(',') + 4 && run.size() <= 7 && run[0] != '0';
  }
  return use;
}

/// Empty unless it is a number that a scene can hold.
std::optional<Number> number_of(const std::string& text) {
  const Scene alone(text);
  const std::optional<Value> value = alone.objects().empty() ? std::nullopt : alone.objects()[0].value;
  return value && value->is_defined() && text.size() <= 2000 ? std::optional(value->number()) : std::nullopt;
}

/// MATLAB prints a common factor, as `1.0e+03 *`, above the numbers.
Found with_common_factor(std::vector<Piece> pieces) {
  using enum Piece::Kind;
  std::string factor;
  for (std::size_t i = 0; i + 2 < pieces.size(); ++i) {
    if (!pieces[i].is(Number) || pieces[i + 1].text != "*" || !pieces[i + 2].is(Newline)) continue;
    if (!factor.empty())
      throw std::runtime_error(tr("it has more than one common factor; paste one array at a time"));
    factor = pieces[i].text;
    pieces[i].kind = pieces[i + 1].kind = Other;
  }
  Found found = paste::read_structure(pieces);
  if (factor.empty()) return found;
  found.notes.insert(tr("Each number was multiplied by the common factor {}.", factor));
  for (paste::Point& point : found.points) {
    for (std::string& coordinate : point.coordinates) {
      if (coordinate.empty() || coordinate == "NaN" || coordinate == "infinity") continue;
      const auto product = number_of(fmt::format("({})*{}", coordinate, factor));
      coordinate = product ? exact_text(*product).value_or(full_decimal(*product)) : "1e999";
    }
  }
  return found;
}

bool is_3d(const Found& found) {
  return !found.points.empty() &&
         std::ranges::none_of(found.points, [](const paste::Point& p) { return p.coordinates[2].empty(); });
}

/// Tries commas as decimal marks where they could be that, and otherwise as separators.
Found read_points(const std::string& text) {
  if (std::optional<Found> table = paste::read_table(text)) return std::move(*table);
  const CommaUse use = comma_use(text);
  if (use.six && !use.points && std::ranges::count(text, ',') == 5)
    throw std::runtime_error(tr(
        "it is ambiguous: six whole numbers between commas could be two points, or one with decimal commas; "
        "put a space after each separator"));
  std::optional<Found> decimal;
  try {
    if (use.lone && !use.chain && !use.points)
      decimal = with_common_factor(paste::pieces_of(text, Commas::Decimal));
  } catch (const std::runtime_error&) {
    if (text.find(';') != std::string::npos) throw;
  }
  const bool has_semicolons = text.find(';') != std::string::npos;
  if (!decimal || decimal->points.empty() ||
      (!is_3d(*decimal) && !has_semicolons && text.find('=') == std::string::npos)) {
    Found separate = with_common_factor(paste::pieces_of(text, Commas::Separate));
    const bool is_bare_pair = use.lone && !use.points && separate.points.size() == 1 &&
                              text.find_first_of("([{<") == std::string::npos;
    if (is_bare_pair && !is_3d(separate))
      throw std::runtime_error(tr("it is ambiguous: the comma could be a decimal mark, or part two numbers"));
    return separate;
  }
  if (decimal->from_a_column)
    throw std::runtime_error(
        tr("it is ambiguous: each line could be a point in 2D, or one number with a decimal comma"));
  if (use.only_threes && !has_semicolons)
    throw std::runtime_error(tr("it is ambiguous: its commas could mark decimals or thousands"));
  decimal->notes.insert(tr("Commas were read as decimal marks."));
  return std::move(*decimal);
}

void refuse_unusable(const paste::Point& point) {
  std::string problems;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::string& text = point.coordinates[axis];
    std::string problem = text == "NaN" || text == phrase("infinity") ? tr(text) : "";
    const bool is_suspect = text.size() > 200 || text.find_first_of("ex/") != std::string::npos;
    if (problem.empty() && is_suspect && !number_of(text)) problem = tr("beyond what a double can hold");
    if (problem.empty()) continue;
    problem = tr("{} is {}", static_cast<char>('x' + axis), problem);
    problems = problems.empty() ? problem : tr_as("two clauses", "{} and {}", problems, problem);
  }
  if (problems.empty()) return;
  throw std::runtime_error(point.name.empty()
                               ? tr("in the point on line {}, {}", point.line, problems)
                               : tr("in the point '{}' on line {}, {}", point.name, point.line, problems));
}

/// Forms that would read as the wrong points, or as too few.
void refuse_gaps(const std::string& text, const Found& found) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  if (has("<repeats "))
    throw std::runtime_error(
        tr("gdb left out repeated values; use 'set print repeats unlimited' and print it again"));
  if (has("POINT M") || has("STRING M") || has("POLYGON M"))
    throw std::runtime_error(tr("its third numbers are measures (M), and not z"));
  const bool is_flat =
      !found.points.empty() && !is_3d(found) && text.find_first_of("xX") == std::string::npos;
  if (is_flat && (has("\t\t") || has(",,") || has(";;")))
    throw std::runtime_error(tr("it has empty cells, so it is not clear which coordinate is missing"));
}

Pasted named(Found found, const Scene& scene) {
  if (found.points.empty())
    throw std::runtime_error(tr("it has no points: no two or three numbers that belong together"));
  if (found.points.size() > kMaxPastedPoints)
    throw std::runtime_error(tr("it has more than the limit of {} points", kMaxPastedPoints));
  const auto names_an_axis = [](const paste::Point& point) {
    return std::string_view(" x y z xs ys zs ").find(" " + lower_case(point.name) + " ") !=
           std::string_view::npos;
  };
  if (found.points.size() > 1 && std::ranges::all_of(found.points, names_an_axis))
    throw std::runtime_error(tr(
        "it is ambiguous: lists named x, y and z could be vectors, or the points' coordinates; put one point "
        "on each line"));
  if (!is_3d(found)) found.notes.insert(tr("A point with two coordinates has z = 0."));
  Pasted pasted{{}, {found.notes.begin(), found.notes.end()}};
  FreshNames names(scene);
  for (const paste::Point& point : found.points) {
    refuse_unusable(point);
    const auto& [x, y, z] = point.coordinates;
    const std::string wanted = as_name(point.name);
    pasted.points.push_back(
        {wanted.empty() ? "" : names.like(wanted), fmt::format("({}, {}, {})", x, y, z.empty() ? "0" : z)});
  }
  for (PastedPoint& point : pasted.points) {
    if (point.name.empty()) point.name = pasted.points.size() > 20 ? names.numbered("P") : names.for_point();
  }
  return pasted;
}

}  // namespace

Pasted read_pasted(std::string_view text, const Scene& scene) {
  if (text.size() > kMaxPasteBytes)
    throw std::runtime_error(tr("it is larger than the limit of {} MiB", kMaxPasteBytes >> 20U));
  const Likeness likeness = likeness_of(text, scene);
  if (likeness == Likeness::Scene) return {};
  const std::string plain = paste::plain_form(text);
  Found found;
  try {
    found = read_points(plain);
  } catch (const std::runtime_error&) {
    // Arithmetic is no reason to refuse what a scene can read.
    if (likeness == Likeness::Data && plain.find('(') != std::string::npos) return {};
    throw;
  }
  if (found.points.empty() && likeness != Likeness::Foreign && plain.find('=') != std::string::npos)
    return {};
  refuse_gaps(plain, found);
  return named(std::move(found), scene);
}

bool can_join(std::size_t point_count, Joining joining) {
  if (joining == Joining::Segment) return point_count == 2;
  if (joining == Joining::Triangle) return point_count % 3 == 0;
  return joining == Joining::Points || point_count >= 2;
}

std::vector<std::string> pasted_lines(const Pasted& pasted, Joining joining, const Scene& scene) {
  FreshNames names(scene);
  std::vector<std::string> lines;
  lines.reserve(pasted.points.size());
  for (const PastedPoint& point : pasted.points)
    lines.push_back(names.like(point.name) + " = " + point.coordinates);
  const auto name = [&](std::size_t i) { return pasted.points[i].name; };
  for (std::size_t i = 0; joining == Joining::Triangle && i < pasted.points.size(); i += 3)
    lines.push_back(
        fmt::format("{} = triangle({}, {}, {})", names.like("T"), name(i), name(i + 1), name(i + 2)));
  for (std::size_t i = 1;
       (joining == Joining::Segment || joining == Joining::Path) && i < pasted.points.size(); ++i)
    lines.push_back(fmt::format("{} = segment({}, {})", names.numbered("s"), name(i - 1), name(i)));
  return lines;
}

}  // namespace plumb
