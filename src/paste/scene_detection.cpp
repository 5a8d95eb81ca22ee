#include "paste/scene_detection.h"

#include <algorithm>

#include "paste/labels/words.h"
#include "scene/syntax/statement_parser.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

bool has_tuple(const Expr& expr) { return expr.is_tuple() || std::ranges::any_of(expr.parts, has_tuple); }

bool is_sum(const Expr& expr) {
  return expr.kind == Expr::Kind::Operator && expr.parts.size() == 2 && !expr.is_operator("/");
}

bool is_plain_data(const Expr& expr) {
  if (expr.kind == Expr::Kind::Name) return expr.text == "x" || expr.text == "y" || expr.text == "z";
  if (expr.kind == Expr::Kind::Equations && expr.parts[0].parts[0].kind != Expr::Kind::Name) return false;
  if (expr.kind == Expr::Kind::Operator && has_tuple(expr)) return false;
  if (expr.is_tuple() && std::ranges::any_of(expr.parts, is_sum)) return false;
  const bool is_blenders = expr.text == "Vector" && expr.parts.size() == 1;  // Vector((1, 2, 3))
  // NumPy and SymPy print matrix([[…]]), of which a scene would keep only the 3×3 part.
  const bool is_numpys =
      lower_case(expr.text) == "matrix" && expr.parts.size() == 1 && expr.parts[0].kind == Expr::Kind::Matrix;
  return (expr.kind != Expr::Kind::Call || is_blenders || is_numpys) &&
         std::ranges::all_of(expr.parts, is_plain_data);
}

/// With a bullet or a number, which a scene would take for a sign or a factor: `1. (1, 2, 3)`.
bool starts_a_list(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const std::size_t end = text.starts_with('-') ? 1 : text.find_first_not_of("0123456789.");
  return end > 0 && end < text.size() &&
         (text.substr(end).starts_with(" (") || text.substr(end).starts_with("\t("));
}

bool is_data_statement(const Statement& statement) {
  const auto* definition = std::get_if<Definition>(&statement.body);
  if (definition == nullptr || !definition->value) return false;
  return is_plain_data(*definition->value) &&
         (definition->value->kind != Expr::Kind::Matrix || !names_a_matrix(definition->name));
}

/// A sound line that only a scene could have. Beside it, a bad line is a mistake to be shown.
bool has_a_scenes_line(const Scene& pasted) {
  return std::ranges::any_of(pasted.objects(), [&](const Object& object) {
    return object.last_value && pasted.defines(object.name) &&
           !is_data_statement(pasted.statements()[object.statement]);
  });
}

/// An object with no value is no flaw if it needs the scene that it is pasted into.
bool has_flaw(const Scene& pasted, const Scene& scene) {
  bool has_no_value = false;
  bool needs_scene = false;
  for (std::size_t i = 0; i < pasted.objects().size(); ++i) {
    if (pasted.value(i)) continue;
    has_no_value = true;
    const bool is_named = pasted.defines(pasted.objects()[i].name);
    for_each_name(*pasted.definition(i), [&](const Expr& name) {
      needs_scene = needs_scene || (is_named && (scene.defines(name.text) || pasted.defines(name.text)));
    });
  }
  return has_no_value && !needs_scene;
}

/// A long scene may define thousands of points before it uses them.
bool has_more_than_data(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view value = line.substr(line.find('=') + 1);
    if (value.find_first_not_of("0123456789.,+-e()<>[] \t") == std::string_view::npos) continue;
    const ParsedLine parsed = parse_line(line);
    if (parsed.statement && !parsed.error && !is_data_statement(*parsed.statement)) return true;
  }
  return false;
}

bool is_definitions(const Scene& pasted) {
  return std::ranges::all_of(pasted.objects(), [&](const Object& object) {
    const std::string& line = pasted.line(pasted.statements()[object.statement].line);
    // Other programs print `vec3(1, 2, 3)`, which is not how a scene names its points.
    const bool is_letter = object.name.find_first_not_of("0123456789'", 1) == std::string::npos;
    return (pasted.defines(object.name) && (is_letter || line.find('=') != std::string::npos)) ||
           line.starts_with('<') || line.starts_with("⟨");
  });
}

}  // namespace

bool names_a_matrix(std::string_view name) {
  const bool is_letter = name.find_first_not_of("0123456789'", 1) == std::string_view::npos;
  if (is_letter) return !name.empty() && among(name[0], "MR");
  return std::ranges::any_of(words_of(name),
                             [](const std::string& word) { return is_listed(word, "matrix mat"); });
}

TextKind text_kind_of(std::string_view text, const Scene& scene) {
  constexpr std::size_t kSampledBytes = 1 << 16;
  // Windows prints 1.#INF, which a scene would take for a comment.
  if (text.find("1.#") != std::string_view::npos || starts_a_list(text)) return TextKind::Foreign;
  const bool is_whole = text.size() <= kSampledBytes;
  const Scene pasted =
      scene.with_text(is_whole ? text : text.substr(0, text.find_last_of("\r\n", kSampledBytes) + 1));
  if (pasted.statements().empty()) return TextKind::Foreign;
  if (std::holds_alternative<FormatVersion>(pasted.statements()[0].body) || has_a_scenes_line(pasted))
    return TextKind::Scene;
  for (std::size_t line = 0; line < pasted.line_count(); ++line) {
    if (pasted.is_bad(line) && parse_line(pasted.line(line)).error) return TextKind::Foreign;
  }
  if (has_flaw(pasted, scene)) return TextKind::Flawed;
  if (!std::ranges::all_of(pasted.statements(), is_data_statement)) return TextKind::Scene;
  if (!is_whole && has_more_than_data(text.substr(pasted.text().size()))) return TextKind::Scene;
  if (!is_definitions(pasted)) return TextKind::Data;
  // A scene reads 0.1f32 as the nearest float.
  const bool has_floats =
      text.find("f32") != std::string_view::npos || text.find("f64") != std::string_view::npos;
  return has_floats ? TextKind::Scene : TextKind::Definitions;
}

}  // namespace plumb::paste
