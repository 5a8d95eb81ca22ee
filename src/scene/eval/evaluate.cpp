#include "scene/eval/evaluate.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "number/extended.h"
#include "scene/ambiguity/angle_hints.h"
#include "scene/ambiguity/spelling_questions.h"
#include "scene/eval/affine.h"
#include "scene/eval/equation.h"
#include "scene/eval/name_runs.h"
#include "scene/eval/refinement.h"
#include "scene/functions/function_table.h"
#include "scene/functions/plain_words.h"
#include "scene/syntax/parser.h"
#include "scene/unknowns/unknown_values.h"
#include "text/language.h"

namespace plumb {
namespace {

std::string unknown_name_message(const std::string& name, const Scope& scope) {
  if (name == "x" || name == "y" || name == "z") {
    const std::string message =
        tr("'{0}' stands only in an equation, such as 'E: x + y = 1', or after 'unknown {0}'; a coordinate "
           "is written P.{0}",
           name);
    return name == "x" ? tr("{}; {}", message, tr("a cross product is written u × v or cross(u, v)"))
                       : message;
  }
  if (name == "f") return tr("'f' is not defined; a float is written 1.5f32");
  if (name.size() > 1 && name[0] == '_' && name.find_first_not_of("0123456789", 1) == std::string::npos)
    return tr("'{}' only numbers a line that has no name; name that line, as in 'P = …' or 'E: …'", name);
  if (std::optional<std::string> why = why_no_run(name, scope)) return std::move(*why);
  if (const std::string similar = scope.similar_name(name); !similar.empty()) {
    return tr("'{}' is not defined; did you mean '{}'?", name, similar);
  }
  if (const Overloads* forms = find_function(name)) {
    return tr("'{}' is a function; call it as {}", name, forms->front().signature);
  }
  if (is_letter_name(name) && !is_capital(name))
    return tr("'{0}' is not defined; add a line such as '{0} = …', or to solve for it, 'unknown {0}'", name);
  return tr("'{0}' is not defined; add a line such as '{0} = …'", name);
}

Value value_of_literal(const Expr& expr) {
  Value value = *expr.literal;
  reject_unusable_numbers(value);
  return value;
}

Value value_of_name(const Expr& expr, const Scope& scope) {
  if (scope.defines(expr.text))
    return ExtendedPrecision::current() != nullptr ? scope.refined_value_of(expr) : scope.value_of(expr);
  if (std::optional<Value> value = built_in_value(expr.text)) return std::move(*value);
  throw LineError(expr.begin, unknown_name_message(expr.text, scope));
}

Value coordinates(const Expr& expr, const Scope& scope) {
  Value result = vector_value({}, expr.kind == Expr::Kind::Point ? Type::Point : Type::Vector);
  for (std::size_t axis = 0; axis < expr.parts.size(); ++axis) {
    const Value part = evaluate(expr.parts[axis], scope);
    if (has_coordinates(part.type) && expr.parts.size() == 3 && expr.kind == Expr::Kind::Vector)
      throw LineError(
          expr.parts[axis].begin,
          tr("a coordinate is a number, but this is {}; a matrix is made of vectors by columns(a, b, c)",
             with_article(part.type)));
    if (!is_scalar(part.type)) {
      throw LineError(expr.parts[axis].begin,
                      tr("a coordinate is a number, but this is {}", with_article(part.type)));
    }
    if (!result.is_defined()) continue;
    if (part.is_defined()) {
      std::get<Vec>(result.data)[axis] = part.number();
    } else {
      result.data = part.reason();
    }
    result.within_rounding = result.within_rounding || part.within_rounding;
  }
  return result;
}

Value entries(const Expr& expr, const Scope& scope) {
  geo::Matrix matrix;
  matrix.columns = static_cast<std::uint8_t>(expr.column_count());
  matrix.rows = static_cast<std::uint8_t>(expr.parts.size() / matrix.columns);
  std::optional<Reason> reason;
  bool within_rounding = false;
  for (std::size_t i = 0; i < expr.parts.size(); ++i) {
    const Value part = evaluate(expr.parts[i], scope);
    if (!is_scalar(part.type))
      throw LineError(expr.parts[i].begin,
                      tr("an entry of a matrix is a number, but this is {}", with_article(part.type)));
    if (part.is_defined()) {
      matrix.at[i / matrix.columns][i % matrix.columns] = part.number();
    } else if (!reason) {
      reason = part.reason();
    }
    within_rounding = within_rounding || part.within_rounding;
  }
  Value result = reason ? Value(Type::Matrix, *reason) : matrix_value(matrix);
  result.within_rounding = within_rounding;
  return result;
}

LineError call_mismatch(const Expr& call, const std::vector<Value>& arguments) {
  if (call.calls(Fn::Project) && arguments.size() == 2 && has_extent(arguments[1].type))
    return {call.begin, tr("the foot of a perpendicular is written closest(P, S), with the point first")};
  const auto [argument, wanted, nearest] = mismatch_of(*call.function, arguments);
  if (!argument) {
    const bool has_too_few = arguments.size() < nearest->parameters.size();
    return {call.begin, tr(has_too_few ? phrase("{} needs more in its brackets, as in {}({})")
                                       : phrase("{} has too much in its brackets; write it as in {}({})"),
                           call.text, nearest->name, fmt::join(parameter_names(*nearest), ", "))};
  }
  const Expr& part = call.parts[*argument];
  const std::string given = with_article(arguments[*argument].type);
  return {part.begin, part.kind == Expr::Kind::Name
                          ? tr("{} needs {} here, but {} is {}", call.text, wanted, part.text, given)
                          : tr("{} needs {} here, but this is {}", call.text, wanted, given)};
}

std::string operator_mismatch(const Expr& expr, const std::vector<Value>& arguments) {
  if (expr.is_operator("*") && is_spatial(arguments[0].type) && is_transform(arguments[1].type))
    return tr("a matrix goes first, as in M * v; one that was made for row vectors is transpose(M) * v");
  const std::string first = with_article(arguments[0].type);
  return tr("'{}' cannot take {}", expr.text == "negate" ? "-" : expr.text,
            arguments.size() > 1 ? tr("{} and {}", first, with_article(arguments[1].type)) : first);
}

bool is_cross_of_numbers(const Expr& expr, const Value& value) {
  return expr.is_operator("×") && !expr.parenthesised && is_scalar(value.type);
}

LineError mismatch(const Expr& expr, const std::vector<Value>& arguments, const Scope& scope) {
  if (expr.kind == Expr::Kind::Call) return call_mismatch(expr, arguments);
  if (!expr.is_operator("*") || !has_coordinates(arguments[0].type) || !has_coordinates(arguments[1].type))
    return {expr.begin, operator_mismatch(expr, arguments)};
  const Expr& first = expr.parts[0];
  if (first.kind == Expr::Kind::Name && first.text == "k" && expr.implied && !scope.defines("k"))
    return {expr.begin,
            tr("'{0}' is not defined; add a line such as '{0} = …', or to solve for it, 'unknown {0}'", "k")};
  const auto joined_by = [&](const char* sign) {
    return std::vector<Splice>{{expr.parts[0].end, expr.parts[1].begin, sign}};
  };
  return {
      expr.begin,
      tr("a product of two vectors reads two ways; write u · v or dot(u, v) for the dot product, and u × v "
         "or cross(u, v) for the cross product"),
      {{tr("Dot product"), joined_by(" · ")}, {tr("Cross product"), joined_by(" × ")}}};
}

LineError quotient_question(const Expr& quotient) {
  const Expr& product = quotient.parts[1];
  const std::size_t begin = quotient.parts[0].begin;
  const std::size_t end = product.parts[0].end;
  return {product.begin,
          tr("a/b × c reads two ways; write (a/b) × c or a/(b × c)"),
          {{"(a/b) × c", {{begin, begin, "("}, {end, end, ")"}}}, {"a/(b × c)", around(product, "(", ")")}}};
}

/// Whether it turns an angle into a plain number of degrees, as 180/π * a and a * 180/3.14 do.
bool converts_to_degrees(const Expr& expr, std::span<const Value> arguments, const Scope& scope) {
  if (!expr.is_operator("*") && !expr.is_operator("/")) return false;
  const double number =
      written_number(expr.parts[arguments[0].type == Type::Angle ? 1 : 0], scope).value_or(0);
  const auto is_about = [&](double constant) { return std::abs(number / constant - 1) < 0.001; };
  constexpr double kPi = std::numbers::pi;
  return expr.is_operator("*") ? is_about(180 / kPi) : is_about(kPi) || is_about(kPi / 180);
}

const Function& form_for(const Expr& expr, const std::vector<Value>& arguments, const Scope& scope) {
  if (expr.is_operator("/") && is_cross_of_numbers(expr.parts[1], arguments[1]))
    throw quotient_question(expr);
  const Function* form = choose_form(*expr.function, arguments);
  // With a number on either side, · and × are plain multiplication.
  if (form == nullptr && (expr.is_operator("·") || expr.is_operator("×")))
    form = choose_form(*find_operator("*"), arguments);
  if (form == nullptr) throw mismatch(expr, arguments, scope);
  return *form;
}

Value called(const Expr& expr, const std::vector<Value>& arguments, const Scope& scope) {
  const Function& form = form_for(expr, arguments, scope);
  scope.review(expr, arguments);
  // A test that is already settled guards the one after it, as `if` does.
  const bool is_and = expr.is_operator("and");
  if ((is_and || expr.is_operator("or")) && arguments[0].is_defined() && arguments[0].boolean() != is_and)
    return arguments[0];
  try {
    return apply(form, arguments, scope.up(), scope.meshes());
  } catch (const std::runtime_error& error) {
    throw LineError(expr.begin, error.what());
  }
}

/// For a sum of points and vectors, it also sets `weight` if that is given.
Value applied(const Expr& expr, const Scope& scope, AffineWeight* weight = nullptr) {
  const bool is_linear = is_linear_operator(expr);
  std::array<AffineWeight, 2> weights;
  std::vector<Value> arguments;
  arguments.reserve(expr.parts.size());
  for (const Expr& part : expr.parts) {
    const bool is_inner_sum = is_linear && is_linear_operator(part);
    arguments.push_back(is_inner_sum ? applied(part, scope, &weights[arguments.size()])
                                     : evaluate(part, scope));
    if (is_linear && !is_inner_sum && has_coordinates(arguments.back().type))
      weights[arguments.size() - 1] = weight_of_term(arguments.back());
  }
  Value result = called(expr, arguments, scope);
  const bool is_comparison = result.type == Type::Boolean && expr.kind == Expr::Kind::Operator;
  if (needs_more_bits(result, arguments, is_comparison)) result = refined(expr, scope, std::move(result));
  if (result.type == Type::Angle && converts_to_degrees(expr, arguments, scope)) result.type = Type::Number;
  if (is_linear && has_coordinates(result.type) && is_transform(arguments[0].type)) {
    // The image of a point is a point, and that of a vector a vector.
    result.hints.may_be_either = arguments[1].hints.may_be_either;
    if (weight != nullptr) *weight = weight_of_term(result);
  } else if (is_linear && has_coordinates(result.type)) {
    AffineWeight total = weight_of_sum(expr, arguments, weights);
    give_type_by_weight(result, total);
    if (weight != nullptr) *weight = std::move(total);
  }
  return result;
}

}  // namespace

Value evaluate(const Expr& expr, const Scope& scope) {
  switch (expr.kind) {
    case Expr::Kind::Literal: return value_of_literal(expr);
    case Expr::Kind::Name: return value_of_name(expr, scope);
    case Expr::Kind::Point:
    case Expr::Kind::Vector: return coordinates(expr, scope);
    case Expr::Kind::Matrix: return entries(expr, scope);
    case Expr::Kind::Equations:
    case Expr::Kind::Chain: {
      Value shape = shape_from_equations(expr, scope);
      return shape.within_rounding || needs_more_bits(shape, {}, false)
                 ? refined(expr, scope, std::move(shape))
                 : shape;
    }
    case Expr::Kind::Unknown: return value_of_unknown(expr, scope);
    default:
      return expr.calls(Fn::Solutions) && expr.parts.size() == 1 ? all_solutions(expr, scope)
                                                                 : applied(expr, scope);
  }
}

std::optional<Value> try_evaluate(const Expr& expr, const Scope& scope) {
  try {
    return evaluate(expr, scope);
  } catch (const LineError&) {
    return std::nullopt;
  }
}

std::optional<Value> built_in_value(const std::string& name) {
  if (name == "rad") return number_value(1, Type::Angle);
  if (name == "pi" || name == "π") return number_value(Number::pi());
  if (name == "O") return vector_value({}, Type::Point);
  if (const auto axis = unit_vector_axis(name)) return vector_value(geo::unit_axis<Number>(*axis));
  // xAxis and xyPlane, which GeoGebra calls xOyPlane.
  const auto is_axis = [&](std::size_t i) { return i < name.size() && name[i] >= 'x' && name[i] <= 'z'; };
  if (!is_axis(0)) return std::nullopt;
  const auto axis_at = [&](std::size_t i) { return static_cast<std::size_t>(name[i] - 'x'); };
  if (name.substr(1) == "Axis")
    return shape_value(Type::Line, geo::Span<Number>{{}, geo::unit_axis<Number>(axis_at(0))});
  const std::size_t second = name[1] == 'O' ? 2 : 1;
  if (!is_axis(second) || name[second] == name[0] || name.substr(second + 1) != "Plane") return std::nullopt;
  return shape_value(Type::Plane,
                     geo::Plane<Number>{{}, geo::unit_axis<Number>(3 - axis_at(0) - axis_at(second))});
}

std::optional<std::size_t> unit_vector_axis(const std::string& name) {
  if (name.size() != 1 || name[0] < 'i' || name[0] > 'k') return std::nullopt;
  return static_cast<std::size_t>(name[0] - 'i');
}

bool is_written_out(const Expr& expr, const Scope& scope) {
  bool is_plain = is_plain_number(expr);
  if (is_plain)
    for_each_name(expr, [&](const Expr& name) { is_plain = is_plain && !scope.defines(name.text); });
  return is_plain;
}

}  // namespace plumb
