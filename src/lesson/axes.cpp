#include "lesson/axes.h"

#include <fmt/format.h>

#include <algorithm>

#include "scene/syntax/statement_parser.h"

namespace plumb {
namespace {

const Statement* up_statement(const Scene& scene) {
  for (const Statement& statement : scene.directives()) {
    if (std::holds_alternative<UpAxis>(statement.body)) return &statement;
  }
  return nullptr;
}

std::string negated(std::string_view text, const Expr& expr) {
  if (text == "0") return "0";
  if (expr.is_operator("negate") && !expr.parenthesised)
    return std::string(text.substr(expr.parts[0].begin - expr.begin));
  const bool is_sum = (expr.is_operator("+") || expr.is_operator("-")) && !expr.parenthesised;
  return is_sum || text.starts_with('-') ? fmt::format("-({})", text) : fmt::format("-{}", text);
}

using Replacements = std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>;

/// `shift` is where the text that the expression was read from starts in the line.
void turn_triples(const Expr& expr, std::string_view line, std::size_t shift, Replacements& found) {
  if (!expr.is_tuple()) {
    for (const Expr& part : expr.parts) turn_triples(part, line, shift, found);
    return;
  }
  const auto text = [&](const Expr& part) { return line.substr(shift + part.begin, part.end - part.begin); };
  const Expr& y = expr.parts[1];
  found[shift + y.begin] = {
      expr.parts.back().end - y.begin,
      fmt::format("{}, {}", expr.parts.size() == 3 ? text(expr.parts[2]) : "0", negated(text(y), y))};
}

std::string turned_line(const Statement& statement, std::string line) {
  Replacements found;
  for (const Expr* expr : expressions_of(statement)) turn_triples(*expr, line, 0, found);
  if (const auto* preset = std::get_if<Preset>(&statement.body)) {
    std::size_t at = line.rfind('"');
    for (const std::string& definition : preset->definitions) {
      at = line.find(definition, at);
      const ParsedLine parsed = parse_line(definition);
      for (const Expr* expr :
           parsed.statement ? expressions_of(*parsed.statement) : std::vector<const Expr*>())
        turn_triples(*expr, line, at, found);
      at += definition.size();
    }
  }
  for (const auto& [begin, change] : found) {
    // Prose stays as it is, since a translation is found by it.
    const bool is_quoted = std::ranges::count(std::string_view(line).substr(0, begin), '"') % 2 == 1;
    if (!is_quoted) line.replace(begin, change.first, change.second);
  }
  return line;
}

}  // namespace

void set_up_axis(Scene& scene, Up up) {
  if (scene.up() == up) return;
  LineEdits edits;
  for (const Statement& statement : scene.statements()) {
    if (!std::holds_alternative<UpAxis>(statement.body)) continue;
    std::string line = scene.line(statement.line);
    const std::size_t letter = line.find_first_of("yzYZ");
    const bool is_plain = letter < line.find('#');
    const std::string axis = up == Up::Y ? "y" : "z";
    edits.replaced[statement.line] = is_plain ? line.replace(letter, 1, axis) : "up " + axis;
  }
  if (edits.replaced.empty()) edits.added.emplace_back("up y");
  scene.edit_lines(edits);
}

std::optional<std::string> turned_to_y_up(const Scene& lesson) {
  if (up_statement(lesson) != nullptr) return std::nullopt;
  std::vector<std::string> lines;
  lines.reserve(lesson.line_count());
  for (std::size_t i = 0; i < lesson.line_count(); ++i) lines.push_back(lesson.line(i));
  for (const Statement& statement : lesson.statements())
    lines[statement.line] = turned_line(statement, lines[statement.line]);
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text + "up y\n";
}

}  // namespace plumb
