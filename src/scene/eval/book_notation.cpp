#include "scene/eval/book_notation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "scene/ambiguity/spelling_questions.h"
#include "scene/eval/equation_variables.h"
#include "scene/eval/name_runs.h"
#include "scene/functions/function_table.h"
#include "text/language.h"

namespace plumb {
namespace {

std::vector<Expr> exprs_of(const Run& run, const Expr& place, const Scope& scope) {
  std::vector<Expr> all;
  for (std::size_t i = 0; i < run.pieces.size(); ++i) {
    Expr name = name_at(object_behind(run.pieces[i], scope), place);
    if (run.values[i].type == Type::Point && name.text != "O" && !scope.defines(name.text)) {
      all.push_back(name_at("X", place));  // The whole point of an equation.
      continue;
    }
    const bool is_position = name.text != run.pieces[i] ||
                             (run.values[i].type == Type::Point && evaluate(name, scope).type != Type::Point);
    all.push_back(is_position ? call_of("point", {std::move(name)}) : std::move(name));
    all.back().joined = true;
  }
  return all;
}

Expr vector_between(Expr from, Expr to) {
  Expr difference = operation("-", {std::move(to), std::move(from)});
  difference.joined = difference.parenthesised = true;
  return difference;
}

Expr product_of(const Run& run, const Expr& place, const Scope& scope) {
  std::vector<Expr> pieces = exprs_of(run, place, scope);
  std::optional<Expr> product;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    Expr factor = std::move(pieces[i]);
    if (run.values[i].type == Type::Point && i + 1 < pieces.size() && run.values[i + 1].type == Type::Point)
      factor = vector_between(std::move(factor), std::move(pieces[++i]));
    if (product) {
      factor = operation("*", {std::move(*product), std::move(factor)});
      factor.joined = factor.implied = true;
    }
    product = std::move(factor);
  }
  return std::move(product).value_or(place);
}

std::string written_out(const Run& run, bool as_arguments) {
  if (!run.is_all_points()) return fmt::format("({})", fmt::join(run.pieces, " "));
  const std::string list = fmt::format("{}", fmt::join(run.pieces, ", "));
  return as_arguments ? list : "vector(" + list + ")";
}

LineError two_ways(const Expr& place, const std::string& one, const std::string& other) {
  return {place.begin,
          tr("this reads two ways; write {} or {}", one, other),
          {{one, {{place.begin, place.end, one}}}, {other, {{place.begin, place.end, other}}}}};
}

/// The one way that a name splits. Empty if there is none.
std::optional<Run> run_of(const Expr& name, const RunContext& context, bool is_only_argument = false) {
  if (name.kind != Expr::Kind::Name) return std::nullopt;
  std::vector<Run> runs = runs_of(name, context);
  if (runs.size() > 1)
    throw two_ways(name, written_out(runs[0], is_only_argument), written_out(runs[1], is_only_argument));
  if (runs.empty()) return std::nullopt;
  // With a = (1, 2, 3) and b = (4, 5, 6), which may be vectors, ab may be their product.
  const Run& run = runs[0];
  const auto may_be_vector = [](const Value& value) { return value.hints.may_be_either; };
  if (run.pieces.size() == 2 && run.is_all_points() && !is_only_argument &&
      std::ranges::all_of(run.values, may_be_vector))
    throw two_ways(name, fmt::format("({} · {})", run.pieces[0], run.pieces[1]), written_out(run, false));
  return std::move(runs[0]);
}

bool has_joined_vector(const Expr& expr) {
  return is_joined_vector(expr) || std::ranges::any_of(expr.parts, has_joined_vector);
}

/// Makes each AB in a sum of their multiples its length. False, changing nothing, for any other vector.
bool take_as_length(Expr& expr, const Scope& scope) {
  if (is_joined_vector(expr)) {
    expr = operation("||", {std::move(expr)});
    return true;
  }
  if (!expr.is_operator("+") && !expr.is_operator("-") && !expr.is_operator("*") && !expr.is_operator("/"))
    return false;
  Expr copy = expr;
  for (Expr& part : copy.parts) {
    const std::optional<Value> value = try_evaluate(part, scope);
    if (!value || (!is_scalar(value->type) && !take_as_length(part, scope))) return false;
  }
  expr = std::move(copy);
  return true;
}

/// For operands that do not fit as they are. Beside a vector, 0 is the zero vector, if they are compared.
void fit_operands(std::span<Expr* const> operands, const Overloads& forms, const Scope& scope) {
  std::vector<Value> values;
  for (const Expr* operand : operands) {
    std::optional<Value> value = try_evaluate(*operand, scope);
    if (!value) return;
    values.push_back(std::move(*value));
  }
  if (choose_form(forms, values) != nullptr) return;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (operands[i]->builds(Type::Triangle) &&
        (&forms != find_operator("==") || is_scalar(values[1 - i].type)))
      *operands[i] = call_of("area", {*operands[i]});
    if (values[i].type != Type::Vector || take_as_length(*operands[i], scope) ||
        &forms != find_operator("=="))
      continue;
    Expr& other = *operands[1 - i];
    if (is_zero_literal(other)) other.literal = std::make_shared<const Value>(vector_value({}));
  }
}

