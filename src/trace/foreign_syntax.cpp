#include "trace/foreign_syntax.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "scene/syntax/lexer.h"
#include "trace/lines.h"
#include "trace/numerals.h"

namespace plumb {
namespace {

bool take_prefix(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

bool is_in_name(char c) { return continues_name(static_cast<unsigned char>(c)); }

/// Empty, taking nothing, if no number is next.
std::string_view take_spelling(std::string_view& text) {
  const std::string_view before = text;
  return take_numeral(text) ? before.substr(0, before.size() - text.size()) : std::string_view();
}

std::string suffixed(std::string_view numeral, std::string_view suffix) {
  return fmt::format("{}{}", numeral, numeral.ends_with('n') || numeral.ends_with('f') ? "" : suffix);
}

/// Of `, dtype=NAME`, if that is next.
std::string_view take_dtype(std::string_view& text) {
  if (!take_prefix(text, ", dtype=")) return {};
  const std::string_view name = text.substr(0, text.find(')'));
  text.remove_prefix(name.size());
  return name;
}

/// A list with commas and no `array(` is the language's own vector.
std::optional<std::string> take_array(std::string_view& text) {
  const bool is_call = take_prefix(text, "array(");
  if (!take_prefix(text, "[")) return std::nullopt;
  std::vector<std::string> parts;
  while (!is_at_end(text) && !text.starts_with(']') && parts.size() < 3) {
    take_prefix(text, "+");
    parts.emplace_back(take_spelling(text));
    const bool is_apart = text.starts_with(' ') || text.starts_with('\t');
    is_at_end(text);
    if (parts.back().empty() || !(text.starts_with(']') || (is_call ? take_prefix(text, ",") : is_apart)))
      return std::nullopt;
  }
  if (parts.size() < 2 || !take_prefix(text, "]")) return std::nullopt;
  const std::string_view dtype = is_call ? take_dtype(text) : "";
  if (dtype == "float16" || (is_call && !take_prefix(text, ")"))) return std::nullopt;
  for (std::string& part : parts) part = suffixed(part, dtype == "float32" ? "f32" : "");
  return fmt::format("[{}]", fmt::join(parts, ", "));
}

/// What the text starts with, as the language spells it. If it gives nothing, it may have taken some.
std::optional<std::string> take_foreign(std::string_view& text) {
  if (text.starts_with('[') || text.starts_with("array(")) return take_array(text);
  if (take_prefix(text, "nan(ind)") || take_prefix(text, "nan(snan)")) return "nan";
  if (take_prefix(text, "vec3(") || take_prefix(text, "dvec3(")) return "(";
  if (take_prefix(text, "np.True_")) return "true";
  if (take_prefix(text, "np.False_")) return "false";
  if (take_prefix(text, "np.int64(") || take_prefix(text, "np.int32(")) return "(";
  const bool is_float = take_prefix(text, "np.float32(");
  const bool is_wrapped = is_float || take_prefix(text, "np.float64(");
  if (!is_wrapped && !text.starts_with('.') && (text[0] < '0' || text[0] > '9')) return std::nullopt;
  const std::string_view numeral = take_spelling(text);
  if (numeral.empty()) return std::nullopt;
  if (is_wrapped)
    return take_prefix(text, ")") ? std::optional(suffixed(numeral, is_float ? "f32" : "f64")) : std::nullopt;
  const bool is_c_float = numeral.find('.') != std::string_view::npos && take_prefix(text, "f") &&
                          (text.empty() || !is_in_name(text[0]));
  return is_c_float ? std::optional(suffixed(numeral, "f32")) : std::nullopt;
}

}  // namespace

std::optional<std::string> respelled(std::string_view line) {
  std::string result;
  bool has_changed = false;
  while (!line.empty() && line[0] != '#' && line[0] != '"') {
    std::string_view rest = line;
    const std::optional<std::string> ours =
        !result.empty() && is_in_name(result.back()) ? std::nullopt : take_foreign(rest);
    has_changed = has_changed || ours;
    result += ours ? std::string_view(*ours) : line.substr(0, 1);
    line = ours ? rest : line.substr(1);
  }
  return has_changed ? std::optional(result.append(line)) : std::nullopt;
}

}  // namespace plumb
