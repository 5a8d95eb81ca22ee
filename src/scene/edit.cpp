#include "scene/edit.h"

#include <algorithm>

#include "scene/statement_parser.h"

namespace plumb {

Site Site::part(std::size_t index) const {
  Site deeper = *this;
  deeper.path.push_back(index);
  return deeper;
}

const Expr& expression_at(const Scene& scene, const Site& site) {
  const Expr* expr = scene.definition(site.object);
  for (const std::size_t index : site.path) expr = &expr->parts[index];
  return *expr;
}

Site resolved(const Scene& scene, Site site) {
  while (true) {
    const Expr& expr = expression_at(scene, site);
    const std::optional<std::size_t> named =
        expr.kind == Expr::Kind::Name ? scene.find(expr.text) : std::nullopt;
    if (!named || !scene.objects()[*named].value) return site;
    site = {*named, {}};
  }
}

std::optional<Site> input_at(const Scene& scene, const Site& site) {
  if (!scene.objects()[site.object].value) return std::nullopt;
  const Expr& expr = expression_at(scene, site);
  if (expr.calls("arrow")) return input_at(scene, site.part(1));
  if (expr.calls("slider")) return input_at(scene, site.part(0));
  const bool is_tuple = expr.kind == Expr::Kind::Point || expr.kind == Expr::Kind::Vector;
  if (is_tuple ? std::ranges::all_of(expr.parts, is_plain_number) : is_plain_number(expr)) return site;
  return std::nullopt;
}

void write_coordinates(Scene& scene, const Site& input,
                       const std::array<std::optional<std::string>, 3>& texts) {
  const std::vector<Expr>& parts = expression_at(scene, input).parts;
  const std::size_t index = scene.line_of(input.object);
  std::string line = scene.line(index);
  if (const std::optional<std::string>& z = texts[2]; parts.size() == 2 && z && *z != "0")
    line.insert(parts[1].end, ", " + *z);
  for (std::size_t axis = parts.size(); axis-- > 0;) {
    if (const std::optional<std::string>& text = texts[axis])
      line.replace(parts[axis].begin, parts[axis].end - parts[axis].begin, *text);
  }
  if (line != scene.line(index)) scene.replace_line(index, line);
}

void write_number(Scene& scene, const Site& input, const std::string& text) {
  const Expr& expr = expression_at(scene, input);
  const std::size_t index = scene.line_of(input.object);
  std::string line = scene.line(index);
  line.replace(expr.begin, expr.end - expr.begin, text);
  if (line != scene.line(index)) scene.replace_line(index, line);
}

std::string_view definition_text(const Scene& scene, std::size_t object) {
  const std::string_view line = scene.line(scene.line_of(object));
  const Expr* expr = scene.definition(object);
  return expr != nullptr ? line.substr(expr->begin, expr->end - expr->begin) : line;
}

std::size_t define(Scene& scene, std::string_view statement) {
  const ParsedLine parsed = parse_line(statement);
  const auto* given = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  const std::optional<std::size_t> object = given != nullptr ? scene.find(given->name) : std::nullopt;
  if (!object) {
    scene.append_line(std::string(statement));
    return scene.line_count() - 1;
  }
  const std::size_t index = scene.line_of(*object);
  const Expr* old = scene.definition(*object);
  if (old == nullptr || !given->value) {
    scene.replace_line(index, std::string(statement));
    return index;
  }
  // Keep the line's own spacing before the value, unless the form changes, as from `P(1, 2)` or `E: x = 1`.
  const std::string& line = scene.line(index);
  const auto has_equals = [](std::string_view head) { return head.find('=') != std::string_view::npos; };
  const std::string_view old_head = std::string_view(line).substr(0, old->begin);
  const std::string_view new_head = statement.substr(0, given->value->begin);
  std::string replaced(has_equals(old_head) && has_equals(new_head) ? old_head : new_head);
  replaced.append(statement.substr(given->value->begin, given->value->end - given->value->begin))
      .append(line.substr(old->end));
  scene.replace_line(index, replaced);
  return index;
}

}  // namespace plumb