/// What a run of points may stand for among a call's arguments.
enum class Sense : std::uint8_t { Vector, Points, Endless, Bounded, Length };

std::string_view shape_for(Sense sense, std::size_t count) {
  if (count == 2) return sense == Sense::Endless ? "line" : "segment";
  if (sense == Sense::Endless && count == 3) return "plane";
  return count == 3 ? "triangle" : "polygon";
}

/// Empty if a run has no such sense.
std::optional<std::vector<Expr>> arguments_in(Sense sense, const Expr& call,
                                              std::span<const std::optional<Run>> runs, const Scope& scope) {
  std::vector<Expr> arguments;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::optional<Run>& run = runs[i];
    std::vector<Expr> points = run ? exprs_of(*run, call.parts[i], scope) : std::vector{call.parts[i]};
    if (!run || sense == Sense::Points) {
      std::ranges::move(points, std::back_inserter(arguments));
    } else if (sense == Sense::Endless || sense == Sense::Bounded) {
      const std::string_view shape = shape_for(sense, points.size());
      arguments.push_back(call_of(shape, std::move(points)));
    } else if (points.size() == 2) {
      arguments.push_back(vector_between(std::move(points[0]), std::move(points[1])));
      if (sense == Sense::Length) take_as_length(arguments.back(), scope);
    } else {
      return std::nullopt;
    }
  }
  return arguments;
}

LineError extent_question(const Expr& call, std::span<const std::optional<Run>> runs) {
  std::array<Rewrite, 2> both;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::optional<Run>& run = runs[i];
    for (std::size_t way = 0; run && way < 2; ++way) {
      const std::string_view shape =
          shape_for(way == 0 ? Sense::Endless : Sense::Bounded, run->pieces.size());
      std::ranges::move(around(call.parts[i], fmt::format("{}(", shape), ")"),
                        std::back_inserter(both[way].splices));
      if (both[way].label.empty()) both[way].label = fmt::format("{}({})", shape, call.parts[i].text);
    }
  }
  return {both[0].splices[0].begin,
          tr("this reads two ways; write {} or {}", both[0].label, both[1].label),
          {both.begin(), both.end()}};
}

/// Takes the first sense of the runs that needs the fewest conversions.
void choose_sense(Expr& call, std::span<const std::optional<Run>> runs, const Scope& scope) {
  std::optional<std::vector<Expr>> best;
  std::optional<int> fewest;
  bool minds_extent = false;
  for (const Sense sense : {Sense::Vector, Sense::Points, Sense::Length, Sense::Endless, Sense::Bounded}) {
    std::optional<std::vector<Expr>> arguments = arguments_in(sense, call, runs, scope);
    if (!arguments) continue;
    std::vector<Value> values;
    for (const Expr& argument : *arguments) {
      if (std::optional<Value> value = try_evaluate(argument, scope)) values.push_back(std::move(*value));
    }
    const std::optional<int> needed =
        values.size() == arguments->size() ? fewest_conversions(*call.function, values) : std::nullopt;
    if (best && (!needed || (fewest && *needed >= *fewest))) continue;
    best = std::move(arguments);
    fewest = needed;
    if (fewest == 0 && sense != Sense::Endless) break;
    // A function that takes any shape may answer otherwise for a line than for a segment.
    minds_extent = needed && sense == Sense::Endless &&
                   std::ranges::any_of(choose_form(*call.function, values)->parameters,
                                       [](const TypeSet& types) { return types.has(Type::Cone); });
    if (minds_extent) break;
  }
  const auto is_polygon = [](const std::optional<Run>& run) { return !run || run->pieces.size() > 3; };
  if (minds_extent && !call.calls(Fn::Reflect) && !std::ranges::all_of(runs, is_polygon))
    throw extent_question(call, runs);
  call.parts = std::move(best).value_or(call.parts);
}

/// sphere(M, ABC) may touch the plane or pass through four points, and circle(AB, P) may go round the line.
void reject_axis_or_points(const Expr& call, std::span<const std::optional<Run>> runs) {
  const bool is_sphere = call.builds(Type::Sphere);
  if ((!is_sphere && !call.builds(Type::Circle)) || runs.size() != 2) return;
  const std::size_t at = is_sphere ? 1 : 0;
  const std::optional<Run>& run = runs[at];
  if (!run || runs[1 - at] || run->pieces.size() != 2 + at) return;
  throw two_ways(call.parts[at],
                 fmt::format("{}({})", shape_for(Sense::Endless, 2 + at), call.parts[at].text),
                 written_out(*run, true));
}

