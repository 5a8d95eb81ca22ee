#include "scene/eval/equation.h"

#include <algorithm>
#include <array>
#include <set>

#include "geometry/queries/nearest_span.h"
#include "text/language.h"

namespace plumb {
namespace {

/// x, y, z and the parameter.
using Unknowns = std::array<Number, 4>;

/// normal · (x, y, z) + rate · t + constant, or an equation that says it is zero.
struct Linear {
  Vec normal;
  Number rate;
  Number constant;

  friend Linear operator-(const Linear& a, const Linear& b) {
    return {a.normal - b.normal, a.rate - b.rate, a.constant - b.constant};
  }
};

std::optional<std::size_t> coordinate_axis(const std::string& name) {
  if (name.size() != 1 || name[0] < 'x' || name[0] > 'z') return std::nullopt;
  return static_cast<std::size_t>(name[0] - 'x');
}

/// The `r` of `r = …` or `r(t) = …`, if the equations start so and use no coordinate.
const Expr* position_name(const Expr& equations) {
  bool has_coordinate = false;
  for_each_name(equations,
                [&](const Expr& name) { has_coordinate = has_coordinate || coordinate_axis(name.text); });
  const Expr& side = equations.parts[0].parts[0];
  const Expr& first = side.implied ? side.parts[0] : side;
  return !has_coordinate && first.kind == Expr::Kind::Name && first.text == "r" ? &first : nullptr;
}

/// Empty if the equations have none.
std::string free_parameter(const Expr& equations, const Scope& scope) {
  std::set<std::string> free;
  std::set<std::string> defined;
  for_each_name(equations, [&](const Expr& name) {
    if (name.text == "t" || name.text == "s" || name.text == "λ" || name.text == "μ") {
      (scope.defines(name.text) ? defined : free).insert(name.text);
    }
  });
  if (free.size() == 1) return *free.begin();
  // A name that the scene defines is the parameter only where a line needs one.
  const Expr::Kind first = equations.parts[0].parts[0].kind;
  const bool needs_one = equations.parts.size() == 3 || position_name(equations) != nullptr ||
                         first == Expr::Kind::Point || first == Expr::Kind::Vector;
  return free.empty() && defined.size() == 1 && needs_one ? *defined.begin() : "";
}

/// The scope with values for the unknowns.
class Probe final : public Scope {
 public:
  Probe(const Scope& outer, std::string parameter) : outer_(outer), parameter_(std::move(parameter)) {}

  [[nodiscard]] bool is_unknown(const std::string& name) const {
    return coordinate_axis(name) || name == parameter_;
  }
  [[nodiscard]] bool defines(const std::string& name) const override {
    return is_unknown(name) || outer_.defines(name);
  }
  [[nodiscard]] Value value_of(const Expr& name) const override {
    if (!is_unknown(name.text)) return outer_.value_of(name);
    return number_value(unknowns_[coordinate_axis(name.text).value_or(3)]);
  }
  [[nodiscard]] Value refined_value_of(const Expr& name) const override {
    return is_unknown(name.text) ? value_of(name) : outer_.refined_value_of(name);
  }
  void review(const Expr& expr, std::span<const Value> arguments) const override {
    outer_.review(expr, arguments);
  }
  [[nodiscard]] std::string similar_name(const std::string& name) const override {
    return outer_.similar_name(name);
  }
  [[nodiscard]] Up up() const override { return outer_.up(); }
  [[nodiscard]] MeshStore* meshes() const override { return outer_.meshes(); }

  /// The value with one unknown at 1 and the rest at 0. With 4, they are all 0.
  Value sample(const Expr& expr, std::size_t unknown) {
    unknowns_ = {};
    if (unknown < unknowns_.size()) unknowns_[unknown] = 1;
    return evaluate(expr, *this);
  }

