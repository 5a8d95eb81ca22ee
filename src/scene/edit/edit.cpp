#include "scene/edit/edit.h"

#include <algorithm>

#include "scene/syntax/problem_text.h"
#include "scene/syntax/statement_parser.h"
#include "scene/unknowns/constraint_problem.h"
#include "text/utf8.h"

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
    if (!named || !scene.value(*named)) return site;
    site = {*named, {}};
  }
}

std::optional<Site> input_at(const Scene& scene, const Site& site) {
  // An implied object has no text of its own to rewrite.
  if (!scene.objects()[site.object].last_value || scene.origin_of(site.object) != Definition::Origin::Written)
    return std::nullopt;
  const Expr& expr = expression_at(scene, site);
  if (expr.calls(Fn::Arrow)) return input_at(scene, site.part(1));
  if (expr.calls(Fn::Slider)) return input_at(scene, site.part(0));
  const bool is_tuple = expr.is_tuple();
  const auto is_plain = [&](const Expr& number) { return is_written_out(number, scene); };
  if (is_tuple ? std::ranges::all_of(expr.parts, is_plain) : is_plain(expr)) return site;
  return std::nullopt;
}

std::optional<Site> input_behind(const Scene& scene, const Site& site) {
  return input_at(scene, resolved(scene, site));
}

std::vector<const Expr*> coordinates_at(const Scene& scene, const Site& input) {
  const Expr& whole = expression_at(scene, input);
  std::vector<const Expr*> coordinates(input.column ? 3 : whole.parts.size());
  for (std::size_t i = 0; i < coordinates.size(); ++i)
    coordinates[i] = &whole.parts[input.column ? i * whole.column_count() + *input.column : i];
  return coordinates;
}

std::vector<Site> column_inputs(const Scene& scene, const Site& site) {
  const Expr& matrix = expression_at(scene, site);
  std::vector<Site> columns;
  for (std::size_t i = 0; matrix.kind == Expr::Kind::Matrix && i < matrix.column_count(); ++i) {
    const Site column{site.object, site.path, i};
    if (std::ranges::all_of(coordinates_at(scene, column),
                            [&](const Expr* entry) { return is_written_out(*entry, scene); }))
      columns.push_back(column);
  }
  return columns;
}

void write_coordinates(Scene& scene, std::span<const CoordinateTexts> changes) {
  // For each line, from the right, so that the places of the rest stay true.
  std::map<std::size_t, std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>> splices;
  for (const auto& [input, texts] : changes) {
    const std::vector<const Expr*> parts = coordinates_at(scene, input);
    auto& of_line = splices[scene.line_of(input.object)];
    const std::string between =
        scene.line(scene.line_of(input.object))
            .substr(parts[0]->end, parts[1]->begin - std::min(parts[1]->begin, parts[0]->end));
    // In A(3/5/-4), a fraction needs brackets.
    const auto spelled = [&](const std::string& text) {
      return between.find('/') != std::string::npos && text.find('/') != std::string::npos ? "(" + text + ")"
                                                                                           : text;
    };
    if (const std::optional<std::string>& z = texts[2]; parts.size() == 2 && z && *z != "0")
      of_line[parts[1]->end] = {0, (between == "," ? ", " : between) + *z};
    for (std::size_t axis = 0; axis < parts.size(); ++axis) {
      if (const std::optional<std::string>& text = texts[axis])
        of_line[parts[axis]->begin] = {parts[axis]->end - parts[axis]->begin, spelled(*text)};
    }
  }
  std::map<std::size_t, std::string> lines;
  for (const auto& [index, of_line] : splices) {
    std::string line = scene.line(index);
    for (const auto& [begin, change] : of_line) line.replace(begin, change.first, change.second);
    if (line != scene.line(index)) lines[index] = std::move(line);
  }
  if (!lines.empty()) scene.replace_lines(std::move(lines));
}

void write_coordinates(Scene& scene, const Site& input,
                       const std::array<std::optional<std::string>, 3>& texts) {
  write_coordinates(scene, std::array{CoordinateTexts{input, texts}});
}

void write_number(Scene& scene, const Site& input, const std::string& text) {
  const Expr& expr = expression_at(scene, input);
  const std::size_t index = scene.line_of(input.object);
  std::string line = scene.line(index);
  line.replace(expr.begin, expr.end - expr.begin, text);
  if (line != scene.line(index)) scene.replace_line(index, line);
}

std::vector<std::size_t> objects_on_line_of(const Scene& scene, std::size_t object) {
  std::size_t first = object;
  while (first > 0 && scene.line_of(first - 1) == scene.line_of(object)) --first;
  std::vector<std::size_t> all;
  for (; first < scene.objects().size() && scene.line_of(first) == scene.line_of(object); ++first)
    all.push_back(first);
  return all;
}

std::string_view definition_text(const Scene& scene, std::size_t object) {
  const std::string_view line = scene.line(scene.line_of(object));
  const Expr* expr = scene.definition(object);
  return expr != nullptr ? line.substr(expr->begin, expr->end - expr->begin) : line;
}