bool spell_part(Expr& expr, RunContext context);

bool spell_call(Expr& call, const RunContext& context) {
  bool has_changed = false;
  std::vector<std::optional<Run>> runs;
  for (Expr& part : call.parts) {
    runs.push_back(run_of(part, context, call.parts.size() == 1));
    std::optional<Run>& run = runs.back();
    if (run && (!run->is_all_points() || run->pieces.size() == 1)) run.reset();
    if (!run) has_changed = spell_part(part, context) || has_changed;
  }
  if (std::ranges::none_of(runs, [](const std::optional<Run>& run) { return run.has_value(); }))
    return has_changed;
  reject_axis_or_points(call, runs);
  choose_sense(call, runs, context.scope);
  return true;
}

bool spell_name(Expr& name, const RunContext& context) {
  const std::optional<Run> run = run_of(name, context);
  if (!run) return false;
  if (run->is_all_points() && run->pieces.size() > 2) {
    const std::string figure =
        fmt::format("{}({})", shape_for(Sense::Bounded, run->pieces.size()), name.text);
    throw two_ways(name, figure,
                   fmt::format("{}({})", run->pieces.size() == 3 ? "plane" : "hull", name.text));
  }
  const bool is_parenthesised = name.parenthesised;
  name = product_of(*run, name, context.scope);
  name.parenthesised = name.parenthesised || is_parenthesised;
  return true;
}

/// GeoGebra's x(P).
bool spell_coordinate(Expr& product, const RunContext& context) {
  if (!product.implied || context.in_equation || !product.parts[1].parenthesised) return false;
  const Expr& axis = product.parts[0];
  if (axis.kind != Expr::Kind::Name || axis.text.size() != 1 || !coordinate_axis(axis.text, context.scope) ||
      context.scope.defines(axis.text))
    return false;
  const std::optional<Value> value = try_evaluate(product.parts[1], context.scope);
  if (!value || !has_coordinates(value->type)) return false;
  product.text = "." + axis.text;
  product.function = find_operator(product.text);
  product.implied = false;
  product.parts.erase(product.parts.begin());
  product.parts[0].parenthesised = product.parts[0].kind == Expr::Kind::Operator;
  return true;
}

/// Makes l(t) the point of the line l at t.
void spell_paths(Expr& expr, const Scope& scope) {
  for (Expr& part : expr.parts) spell_paths(part, scope);
  if (!expr.implied || expr.parts[0].kind != Expr::Kind::Name || !expr.parts[1].parenthesised ||
      !is_span(try_evaluate(expr.parts[0], scope).value_or(Value()).type))
    return;
  expr.kind = Expr::Kind::Call;
  expr.text = "at";
  expr.function = find_function(expr.text);
  expr.implied = false;
}

void match_subscripts(Expr& expr, const Scope& scope) {
  if (expr.kind == Expr::Kind::Name) expr.text = same_name_in(scope, expr.text).value_or(expr.text);
  for (Expr& part : expr.parts) match_subscripts(part, scope);
}

/// Makes the (P, E) of d(P, E) their distance. False if it is any other pair, such as one of numbers.
bool take_as_distance(Expr& pair, const Scope& scope) {
  const auto is_place = [&](const Expr& part) {
    return is_spatial(try_evaluate(part, scope).value_or(Value()).type);
  };
  if (pair.kind != Expr::Kind::Point || pair.parts.size() != 2 || !std::ranges::all_of(pair.parts, is_place))
    return false;
  pair.kind = Expr::Kind::Call;
  pair.text = "distance";
  pair.function = find_function(pair.text);
  return true;
}

