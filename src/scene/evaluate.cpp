#include "scene/evaluate.h"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/equation.h"
#include "scene/function_table.h"
#include "text/language.h"
#include "text/number_text.h"

namespace plumb {
namespace {

/// 0, 1 or 2 for i, j or k.
std::optional<std::size_t> unit_vector_axis(const std::string& name) {
  if (name.size() != 1 || name[0] < 'i' || name[0] > 'k') return std::nullopt;
  return static_cast<std::size_t>(name[0] - 'i');
}

/// For AB or ABC, where each letter is an object's name. Empty for any other name.
std::string spelled_from_points(const std::string& name, const Scope& scope) {
  const auto is_object = [&](char c) { return c >= 'A' && c <= 'Z' && scope.defines(std::string(1, c)); };
  if (name.size() < 2 || name.size() > 3 || !std::ranges::all_of(name, is_object)) return {};
  if (name.size() == 3)
    return tr("'{}' is not defined; that triangle is written triangle({}, {}, {})", name, name[0], name[1],
              name[2]);
  return tr(
      "'{0}' is not defined; the vector from {1} to {2} is written {2} - {1}, and their line, line({1}, {2})",
      name, name[0], name[1]);
}

std::string unknown_name_message(const std::string& name, const Scope& scope) {
  if (name == "x" || name == "y" || name == "z") {
    const std::string message =
        tr("'{0}' stands only in an equation, such as 'E: x + y = 1'; a coordinate is written P.{0}", name);
    return name == "x" ? tr("{}; {}", message, tr("a cross product is written u × v or cross(u, v)"))
                       : message;
  }
  if (std::string hint = spelled_from_points(name, scope); !hint.empty()) return hint;
  if (name == "f") return tr("'f' is not defined; a float is written 1.5f32");
  if (const std::string similar = scope.similar_name(name); !similar.empty()) {
    return tr("'{}' is not defined; did you mean '{}'?", name, similar);
  }
  if (const Overloads* forms = find_function(name)) {
    return tr("'{}' is a function; call it as {}", name, forms->front().signature);
  }
  return tr("'{0}' is not defined; add a line such as '{0} = …'", name);
}

Value value_of_name(const Expr& expr, const Scope& scope) {
  if (scope.defines(expr.text)) return scope.value_of(expr);
  if (expr.text == "pi" || expr.text == "π") return number_value(Number::pi());
  if (const auto axis = unit_vector_axis(expr.text)) return vector_value(geo::unit_axis<Number>(*axis));
  throw LineError(expr.begin, unknown_name_message(expr.text, scope));
}

Value coordinates(const Expr& expr, const Scope& scope) {
  Value result = vector_value({}, expr.kind == Expr::Kind::Point ? Type::Point : Type::Vector);
  for (std::size_t axis = 0; axis < expr.parts.size(); ++axis) {
    const Value part = evaluate(expr.parts[axis], scope);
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

std::string mismatch_message(const Expr& expr, const std::vector<Value>& arguments) {
  std::string given = arguments.empty() ? tr("nothing") : "";
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string type = with_article(arguments[i].type);
    given =
        i == 0 ? type : tr(i + 1 == arguments.size() ? phrase("{} and {}") : phrase("{}, {}"), given, type);
  }
  if (expr.calls("project") && arguments.size() == 2 && arguments[1].type > Type::Point)
    return tr("the foot of a perpendicular is written closest(P, S), with the point first");
  if (expr.kind == Expr::Kind::Call) {
    const std::vector<Parameter>& wanted = expr.function->front().parameters;
    if (wanted.size() == 1 && wanted[0].takes(Type::Triangle) &&
        std::ranges::count(arguments, Type::Point, &Value::type) == 3)
      return tr("{} cannot take {}; write {}", expr.text, given, expr.text + "(triangle(A, B, C))");
    std::string forms;
    for (const Function& form : *expr.function)
      forms = forms.empty() ? std::string(form.signature) : tr("{} or {}", forms, form.signature);
    return tr("{} cannot take {}; write {}", expr.text, given, forms);
  }
  if (expr.text == "*" && has_coordinates(arguments[0].type) && has_coordinates(arguments[1].type)) {
    return tr(
        "a product of two vectors reads two ways; write u · v or dot(u, v) for the dot product, and u × v "
        "or "
        "cross(u, v) for the cross product");
  }
  return tr("'{}' cannot take {}; check the types of its operands", expr.text == "negate" ? "-" : expr.text,
            given);
}

bool is_cross_of_numbers(const Expr& expr, const Value& value) {
  return expr.is_operator("×") && !expr.parenthesised && is_scalar(value.type);
}

Value applied(const Expr& expr, const Scope& scope) {
  std::vector<Value> arguments;
  arguments.reserve(expr.parts.size());
  for (const Expr& part : expr.parts) arguments.push_back(evaluate(part, scope));
  if (expr.is_operator("/") && is_cross_of_numbers(expr.parts[1], arguments[1])) {
    throw LineError(expr.parts[1].begin, tr("a/b × c reads two ways; write (a/b) × c or a/(b × c)"));
  }
  const Function* form = choose_form(*expr.function, arguments);
  // With a number on either side, · and × are plain multiplication.
  if (form == nullptr && (expr.is_operator("·") || expr.is_operator("×")))
    form = choose_form(*find_operator("*"), arguments);
  if (form == nullptr) throw LineError(expr.begin, mismatch_message(expr, arguments));
  // A test that is already settled guards the one after it, as `if` does.
  const bool is_and = expr.is_operator("and");
  if ((is_and || expr.is_operator("or")) && arguments[0].is_defined() && arguments[0].boolean() != is_and)
    return arguments[0];
  try {
    return apply(*form, arguments, scope.up(), scope.meshes());
  } catch (const std::runtime_error& error) {
    throw LineError(expr.begin, error.what());
  }
}

void add_angle_warnings(const Expr& expr, std::vector<LineError>& warnings) {
  for (std::size_t i = 0; i < expr.parts.size(); ++i) {
    add_angle_warnings(expr.parts[i], warnings);
    if (expr.kind != Expr::Kind::Call || i >= expr.function->front().parameters.size()) continue;
    const Parameter& parameter = expr.function->front().parameters[i];
    const Expr& bare = expr.parts[i].is_operator("negate") ? expr.parts[i].parts[0] : expr.parts[i];
    if (!parameter.takes(Type::Angle) || parameter.takes(Type::Number) || bare.kind != Expr::Kind::Literal)
      continue;
    if (bare.literal->type != Type::Number || sign(bare.literal->number()) == 0) continue;
    warnings.emplace_back(bare.begin, tr("{0} is read as radians; write {0}° for degrees",
                                         full_decimal(bare.literal->number())));
  }
}

}  // namespace

Value evaluate(const Expr& expr, const Scope& scope) {
  switch (expr.kind) {
    case Expr::Kind::Literal: {
      Value value = *expr.literal;
      reject_unusable_numbers(value);
      return value;
    }
    case Expr::Kind::Name: return value_of_name(expr, scope);
    case Expr::Kind::Point:
    case Expr::Kind::Vector: return coordinates(expr, scope);
    case Expr::Kind::Equations:
    case Expr::Kind::Chain: return shape_from_equations(expr, scope);
    default: return applied(expr, scope);
  }
}

std::optional<Value> try_evaluate(const Expr& expr, const Scope& scope) {
  try {
    return evaluate(expr, scope);
  } catch (const LineError&) {
    return std::nullopt;
  }
}

void reject_mixed_unit_vectors(const Expr& expr, const Scope& scope) {
  const Expr* defined = nullptr;
  bool uses_unit_vector = false;
  for_each_name(expr, [&](const Expr& name) {
    if (!unit_vector_axis(name.text)) return;
    if (scope.defines(name.text)) {
      defined = &name;
    } else {
      uses_unit_vector = true;
    }
  });
  if (defined == nullptr || !uses_unit_vector) return;
  throw LineError(defined->begin,
                  tr("'{0}' reads two ways, as the unit vector and as this scene's {0}; write "
                     "the vector as <a, b, c>, or rename the scene's {0}",
                     defined->text));
}

std::vector<LineError> angle_warnings(const Expr& expr) {
  std::vector<LineError> warnings;
  add_angle_warnings(expr, warnings);
  return warnings;
}

std::string with_article(Type type) {
  constexpr std::array<std::string_view, kTypeCount> kNames{
      phrase("a number"),   phrase("an angle"), phrase("a boolean"), phrase("text"),       phrase("a vector"),
      phrase("a point"),    phrase("a line"),   phrase("a ray"),     phrase("a segment"),  phrase("a plane"),
      phrase("a triangle"), phrase("a sphere"), phrase("a capsule"), phrase("a cylinder"), phrase("a tube"),
      phrase("a box"),      phrase("a mesh")};
  return tr(kNames[static_cast<std::size_t>(type)]);
}

}  // namespace plumb
