#include "trace/claim_query.h"

#include <algorithm>
#include <map>
#include <numbers>

#include "mesh/mesh.h"
#include "scene/functions/function_table.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

/// What a part of an expression is to the expression around it.
enum class Use : std::uint8_t {
  Constant,  ///< A number here is typed, such as the 2 of `2 * v`, unless it is spelled as a rounded one.
  Variable,
  Radius,
  Direction,
};

Use use_of_part(const Expr& expr, std::size_t index) {
  // A last row of 0, 0, 0, 1 is no measurement.
  const bool is_entry = expr.kind == Expr::Kind::Matrix && index < 12;
  if (is_entry || expr.calls(Fn::QuatXyzw) || expr.calls(Fn::QuatWxyz)) return Use::Variable;
  if (expr.kind != Expr::Kind::Call) return Use::Constant;
  const ShapeKind* built = expr.built();
  if (built != nullptr && built->has_radius() && index == (built->wraps_line() ? 1 : built->radius_index()))
    return Use::Radius;
  const bool may_be_vector = std::ranges::any_of(*expr.function, [&](const Function& form) {
    return form.parameters.size() == expr.parts.size() && form.parameters[index].has(Type::Vector);
  });
  // Three arrays are three positions.
  const bool is_of_corners = expr.parts.size() == 3 && (expr.builds(Type::Plane) || expr.calls(Fn::Angle));
  return may_be_vector && !is_of_corners ? Use::Direction : Use::Constant;
}

/// Writes an expression's names out, and gathers the numbers that a program would have held.
class Inliner {
 public:
  Inliner(Query& query, const PrintedPrecision& inputs) : query_(query), precision_(inputs) {}

  Expr written_out(const Expr& expr, const Place& in, Use use = Use::Constant, std::string_view name = {}) {
    const bool is_triple = expr.is_tuple();
    const bool is_held = use == Use::Variable || use == Use::Radius;
    if (is_triple ? std::ranges::all_of(expr.parts, is_plain_number) : is_held && is_plain_number(expr))
      return input(expr, in, use, name);
    if (is_rounded_literal(expr, in)) return input(expr, in, use, name);
    if (expr.kind == Expr::Kind::Name) return named(expr, in, use);
    if (expr.kind == Expr::Kind::Equations && !has_recorded_names(expr, in) && has_rounded_literal(expr, in))
      return equation(expr, in);
    // Moving a surface's triangles apart would open cracks in it.
    if (expr.kind == Expr::Kind::Equations || expr.calls(Fn::Surface) || --nodes_left_ < 0)
      return fixed(expr, in);
    Expr copy = expr;
    for (std::size_t i = 0; i < expr.parts.size(); ++i)
      copy.parts[i] = written_out(expr.parts[i], in, use_of_part(expr, i));
    return copy;
  }

 private:
  static PrintedPrecision spelling_of(const Expr& expr, const Place& in) {
    return precision_of(expr, in.text(), in.about().is_respelled);
  }

  [[nodiscard]] bool is_rounded_literal(const Expr& expr, const Place& in) const {
    if (expr.kind != Expr::Kind::Literal || !is_scalar(expr.literal->type)) return false;
    const PrintedPrecision own = spelling_of(expr, in);
    const double error = own.input_error(precision_);
    // Or it runs to the place that the others were rounded to, as the 0.5 of `0.5 * v` does not.
    return error > 0 && (own.is_printed || own.last_place < 4 * error);
  }

  [[nodiscard]] bool has_rounded_literal(const Expr& expr, const Place& in) const {
    return is_rounded_literal(expr, in) ||
           std::ranges::any_of(expr.parts, [&](const Expr& part) { return has_rounded_literal(part, in); });
  }

  static bool has_recorded_names(const Expr& expr, const Place& in) {
    bool has_any = false;
    for_each_name(expr,
                  [&](const Expr& name) { has_any = has_any || in.bindings->find(name.text, in.entry); });
    return has_any;
  }

  /// Its coefficients are inputs, and its variables stay.
  Expr equation(const Expr& expr, const Place& in) {
    if (expr.kind == Expr::Kind::Literal && spelling_of(expr, in).input_error(precision_) > 0)
      return input(expr, in, Use::Variable, {});
    Expr copy = expr;
    for (std::size_t i = 0; i < expr.parts.size(); ++i) copy.parts[i] = equation(expr.parts[i], in);
    return copy;
  }