/// True if it has a run in it.
bool spell_part(Expr& expr, RunContext context) {
  if (expr.kind == Expr::Kind::Name) return spell_name(expr, context);
  if (expr.kind == Expr::Kind::Call) return spell_call(expr, context);
  context.in_equation = context.in_equation || expr.kind == Expr::Kind::Equations;
  bool has_run = false;
  for (Expr& part : expr.parts) has_run = spell_part(part, context) || has_run;
  if (expr.implied && expr.parts[0].kind == Expr::Kind::Name && expr.parts[0].text == "d" &&
      take_as_distance(expr.parts[1], context.scope)) {
    expr.parts[1].begin = expr.begin;
    expr = Expr(expr.parts[1]);
    return true;
  }
  if (expr.kind != Expr::Kind::Operator || spell_coordinate(expr, context) || !has_run) return has_run;
  // In kx², the power is the last letter's alone.
  const bool is_suffix = expr.text == "^" || expr.text[0] == '.';
  if (Expr& base = expr.parts[0]; is_suffix && base.joined && base.is_operator("*") && !base.parenthesised) {
    Expr product = std::move(base);
    base = std::move(product.parts[1]);
    product.parenthesised = std::exchange(expr.parenthesised, false);
    product.end = expr.end;
    product.parts[1] = std::move(expr);
    expr = std::move(product);
  } else if (expr.text == "^" && is_joined_vector(base)) {
    take_as_length(base, context.scope);
  } else if (!expr.is_operator("*") && !expr.calls(Fn::Dot) && !expr.calls(Fn::Cross)) {
    std::vector<Expr*> operands;
    operands.reserve(expr.parts.size());
    for (Expr& part : expr.parts) operands.push_back(&part);
    fit_operands(operands, *expr.function, context.scope);
  }
  return true;
}

/// `r = a + t b`, with no name for the line, where nothing else says what t is.
void spell_vector_equation(Expr& definition, const Scope& scope, std::string_view owner) {
  if ((owner != "r" && owner != "X") || definition.kind != Expr::Kind::Operator) return;
  Expr equations = definition;
  equations.kind = Expr::Kind::Chain;
  equations.function = nullptr;
  equations.parts = {name_at("r", Expr()), definition};
  equations.parts = {equations};
  equations.kind = Expr::Kind::Equations;
  equations.text = equations.parts[0].text = {};
  try {
    spell_part(equations, {scope, owner});
  } catch (const LineError&) {
    return;
  }
  const auto is_free = [&](const std::string& name) { return !scope.defines(name); };
  if (std::ranges::any_of(variables_of(equations, scope)[0].parameters, is_free) &&
      try_evaluate(equations, scope))
    definition = std::move(equations);
}

/// Equal vectors from one point, or to one, would only say that the other two points are one.
void spell_equalities(Expr& test, const Scope& scope) {
  if (test.calls(Fn::And) || test.calls(Fn::Or)) {
    for (Expr& part : test.parts) spell_equalities(part, scope);
  }
  if (!test.is_operator("==")) return;
  Expr& left = test.parts[0];
  Expr& right = test.parts[1];
  fit_operands(std::array{&left, &right}, *test.function, scope);
  if (!is_joined_vector(left) || !is_joined_vector(right)) return;
  const auto share = [&](std::size_t i) {
    return left.parts[i].text == right.parts[i].text && left.parts[i].kind == Expr::Kind::Name;
  };
  if (!share(0) && !share(1)) return;
  const auto both = [&](const char* before, const char* after) {
    std::vector<Splice> splices = around(left, before, after);
    std::ranges::move(around(right, before, after), std::back_inserter(splices));
    return splices;
  };
  const auto letters = [](const Expr& side) { return side.parts[1].text + side.parts[0].text; };
  throw LineError(left.begin,
                  tr("this reads two ways; write |{0}| = |{1}| for equal lengths, or vec({0}) = vec({1}) for "
                     "equal vectors",
                     letters(left), letters(right)),
                  {{tr("Equal lengths"), both("|", "|")}, {tr("Equal vectors"), both("vec(", ")")}});
}

}  // namespace

void spell_out(Expr& expr, const Scope& scope, std::string_view owner) {
  bool is_plain = true;
  for_each_name(expr, [&](const Expr& name) { is_plain = is_plain && scope.defines(name.text); });
  if (!is_plain) match_subscripts(expr, scope);
  spell_paths(expr, scope);
  if (owner == "d") take_as_distance(expr, scope);
  if (is_plain) return;
  spell_vector_equation(expr, scope, owner);
  spell_part(expr, {scope, owner});
}

void spell_out(Statement& statement, const Scope& scope) {
  if (!std::holds_alternative<Style>(statement.body)) {
    // The statement is ours to change, and so is each expression in it.
    for (const Expr* expr : expressions_of(statement)) spell_out(const_cast<Expr&>(*expr), scope);
  }
  if (auto* expectation = std::get_if<Expectation>(&statement.body);
      expectation != nullptr && expectation->expected) {
    if (has_joined_vector(expectation->actual) || has_joined_vector(*expectation->expected) ||
        is_zero_literal(*expectation->expected))
      fit_operands(std::array{&expectation->actual, &*expectation->expected}, *find_operator("=="), scope);
  }
  auto* condition = std::get_if<Condition>(&statement.body);
  if (condition == nullptr || !condition->value) return;
  if (condition->role == Condition::Role::Given) {
    spell_equalities(*condition->value, scope);
  } else {
    take_as_length(*condition->value, scope);
  }
}

}  // namespace plumb