 private:
  const Scope& outer_;
  std::string parameter_;
  Unknowns unknowns_;
};

/// Whether the expression involves an unknown. Throws unless it is linear in them.
bool varies(const Expr& expr, const Probe& probe) {
  if (expr.kind == Expr::Kind::Name) return probe.is_unknown(expr.text);
  const auto count = std::ranges::count_if(expr.parts, [&](const Expr& part) { return varies(part, probe); });
  if (count == 0) return false;
  const bool is_sum = expr.kind == Expr::Kind::Point || expr.kind == Expr::Kind::Vector ||
                      expr.is_operator("+") || expr.is_operator("-") || expr.is_operator("negate");
  bool is_product = expr.is_operator("*") || expr.is_operator("×") || expr.calls(Fn::Dot);
  if (expr.is_operator("/")) {
    is_product = true;
    for_each_name(expr.parts[1],
                  [&](const Expr& name) { is_product = is_product && !probe.is_unknown(name.text); });
  }
  if (is_sum || (is_product && count == 1)) return true;
  throw LineError(expr.begin,
                  tr("this is not linear; an equation gives a plane or a line, so write other shapes with "
                     "their functions, such as sphere(C, r)"));
}

/// One form for a number, and three for a point or vector.
geo::Answer<std::vector<Linear>> linear_forms(const Expr& side, Probe& probe) {
  varies(side, probe);
  std::array<Value, 5> samples;
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = probe.sample(side, i);
  const Type type = samples[0].type;
  if (!is_scalar(type) && !has_coordinates(type)) {
    throw LineError(side.begin,
                    tr("a side of an equation is a number or a vector, but this is {}", with_article(type)));
  }
  for (const Value& sample : samples) {
    if (!sample.is_defined()) return sample.reason();
  }
  std::vector<Linear> forms;
  for (std::size_t axis = 0; axis < (is_scalar(type) ? 1U : 3U); ++axis) {
    const auto at = [&](std::size_t i) {
      return is_scalar(type) ? samples[i].number() : samples[i].vec()[axis];
    };
    forms.push_back({{at(0) - at(4), at(1) - at(4), at(2) - at(4)}, at(3) - at(4), at(4)});
  }
  return forms;
}

/// Adds the scalar equations of a = b = …. If `symmetric`, each side is set equal to the parameter instead.
std::optional<Reason> add_chain(const Expr& chain, bool starts_with_r, bool symmetric, Probe& probe,
                                std::vector<Linear>& all) {
  std::vector<Linear> previous;
  for (const Expr& side : chain.parts) {
    if (starts_with_r && previous.empty()) {
      for (std::size_t axis = 0; axis < 3; ++axis) previous.push_back({geo::unit_axis<Number>(axis), 0, 0});
      continue;
    }
    const auto forms = linear_forms(side, probe);
    if (!forms) return forms.reason();
    if (symmetric) previous = {Linear{{}, 1, 0}};
    if (!previous.empty() && previous.size() != forms->size()) {
      throw LineError(side.begin,
                      tr("one side is a number and the other has coordinates; x, y and z are reserved for "
                         "equations, so give a point another name"));
    }
    for (std::size_t i = 0; i < previous.size(); ++i) all.push_back(previous[i] - (*forms)[i]);
    previous = *forms;
  }
  return std::nullopt;
}

/// Whether a chain reads like (x − 3)/4 = (y + 1)/2: every side has one coordinate, and each a different one.
bool is_symmetric(const Expr& chain) {
  std::set<std::string> all;
  for (const Expr& side : chain.parts) {
    std::set<std::string> own;
    for_each_name(side, [&](const Expr& name) {
      if (coordinate_axis(name.text)) own.insert(name.text);
    });
    if (own.size() != 1 || !all.insert(*own.begin()).second) return false;
  }
  return true;
}

Value checked_shape(Type type, Shape shape) {
  if (const std::optional<Reason> reason = geo::flaw(shape)) return {type, *reason};
  Value value = shape_value(type, std::move(shape));
  reject_unusable_numbers(value);
  return value;
}

/// Through its point nearest to the origin.
geo::Plane<Number> plane_of(const Linear& equation) {
  if (is_zero(equation.normal)) return {};
  return {(-equation.constant / squared_length(equation.normal)) * equation.normal, equation.normal};
}

Value line_of_two_planes(const Linear& first, const Linear& second) {
  if (is_zero(cross(first.normal, second.normal))) return {Type::Line, Reason::Parallel};
  return checked_shape(Type::Line, geo::common_line(plane_of(first), plane_of(second)));
}

/// Solves three equations for x, y and z in terms of the parameter, by Cramer's rule.
Value parametric_line(const std::vector<Linear>& e) {
  const Number volume = triple(e[0].normal, e[1].normal, e[2].normal);
  if (sign(volume) == 0) return {Type::Line, Reason::Parallel};
  geo::Span<Number> line;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec column = cross(e[(i + 1) % 3].normal, e[(i + 2) % 3].normal) / volume;
    line.origin = line.origin - e[i].constant * column;
    line.direction = line.direction - e[i].rate * column;
  }
  return checked_shape(Type::Line, line);
}

Value solved_shape(const Expr& equations, const Scope& scope) {
  const std::string parameter = free_parameter(equations, scope);
  Probe probe(scope, parameter);
  std::size_t equals_signs = 0;
  for (const Expr& chain : equations.parts) equals_signs += chain.parts.size() - 1;
  bool has_parameter = !parameter.empty();
  const Type type = has_parameter || equals_signs > 1 ? Type::Line : Type::Plane;
  std::vector<Linear> all;
  for (const Expr& chain : equations.parts) {
    const bool symmetric = !has_parameter && equals_signs == 2 && is_symmetric(chain);
    has_parameter = has_parameter || symmetric;
    const bool starts_with_r = &chain == equations.parts.data() && position_name(equations) != nullptr;
    if (const auto reason = add_chain(chain, starts_with_r, symmetric, probe, all)) return {type, *reason};
  }
  // x = 1 + t, y = 2t is a line in the plane z = 0, as (1, 2) is a point there.
  const bool is_2d =
      has_parameter && all.size() == 2 && sign(all[0].normal.z) == 0 && sign(all[1].normal.z) == 0;
  if (is_2d) all.push_back({geo::unit_axis<Number>(2), 0, 0});
  if (has_parameter && all.size() == 3) return parametric_line(all);
  if (!has_parameter && all.size() == 2) return line_of_two_planes(all[0], all[1]);
  if (!has_parameter && all.size() == 1 &&
      (varies(equations.parts[0].parts[0], probe) || varies(equations.parts[0].parts[1], probe))) {
    return checked_shape(Type::Plane, plane_of(all[0]));
  }
  if (has_parameter && all.size() == 1) {
    throw LineError(equations.begin,
                    tr("'{}' is not defined, and a line needs an equation for each coordinate", parameter));
  }
  throw LineError(equations.begin,
                  tr("this is neither a plane nor a line; write one equation in x, y and z for a plane, "
                     "and two, or three with a parameter t, for a line (to compare, write ==)"));
}

}  // namespace

bool is_unknown_of(const Expr& equations, const Expr& name, const Scope& scope) {
  return coordinate_axis(name.text) || &name == position_name(equations) ||
         name.text == free_parameter(equations, scope);
}

Value shape_from_equations(const Expr& equations, const Scope& scope) {
  const SignAudit audit;
  Value shape = solved_shape(equations, scope);
  if (audit.certainty() == Certainty::PrecisionLost) return {shape.type, Reason::PrecisionLost};
  shape.within_rounding = !shape.is_defined() && audit.certainty() == Certainty::WithinRounding;
  return shape;
}

}  // namespace plumb