  /// A program rounds a body's corners as it poses them, whichever of its numbers are among the inputs.
  void allow_for_posing(const Value& body) {
    if (!body.is_defined()) return;
    double extent = 0;
    if (body.type == Type::Mesh) {
      extent = std::max(largest(body.mesh().bounds().min), largest(body.mesh().bounds().max));
    } else {
      const Shape shape = body.shape();
      geo::for_each_part(
          shape, [&](const Vec& point) { extent = std::max(extent, largest(to_double(point))); },
          [](const Vec& /*vector*/) {}, [](const Number& /*radius*/) {});
    }
    query_.fixed_error = std::max(query_.fixed_error, query_.rounding(extent));
  }

  Expr fixed(const Expr& expr, const Place& in) {
    const Evaluated found = in.bindings->evaluate(expr, in.entry);
    query_.fixed_error = std::max(query_.fixed_error, found.lineage.precision.input_error(precision_));
    return literal(found.value.value_or(Value{}));
  }

  Expr input(const Expr& expr, const Place& in, Use use, std::string_view name) {
    std::shared_ptr<Value>& value = inputs_[&expr];
    if (!value) {
      const Evaluated found = in.bindings->evaluate(expr, in.entry);
      value = std::make_shared<Value>(found.value.value_or(Value{}));
      const std::string_view text = in.text().substr(expr.begin, expr.end - expr.begin);
      const double unit = expr.is_operator("°") ? std::numbers::pi / 180 : 1;
      if (value->is_defined())
        query_.inputs.push_back({value, name.empty() ? text : name,
                                 unit * found.lineage.precision.input_error(precision_),
                                 value->type == Type::Point, use == Use::Radius && is_scalar(value->type),
                                 text.starts_with('[')});
    }
    // An array is a vector by its brackets alone, so its use says whether it is a position.
    const auto known = std::ranges::find(query_.inputs, value, &Query::Input::value);
    if (known != query_.inputs.end() && known->is_array && use != Use::Direction) known->is_position = true;
    Expr result;
    result.literal = value;
    return result;
  }

  Expr named(const Expr& name, const Place& in, Use use) {
    const std::optional<Place> place = in.bindings->find(name.text, in.entry);
    const Expr* definition = place ? place->bindings->definition(place->entry) : nullptr;
    if (!place || definition == nullptr || place->about().kind == Block::Kind::Mesh || --nodes_left_ < 0)
      return fixed(name, in);
    if (definition->calls(Fn::Posed)) {
      const Value body = place->bindings->value(place->entry).value.value_or(Value{});
      allow_for_posing(body);
      if (body.type == Type::Mesh) return fixed(name, in);  // Each trial would need a mesh of its own.
    }
    // A whole number that is written as one is a count or an index.
    const std::string_view text =
        place->text().substr(definition->begin, definition->end - definition->begin);
    const bool is_count = text.find_first_not_of("-0123456789") == std::string_view::npos;
    const bool is_variable = use != Use::Radius && !is_count && is_plain_number(*definition);
    return written_out(*definition, *place, is_variable ? Use::Variable : use, place->name());
  }

  Query& query_;
  const PrintedPrecision& precision_;
  std::map<const Expr*, std::shared_ptr<Value>> inputs_;
  int nodes_left_ = 200;
};

}  // namespace

Query query_of_claim(const Expr& expr, const Place& claim, PrintedPrecision inputs,
                     const PrintedPrecision& answer) {
  Query query;
  query.up = claim.bindings->surroundings().up;
  query.meshes = claim.bindings->surroundings().meshes;
  query.answer_error = answer.answer_error(inputs);
  inputs.has_suffix = inputs.has_suffix || answer.has_suffix;
  // Python and JavaScript finish in double what began in float, so a long answer does not rule floats out.
  const bool ends_in_double = answer.has_suffix && answer.exceeds_float;
  query.is_float = inputs.has_float || answer.has_float ||
                   (!inputs.exceeds_float && !ends_in_double && (inputs.fits_float || answer.fits_float));
  query.expr = Inliner(query, inputs).written_out(expr, claim);
  return query;
}

}  // namespace plumb
