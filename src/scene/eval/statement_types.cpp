#include "scene/eval/statement_types.h"

#include <array>

#include "scene/ambiguity/questions.h"
#include "scene/functions/function_table.h"
#include "text/language.h"

namespace plumb {
namespace {

void require(bool (*fits)(Type), const Expr& expr, const Scope& scope, std::string_view wanted) {
  const Type type = evaluate(expr, scope).type;
  if (!fits(type)) throw LineError(expr.begin, tr("this is {}, but {}", with_article(type), tr(wanted)));
}

bool is_boolean(Type type) { return type == Type::Boolean; }

Questions::Operand typed(const Expr& expr, const Scope& scope) { return {&expr, evaluate(expr, scope).type}; }

void check_expectation(const Expectation& expectation, const Questions& scope) {
  if (!expectation.expected) {
    require(is_boolean, expectation.actual, scope, phrase("expect needs a test; write 'expect a = b'"));
    return;
  }
  const std::array sides{evaluate(expectation.actual, scope), evaluate(*expectation.expected, scope)};
  if (choose_form(*find_operator("=="), sides) == nullptr) {
    throw LineError(expectation.expected->begin,
                    tr("{} cannot be compared with {}; expect compares two values of one type, and no meshes",
                       with_article(sides[0].type), with_article(sides[1].type)));
  }
  const std::array<Questions::Operand, 2> operands{
      {{&expectation.actual, sides[0].type}, {&*expectation.expected, sides[1].type}}};
  scope.meet(operands);
  scope.meet_items({&expectation.actual, &*expectation.expected}, sides);
  if (!expectation.tolerance) return;
  require(is_scalar, *expectation.tolerance, scope, phrase("a tolerance is a number"));
  scope.take_as_tolerance(typed(*expectation.tolerance, scope), operands);
  if (!is_numeric(sides[0].type) && !is_transform(sides[0].type) && sides[0].type != Type::List) {
    throw LineError(expectation.tolerance->begin,
                    tr("only numbers, points, vectors, rotations and matrices take a tolerance; remove it"));
  }
}

/// Whether the value can be written into that number, point or vector.
void require_like(const Expr& input, const Expr& value, const Scope& scope, bool or_a_number = false) {
  const Type wanted = evaluate(input, scope).type;
  const Type type = evaluate(value, scope).type;
  if (!is_numeric(wanted))
    throw LineError(input.begin, tr("only a number, a point or a vector can be varied or dragged"));
  if (is_scalar(type) ? !is_scalar(wanted) && !or_a_number : !has_coordinates(type) || is_scalar(wanted))
    throw LineError(value.begin,
                    tr("this is {}, but '{}' is {}", with_article(type), input.text, with_article(wanted)));
}

void check_exercise(const Exercise& exercise, const Questions& scope) {
  if (exercise.drag) {
    check_expectation(exercise.drag->goal, scope);
    require_like(exercise.drag->who, exercise.key, scope);
    scope.meet(std::array{typed(exercise.drag->who, scope), typed(exercise.key, scope)});
  } else if (const Type type = evaluate(exercise.key, scope).type; !can_be_typed(type)) {
    throw LineError(exercise.key.begin,
                    tr("an answer is a number, point, vector, line, plane, test or text, but this is {}",
                       with_article(type)));
  }
}

void check_varied_equation(const Expr& name, const Variation& variation, const Scope& scope) {
  const Type wanted = evaluate(name, scope).type;
  for (const Expr& choice : variation.choices) {
    if (const Type type = evaluate(choice, scope).type; type != wanted)
      throw LineError(choice.begin,
                      tr("this is {}, but '{}' is {}", with_article(type), name.text, with_article(wanted)));
  }
  for (const Expr& bound : variation.range)
    require(is_scalar, bound, scope, phrase("an equation's coefficients vary between two numbers"));
}

void check_variation(const Variation& variation, const Questions& scope) {
  for (const Expr& name : variation.names) {
    if (const Expr* definition = scope.defines(name.text) ? scope.definition_of(name.text) : nullptr;
        definition != nullptr && definition->kind == Expr::Kind::Equations) {
      check_varied_equation(name, variation, scope);
      continue;
    }
    for (const Expr& choice : variation.choices) require_like(name, choice, scope);
    for (const Expr& bound : variation.range) require_like(name, bound, scope, true);
    std::vector<Questions::Operand> operands{typed(name, scope)};
    if (operands[0].type != Type::Angle) continue;
    for (const Expr& value : variation.range.empty() ? variation.choices : variation.range)
      operands.push_back(typed(value, scope));
    scope.meet(operands);
  }
}

void check_condition(const Condition& condition, const Scope& scope) {
  if (!condition.value) return;
  if (condition.role == Condition::Role::Given) {
    require(is_boolean, *condition.value, scope,
            phrase("'given' needs an equation or a test, such as u · v = 0"));
  } else {
    require(is_scalar, *condition.value, scope, phrase("only a number can be least or greatest"));
  }
}

void check_view(const View& view, const Scope& scope) {
  for (const Expr& point : view.from_and_to)
    require(has_coordinates, point, scope, phrase("a view runs from a point to a point"));
  if (view.cutaway_level)
    require(is_scalar, *view.cutaway_level, scope, phrase("the place of a cutaway is a number"));
}

void check_walk(const Walk& walk, const Questions& scope) {
  require([](Type type) { return type == Type::Point; }, walk.who, scope, phrase("only a point can walk"));
  require([](Type type) { return type == Type::Mesh; }, walk.ground, scope,
          phrase("the ground must be a mesh"));
  for (const Expr* angle : {&walk.yaw, &walk.pitch})
    require(is_scalar, *angle, scope, phrase("yaw and pitch are angles"));
  for (const std::optional<Expr>* limit : {&walk.step, &walk.slope, &walk.size}) {
    if (*limit) require(is_scalar, **limit, scope, phrase("step, slope and size are numbers"));
  }
  if (walk.slope) scope.take_as_angles(std::array{typed(*walk.slope, scope)}, DegreeHint::PastHalfTurn);
  scope.take_as_angles(std::array{typed(walk.yaw, scope), typed(walk.pitch, scope)}, DegreeHint::Likely);
}

}  // namespace

void check_types(const Statement& statement, const Scope& names, std::string_view line) {
  const auto* expectation = std::get_if<Expectation>(&statement.body);
  const auto* condition = std::get_if<Condition>(&statement.body);
  const Questions scope(names, line, expectation == nullptr && condition == nullptr);
  for (const Expr* expr : expressions_of(statement)) {
    scope.check_spelling(*expr);
    if (expectation == nullptr) evaluate(*expr, scope);
  }
  if (expectation != nullptr) check_expectation(*expectation, scope);
  if (condition != nullptr) check_condition(*condition, scope);
  if (statement.condition)
    require(is_boolean, *statement.condition, scope, phrase("'when' needs a test, such as d > 0"));
  if (const auto* exercise = std::get_if<Exercise>(&statement.body)) check_exercise(*exercise, scope);
  if (const auto* variation = std::get_if<Variation>(&statement.body)) check_variation(*variation, scope);
  if (const auto* walk = std::get_if<Walk>(&statement.body)) check_walk(*walk, scope);
  if (const auto* magnifier = std::get_if<Magnifier>(&statement.body);
      magnifier != nullptr && magnifier->point)
    require(has_coordinates, *magnifier->point, scope, phrase("a map is of a point or a vector"));
  if (const auto* view = std::get_if<View>(&statement.body)) check_view(*view, scope);
  if (const auto* preset = std::get_if<Preset>(&statement.body); preset != nullptr && preset->view) {
    check_view(*preset->view, scope);
  }
  scope.raise();
}

}  // namespace plumb
