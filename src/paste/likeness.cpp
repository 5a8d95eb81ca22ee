#include "paste/likeness.h"

#include <algorithm>

#include "scene/statement_parser.h"

namespace plumb::paste {
namespace {

bool has_tuple(const Expr& expr) {
  return expr.kind == Expr::Kind::Point || expr.kind == Expr::Kind::Vector ||
         std::ranges::any_of(expr.parts, has_tuple);
}

bool is_plain_data(const Expr& expr) {
  if (expr.kind == Expr::Kind::Name) return expr.text == "x" || expr.text == "y" || expr.text == "z";
  if (expr.kind == Expr::Kind::Equations && expr.parts[0].parts[0].kind != Expr::Kind::Name) return false;
  if (expr.kind == Expr::Kind::Operator && has_tuple(expr)) return false;
  return expr.kind != Expr::Kind::Call && std::ranges::all_of(expr.parts, is_plain_data);
}

bool is_data_statement(const Statement& statement) {
  const auto* definition = std::get_if<Definition>(&statement.body);
  return definition != nullptr && definition->value && is_plain_data(*definition->value);
}

/// An object with no value is no flaw if it needs the scene that it is pasted into. Nor is it beside a line
/// that only a scene could have, for then it is a mistake to be shown.
bool has_flaw(const Scene& pasted, const Scene& scene) {
  bool has_no_value = false;
  bool is_scene = false;
  for (std::size_t i = 0; i < pasted.objects().size(); ++i) {
    const Object& object = pasted.objects()[i];
    const bool is_named = pasted.defines(object.name);
    if (object.value) {
      is_scene = is_scene || (is_named && !is_data_statement(pasted.statements()[object.statement]));
      continue;
    }
    has_no_value = true;
    for_each_name(*pasted.definition(i), [&](const Expr& name) {
      is_scene = is_scene || (is_named && (scene.defines(name.text) || pasted.defines(name.text)));
    });
  }
  return has_no_value && !is_scene;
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
    return (pasted.defines(object.name) && line.find('=') != std::string::npos) || line.starts_with('<') ||
           line.starts_with("⟨");
  });
}

}  // namespace

Likeness likeness_of(std::string_view text, const Scene& scene) {
  constexpr std::size_t kSampledBytes = 1 << 16;
  if (text.find("1.#") != std::string_view::npos) return Likeness::Foreign;  // Windows prints 1.#INF.
  const bool is_whole = text.size() <= kSampledBytes;
  const Scene pasted =
      scene.with_text(is_whole ? text : text.substr(0, text.find_last_of("\r\n", kSampledBytes) + 1));
  if (pasted.statements().empty()) return Likeness::Foreign;
  if (std::holds_alternative<FormatVersion>(pasted.statements()[0].body)) return Likeness::Scene;
  for (std::size_t line = 0; line < pasted.line_count(); ++line) {
    if (pasted.is_bad(line) && parse_line(pasted.line(line)).error) return Likeness::Foreign;
  }
  if (has_flaw(pasted, scene)) return Likeness::Flawed;
  if (!std::ranges::all_of(pasted.statements(), is_data_statement)) return Likeness::Scene;
  if (!is_whole && has_more_than_data(text.substr(pasted.text().size()))) return Likeness::Scene;
  return is_definitions(pasted) ? Likeness::Definitions : Likeness::Data;
}

}  // namespace plumb::paste
