#pragma once

#include <algorithm>
#include <cmath>

#include "mesh/mesh.h"
#include "scene/eval/evaluate.h"
#include "scene/functions/function_table.h"
#include "trace/rounding_tolerance.h"

// Perturbing a query's inputs by their rounding errors, to see how far its exact answer moves.

namespace plumb::perturbation {

/// From the error in a coordinate to that in a length. Each of its two ends may move by √3 times that error,
/// and 2√3 is under 4.
inline constexpr double kLengthFactor = 4;

class EmptyScope final : public Scope {
 public:
  explicit EmptyScope(const Query& query) : query_(query) {}
  [[nodiscard]] bool defines(const std::string& /*name*/) const override { return false; }
  [[nodiscard]] Value value_of(const Expr& /*name*/) const override { return {}; }
  [[nodiscard]] std::string similar_name(const std::string& /*name*/) const override { return {}; }
  [[nodiscard]] Up up() const override { return query_.up; }
  [[nodiscard]] MeshStore* meshes() const override { return query_.meshes; }

 private:
  const Query& query_;
};

inline bool is_numeric(const Value& value) { return value.is_defined() && is_numeric(value.type); }

inline Vec parts_of(const Value& value) {
  return is_scalar(value.type) ? Vec{value.number(), 0, 0} : value.vec();
}

inline double max_norm(const Vec& v) { return largest({to_double(v.x), to_double(v.y), to_double(v.z)}); }

/// The query on inputs that have been moved a little.
class PerturbedQuery {
 public:
  PerturbedQuery(const Query& query, const Value& exact) : query_(query), scope_(query) {
    for (const Query::Input& input : query.inputs) {
      originals_.push_back(*input.value);
      const double size = max_norm(parts_of(*input.value));
      if (input.is_position || input.is_radius) {
        extent_ = std::max(extent_, size);
        printed_position_error_ = std::max(printed_position_error_, input.error);
      } else if (has_coordinates(input.value->type) && size > 0) {
        printed_direction_error_ = std::max(printed_direction_error_, input.error / size);
      }
    }
    // A miss names no triangle, so the nearest stands in.
    const std::shared_ptr<const MeshEvidence> on_mesh =
        exact.is_defined() ? exact.on_mesh : ask(Fn::Distance).value_or(exact).on_mesh;
    if (!on_mesh) return;
    for (const Double3& corner : on_mesh->mesh->corners(on_mesh->triangle))
      extent_ = std::max(extent_, largest(corner));
  }

  /// The size of the largest coordinate, which is what rounding scales with.
  [[nodiscard]] double extent() const { return extent_; }
  /// How far rounding and printing can have moved a position.
  [[nodiscard]] double position_error() const { return rounding_error() + printed_position_error_; }
  /// How far they can have turned a direction, which may be that between two positions.
  [[nodiscard]] double direction_error() const {
    return query_.rounding(1) +
           std::max(printed_direction_error_, printed_position_error_ + query_.fixed_error);
  }

  /// The answer with each input moved by about `share` of its error, and by the margin if it is a position or
  /// a radius. Each odd trial moves the opposite way from the one before it. Empty if the query then has an
  /// error.
  [[nodiscard]] std::optional<Value> run(int trial, double margin, double share = 1) const {
    // Knuth's linear congruential generator, of which only the top four bits are used.
    std::uint64_t state = 1 + static_cast<std::uint64_t>(trial / 2) * 0x9E3779B97F4A7C15U;
    const auto moved = [&](const Number& number, double error) {
      const double by = share * error;
      state = state * 6364136223846793005U + 1442695040888963407U;
      const bool is_up = (state >> 63U != 0) != (trial % 2 != 0);
      // From 5 to 12 eighths of the power of two below `by`. So short a fraction keeps exact arithmetic
      // quick.
      const auto eighths = static_cast<double>(5 + (state >> 60U & 7U));
      const double step = by > 0 ? std::ldexp(eighths, std::ilogb(by) - 3) : 0;
      return number + Number::from_double(is_up ? step : -step);
    };
    for (std::size_t i = 0; i < originals_.size(); ++i) {
      const Value& from = originals_[i];
      const Query::Input& input = query_.inputs[i];
      Value& to = *input.value;
      if (input.is_radius) {
        to.data = abs(moved(from.number() + Number::from_double(trial % 2 == 0 ? margin : -margin),
                            rounding_error() + input.error));
      } else if (is_scalar(from.type)) {
        to.data = moved(from.number(), query_.rounding(max_norm(parts_of(from))) + input.error);
      } else {
        const double by = input.error + (input.is_position ? rounding_error() + (trial < 2 ? 0 : margin)
                                                           : query_.rounding(max_norm(from.vec())));
        to.data = Vec{moved(from.vec().x, by), moved(from.vec().y, by), moved(from.vec().z, by)};
      }
    }
    std::optional<Value> result = try_evaluate(query_.expr, scope_);
    for (std::size_t i = 0; i < originals_.size(); ++i) *query_.inputs[i].value = originals_[i];
    return result;
  }

  /// Another function of the query's two arguments, or of one of them and `other`. Empty if it has no value.
  [[nodiscard]] std::optional<Value> ask(Fn function, std::size_t first = 0,
                                         const Value* other = nullptr) const {
    if (query_.expr.kind != Expr::Kind::Call || query_.expr.parts.size() != 2) return std::nullopt;
    const std::vector<Expr>& parts = query_.expr.parts;
    return value_of(call_of(function, parts[first], other != nullptr ? literal(*other) : parts[1]));
  }

  [[nodiscard]] bool answers_within(Fn function, double goal, double reach) const {
    const std::optional<Value> value = ask(function);
    return value && std::abs(to_double(value->number()) - goal) <= reach + value->number().bounded().error;
  }

  [[nodiscard]] std::optional<Value> value_of(const Expr& part) const {
    const std::optional<Value> value = try_evaluate(part, scope_);
    return value && value->is_defined() ? value : std::nullopt;
  }

  /// Whether the query is a sweep whose mover, that far along, touches the other shape and no more.
  [[nodiscard]] bool grazes_at(double fraction, double tolerance) const {
    if (!query_.expr.calls(Fn::Sweep) || fraction < 0 || fraction > 1) return false;
    const std::vector<Expr>& parts = query_.expr.parts;
    const Expr motion = operation("*", {literal(number_value(Number::from_double(fraction))), parts[1]});
    const std::optional<Value> gap =
        value_of(call_of(Fn::SignedDistance, call_of(Fn::Move, parts[0], motion), parts[2]));
    return gap && std::abs(to_double(gap->number())) <= tolerance + kLengthFactor * position_error();
  }

 private:
  /// Moving the other positions stands in for moving what is fixed.
  [[nodiscard]] double rounding_error() const { return query_.rounding(extent_) + query_.fixed_error; }

  [[nodiscard]] Expr call_of(Fn function, const Expr& first, const Expr& second) const {
    Expr call = query_.expr;
    call.function = &function_of(function);
    call.parts = {first, second};
    return call;
  }

  const Query& query_;
  EmptyScope scope_;
  std::vector<Value> originals_;
  double extent_ = 0;
  double printed_position_error_ = 0;
  double printed_direction_error_ = 0;
};

}  // namespace plumb::perturbation