namespace {

/// The line with a new value. It keeps its comment, and its own spacing unless the form changes, as from
/// `P(1, 2)` or `E: x = 1`.
std::string redefined(const std::string& line, const Expr* old, std::string_view statement,
                      const Definition& given) {
  if (old == nullptr || !given.value) return std::string(statement);
  const auto has_equals = [](std::string_view head) { return head.find('=') != std::string_view::npos; };
  const std::string_view old_head = std::string_view(line).substr(0, old->begin);
  const std::string_view new_head = statement.substr(0, given.value->begin);
  std::string replaced(has_equals(old_head) && has_equals(new_head) ? old_head : new_head);
  const bool has_comment = statement.find('#', given.value->end) != std::string_view::npos;
  return has_comment
             ? replaced.append(statement.substr(given.value->begin))
             : replaced.append(statement.substr(given.value->begin, given.value->end - given.value->begin))
                   .append(line.substr(old->end));
}

/// Returns the index that its line will have.
std::size_t plan(const Scene& scene, std::string_view statement, const ParsedLine& parsed, LineEdits& edits) {
  const auto* given = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  const auto* unknowns = parsed.statement ? std::get_if<Unknowns>(&parsed.statement->body) : nullptr;
  std::optional<std::size_t> object = given != nullptr ? scene.find(given->name) : std::nullopt;
  if (unknowns != nullptr && unknowns->names.size() == 1) object = scene.find(unknowns->names[0].text);
  // A corner gives up its letter. An unknown cannot leave a line that has others.
  if (object && scene.origin_of(*object) != Definition::Origin::Written &&
      objects_on_line_of(scene, *object).size() > 1)
    object.reset();
  if (!object) {
    edits.added.emplace_back(statement);
    return scene.line_count() + edits.added.size() - 1;
  }
  const std::size_t index = scene.line_of(*object);
  const bool keeps_form = given != nullptr && scene.origin_of(*object) == Definition::Origin::Written;
  edits.replaced[index] = keeps_form
                              ? redefined(scene.line(index), scene.definition(*object), statement, *given)
                              : std::string(statement);
  return index;
}

}  // namespace

std::size_t define(Scene& scene, std::string_view statement) {
  LineEdits edits;
  const std::size_t index = plan(scene, statement, parse_line(statement), edits);
  if (edits.added.empty()) {
    scene.replace_line(index, edits.replaced[index].value_or(""));
  } else {
    scene.edit_lines(edits);
  }
  return index;
}

void choose_solution(Scene& scene, std::size_t unknown, std::size_t index) {
  const std::shared_ptr<const ConstraintProblem> problem = scene.definition(unknown)->problem;
  LineEdits edits;
  for (const Statement& statement : scene.statements()) {
    const auto* line = std::get_if<Unknowns>(&statement.body);
    const std::optional<std::size_t> first = line != nullptr ? scene.find(line->names[0].text) : std::nullopt;
    if (!first || scene.definition(*first) == nullptr || scene.definition(*first)->problem != problem)
      continue;
    std::string text = scene.line(statement.line);
    const std::size_t begin = line->names.back().end;
    const std::size_t end = text.find_last_not_of(" \t", text.find('#') - 1) + 1;
    const bool says_it = index > 0 && edits.replaced.empty();
    edits.replaced[statement.line] =
        text.replace(begin, end - begin, says_it ? ": solution " + std::to_string(index + 1) : "");
  }
  scene.edit_lines(edits);
}

Entered enter_statements(Scene& scene, std::string_view text) {
  const std::string lines = as_scene_lines(text);
  std::string_view statements = lines;
  Entered entered;
  LineEdits edits;
  std::unordered_map<std::size_t, std::pair<std::size_t, std::string_view>> sources;
  const std::string_view all = statements;
  const auto among_the_others = [&](Diagnostic problem, std::string_view statement) {
    for (Reading& reading : problem.readings)
      reading.text = std::string(all).replace(statement.data() - all.data(), statement.size(), reading.text);
    return problem;
  };
  for (std::size_t number = 1; !statements.empty(); ++number) {
    const std::string_view statement = statements.substr(0, statements.find_first_of("\r\n"));
    statements.remove_prefix(statement.size());
    statements.remove_prefix(statements.starts_with("\r\n") ? 2
                                                            : std::min<std::size_t>(statements.size(), 1));
    const ParsedLine parsed = parse_line(statement);
    if (parsed.error)
      return {{}, among_the_others(diagnostic_of(*parsed.error, number, statement), statement)};
    if (statement.empty() ||
        (parsed.statement && std::holds_alternative<FormatVersion>(parsed.statement->body)))
      continue;
    entered.lines.push_back(plan(scene, statement, parsed, edits));
    sources[entered.lines.back()] = {number, statement};
  }
  scene.edit_lines(edits);
  for (const Diagnostic& found : scene.diagnostics()) {
    const auto source = sources.find(found.line - 1);
    // A question comes first, since it is the cause of the errors in the lines that need its answer.
    if (found.is_warning || source == sources.end() || (entered.problem && found.readings.empty())) continue;
    // A redefined line keeps its own spacing, which shifts the value.
    const auto value_column = [](std::string_view line) {
      return character_count(line.substr(0, line.find_first_not_of(" \t", line.find_first_of("=:") + 1)));
    };
    const auto& [number, statement] = source->second;
    Diagnostic problem = among_the_others(found, statement);
    const std::size_t shifted = found.column + value_column(statement);
    problem.line = number;
    problem.column = shifted - std::min(shifted, value_column(scene.line(found.line - 1)));
    entered.problem = std::move(problem);
    if (!found.readings.empty()) break;
  }
  return entered;
}

}  // namespace plumb
