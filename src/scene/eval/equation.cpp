#include "scene/eval/equation.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "geometry/queries/nearest_span.h"
#include "scene/eval/equation_variables.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxParameters = 2;

/// normal · (x, y, z) + rates · (s, t, 0) + constant, or an equation that says it is zero.
struct Linear {
  Vec normal;
  Vec rates;
  Number constant;

  friend Linear operator-(const Linear& a, const Linear& b) {
    return {a.normal - b.normal, a.rates - b.rates, a.constant - b.constant};
  }
};

/// The scope with values for the equations' own variables.
class Probe final : public Scope {
 public:
  Probe(const Scope& outer, EquationVariables own) : outer_(outer), own_(std::move(own)) {}

  [[nodiscard]] const EquationVariables& own() const { return own_; }
  [[nodiscard]] bool is_variable(const std::string& name) const {
    return coordinate_axis(name, outer_) || name == own_.position || is_parameter(name);
  }
  [[nodiscard]] bool is_parameter(const std::string& name) const {
    return std::ranges::count(own_.parameters, name) > 0;
  }
  [[nodiscard]] std::optional<std::size_t> axis_of(const std::string& name) const {
    return name == own_.position ? std::nullopt : coordinate_axis(name, outer_);
  }
  [[nodiscard]] bool defines(const std::string& name) const override {
    return is_variable(name) || outer_.defines(name);
  }
  [[nodiscard]] Value value_of(const Expr& name) const override {
    if (!is_variable(name.text)) return outer_.value_of(name);
    if (name.text == own_.position) return vector_value(point_, Type::Point);
    const std::optional<std::size_t> axis = axis_of(name.text);
    return number_value(axis ? point_[*axis] : parameters_[name.text == own_.parameters[0] ? 0 : 1]);
  }
  [[nodiscard]] Value refined_value_of(const Expr& name) const override {
    return is_variable(name.text) ? value_of(name) : outer_.refined_value_of(name);
  }
  void review(const Expr& expr, std::span<const Value> arguments) const override {
    outer_.review(expr, arguments);
  }
  [[nodiscard]] std::string similar_name(const std::string& name) const override {
    return outer_.similar_name(name);
  }
  [[nodiscard]] Up up() const override { return outer_.up(); }
  [[nodiscard]] MeshStore* meshes() const override { return outer_.meshes(); }

  /// Throws unless it is a number or has coordinates.
  Value sample(const Expr& side, Vec point, Vec parameters = {}) {
    point_ = std::move(point);
    parameters_ = std::move(parameters);
    Value value = evaluate(side, *this);
    if (!is_numeric(value.type)) {
      throw LineError(side.begin, tr("a side of an equation is a number or a vector, but this is {}",
                                     with_article(value.type)));
    }
    return value;
  }

 private:
  const Scope& outer_;
  EquationVariables own_;
  Vec point_;
  Vec parameters_;
};

LineError no_such_shape(const Expr& where) {
  return {where.begin,
          tr("this is not the equation of a plane, a line or a sphere; write other shapes with their "
             "functions, such as cylinder(A, B, r)")};
}

/// In the variables.
struct Degree {
  int of_square = 0;     ///< Twice the degree.
  bool is_root = false;  ///< It is the square root of a polynomial, as a length is.
};

Degree degree_of(const Expr& expr, const Probe& probe) {
  if (expr.kind == Expr::Kind::Name) return {probe.is_variable(expr.text) ? 2 : 0};
  Degree max;
  int total = 0;
  for (const Expr& part : expr.parts) {
    const Degree own = degree_of(part, probe);
    max = {std::max(max.of_square, own.of_square), max.is_root || own.is_root};
    total += own.of_square;
    if (own.of_square > 0 && &part != expr.parts.data() && (expr.is_operator("/") || expr.is_operator("^")))
      throw no_such_shape(expr);
  }
  const auto is_any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return expr.is_operator(name); });
  };
  const bool is_sum = expr.is_tuple() || is_any({"+", "-", "negate", ".x", ".y", ".z"});
  const bool is_product = is_any({"*", "/"}) || expr.calls(Fn::Dot) || expr.calls(Fn::Cross);
  if (total == 0 || (is_sum && !max.is_root)) return max;
  if (is_product && (total == max.of_square || (total == 4 && !max.is_root))) return {total, max.is_root};
  if (expr.is_operator("^") && total == 2 && expr.parts[1].literal &&
      is_scalar(expr.parts[1].literal->type) && compare(expr.parts[1].literal->number(), 2) == 0)
    return {4};
  const bool is_root =
      expr.calls(Fn::Length) ? total == 2 : total == 4 && (expr.is_operator("√") || expr.calls(Fn::Sqrt));
  if (is_root && !max.is_root) return {2, true};
  throw no_such_shape(expr);
}

bool is_linear(const Degree& degree) { return degree.of_square <= 2 && !degree.is_root; }

/// One form for a number, and three for a point or vector.
geo::Answer<std::vector<Linear>> linear_forms(const Expr& side, Probe& probe) {
  if (!is_linear(degree_of(side, probe))) throw no_such_shape(side);
  std::vector<Value> samples;
  samples.reserve(3 + probe.own().parameters.size());
  for (std::size_t i = 0; i < 3; ++i) samples.push_back(probe.sample(side, geo::unit_axis<Number>(i)));
  for (std::size_t i = 0; i < probe.own().parameters.size(); ++i)
    samples.push_back(probe.sample(side, {}, geo::unit_axis<Number>(i)));
  samples.resize(3 + kMaxParameters + 1, probe.sample(side, {}));
  for (const Value& sample : samples) {
    if (!sample.is_defined()) return sample.reason();
  }
  const bool is_number = is_scalar(samples[0].type);
  std::vector<Linear> forms;
  for (std::size_t axis = 0; axis < (is_number ? 1U : 3U); ++axis) {
    const auto at = [&](std::size_t i) { return is_number ? samples[i].number() : samples[i].vec()[axis]; };
    const Number constant = at(samples.size() - 1);
    const auto rate = [&](std::size_t i) { return at(i) - constant; };
    forms.push_back({{rate(0), rate(1), rate(2)}, {rate(3), rate(4), 0}, constant});
  }
  return forms;
}

/// Whether it is written like f(x), r(t) or r(s, t), with only such names in the parentheses.
bool is_function_of(const Expr& side, const std::function<bool(const std::string&)>& is_argument) {
  if (!side.implied || side.parts[0].kind != Expr::Kind::Name) return false;
  const auto fits = [&](const Expr& part) { return part.kind == Expr::Kind::Name && is_argument(part.text); };
  const Expr& inside = side.parts[1];
  return inside.kind == Expr::Kind::Point ? std::ranges::all_of(inside.parts, fits)
                                          : inside.parenthesised && fits(inside);
}

/// Adds the scalar equations of a = b = …. If `symmetric`, each side is set equal to the parameter instead.
std::optional<Reason> add_chain(const Expr& chain, bool symmetric, Probe& probe, std::vector<Linear>& all) {
  std::vector<Linear> previous;
  for (const Expr& side : chain.parts) {
    // r(t) is r, and x(t) is x.
    const bool is_function = previous.empty() &&
                             is_function_of(side, std::bind_front(&Probe::is_parameter, &probe)) &&
                             probe.is_variable(side.parts[0].text) && !probe.is_parameter(side.parts[0].text);
    auto forms = linear_forms(is_function ? side.parts[0] : side, probe);
    if (!forms) return forms.reason();
    if (previous.size() == 3 && is_zero_literal(side)) forms = std::vector<Linear>(3);
    if (symmetric) previous = {Linear{{}, {1, 0, 0}, 0}};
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
bool is_symmetric(const Expr& chain, const Probe& probe) {
  std::set<std::string> all;
  for (const Expr& side : chain.parts) {
    std::set<std::string> own;
    for_each_name(side, [&](const Expr& name) {
      if (probe.axis_of(name.text)) own.insert(name.text);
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

/// Solves three equations for x, y and z in terms of the parameters, by Cramer's rule.
Value parametric_shape(Type type, const std::vector<Linear>& e) {
  const Number volume = triple(e[0].normal, e[1].normal, e[2].normal);
  if (sign(volume) == 0) return {type, Reason::Parallel};
  geo::Span<Number> line;
  Vec second;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec column = cross(e[(i + 1) % 3].normal, e[(i + 2) % 3].normal) / volume;
    line.origin = line.origin - e[i].constant * column;
    line.direction = line.direction - e[i].rates.x * column;
    second = second - e[i].rates.y * column;
  }
  if (type == Type::Line) return checked_shape(type, line);
  const Vec normal = cross(line.direction, second);
  return is_zero(normal) ? Value(type, Reason::Parallel)
                         : checked_shape(type, geo::Plane<Number>{line.origin, normal});
}

/// From the three equations of r × b = c. Empty if they are not of that form.
std::optional<Value> line_of_cross_product(const std::vector<Linear>& e) {
  const Vec along{e[1].normal.z, e[2].normal.x, e[0].normal.y};
  for (std::size_t i = 0; i < 3; ++i) {
    if (!is_zero(e[i].normal - cross(along, geo::unit_axis<Number>(i)))) return std::nullopt;
  }
  if (is_zero(along)) return Value(Type::Line, Reason::ZeroDirection);
  const Vec moment = -Vec{e[0].constant, e[1].constant, e[2].constant};
  if (sign(dot(along, moment)) != 0) return Value(Type::Line, Reason::NoPoints);
  return checked_shape(Type::Line, geo::Span<Number>{cross(along, moment) / squared_length(along), along});
}

/// From one equation of degree two, or with a length in it. It is a plane if the squares cancel.
Value sphere_or_plane(const Expr& chain, std::array<Degree, 2> degrees, Probe& probe) {
  const bool has_root = degrees[0].is_root || degrees[1].is_root;
  const auto is_varying = [](const Degree& degree) { return degree.of_square > 0; };
  for (const Degree& degree : degrees) {
    if (has_root && !degree.is_root && is_varying(degree)) throw no_such_shape(chain);
  }
  std::optional<Reason> reason;
  const auto excess = [&](const Vec& point) {
    std::array<Number, 2> sides;
    for (std::size_t i = 0; i < 2; ++i) {
      const Value side = probe.sample(chain.parts[i], point);
      if (!is_scalar(side.type)) throw no_such_shape(chain);
      if (!side.is_defined()) reason = side.reason();
      if (side.is_defined()) sides[i] = side.number();
    }
    if (has_root && sign(sides[0]) * sign(sides[1]) < 0) reason = Reason::NegativeRadius;
    return has_root ? sides[0] * sides[0] - sides[1] * sides[1] : sides[0] - sides[1];
  };
  Linear rest{{}, {}, excess({})};
  Vec squares;
  for (std::size_t i = 0; i < 3; ++i) {
    const Number ahead = excess(geo::unit_axis<Number>(i));
    const Number behind = excess(-geo::unit_axis<Number>(i));
    squares[i] = (ahead + behind) / 2 - rest.constant;
    rest.normal[i] = (ahead - behind) / 2;
  }
  Vec products;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec others = Vec{1, 1, 1} - geo::unit_axis<Number>(i);
    products[i] = excess(others) - dot(squares + rest.normal, others) - rest.constant;
  }
  if (reason) return {Type::Sphere, *reason};
  if (!is_zero(products) || !is_zero(squares - Vec{squares.x, squares.x, squares.x}))
    throw no_such_shape(chain);
  if (sign(squares.x) == 0) return checked_shape(Type::Plane, plane_of(rest));
  const Vec centre = rest.normal / (-2 * squares.x);
  const Number squared = squared_length(centre) - rest.constant / squares.x;
  if (sign(squared) < 0) return {Type::Sphere, Reason::NoPoints};
  return checked_shape(Type::Sphere, geo::Sphere<Number>{centre, sqrt(squared)});
}

LineError neither_shape(const Expr& equations) {
  return {equations.begin,
          tr("this is neither a plane nor a line; write one equation in x, y and z for a plane, "
             "and two, or three with a parameter t, for a line (to compare, write ==)")};
}

Value linear_shape(const Expr& equations, std::size_t equals_signs, Probe& probe) {
  const std::vector<std::string>& named = probe.own().parameters;
  std::size_t parameters = named.size();
  const Type type = parameters == 1 || (parameters == 0 && equals_signs > 1) ? Type::Line : Type::Plane;
  std::vector<Linear> all;
  for (const Expr& chain : equations.parts) {
    const bool symmetric = parameters == 0 && equals_signs == 2 && is_symmetric(chain, probe);
    if (symmetric) parameters = 1;
    if (const auto reason = add_chain(chain, symmetric, probe, all)) {
      const auto is_cross = [](const Expr& side) { return side.calls(Fn::Cross); };
      return {std::ranges::any_of(chain.parts, is_cross) ? Type::Line : type, *reason};
    }
  }
  // x = 1 + t, y = 2t is a line in the plane z = 0, as (1, 2) is a point there.
  if (parameters == 1 && all.size() == 2 && sign(all[0].normal.z) == 0 && sign(all[1].normal.z) == 0)
    all.push_back({geo::unit_axis<Number>(2), {}, 0});
  if (parameters > 0 && all.size() == 3) return parametric_shape(type, all);
  if (!named.empty() && all.size() == 1) {
    throw LineError(equations.begin,
                    tr("'{}' is not defined, and a line needs an equation for each coordinate", named[0]));
  }
  if (parameters > 0) throw neither_shape(equations);
  if (all.size() == 1) return checked_shape(Type::Plane, plane_of(all[0]));
  if (all.size() == 2) return line_of_two_planes(all[0], all[1]);
  std::optional<Value> line =
      all.size() == 3 && equals_signs == 1 ? line_of_cross_product(all) : std::nullopt;
  if (!line) throw neither_shape(equations);
  return std::move(*line);
}

Value solved_shape(const Expr& equations, Probe probe) {
  if (const Expr& first = equations.parts[0].parts[0];
      is_function_of(first, std::bind_front(&Probe::is_variable, &probe)) &&
      !probe.defines(first.parts[0].text))
    throw LineError(first.begin,
                    tr("there are no functions or curves; an equation is of a line, a plane or a sphere"));
  if (probe.own().parameters.size() > kMaxParameters) throw neither_shape(equations);
  std::size_t equals_signs = 0;
  for (const Expr& chain : equations.parts) equals_signs += chain.parts.size() - 1;
  if (equals_signs > 1 || !probe.own().parameters.empty())
    return linear_shape(equations, equals_signs, probe);
  const Expr& chain = equations.parts[0];
  const std::array degrees{degree_of(chain.parts[0], probe), degree_of(chain.parts[1], probe)};
  if (!std::ranges::all_of(degrees, is_linear)) return sphere_or_plane(chain, degrees, probe);
  Value shape = linear_shape(equations, equals_signs, probe);
  if (degrees[0].of_square + degrees[1].of_square == 0) throw neither_shape(equations);
  return shape;
}

/// By the first way of reading its names that makes sense.
Value solved_shape(const Expr& equations, const Scope& scope) {
  const std::vector<EquationVariables> ways = variables_of(equations, scope);
  std::vector<LineError> errors;
  for (const EquationVariables& way : ways) {
    try {
      return solved_shape(equations, Probe(scope, way));
    } catch (const LineError& error) {
      errors.push_back(error);
    }
  }
  // x = (1, 2, 3) + … is about the whole point. An unusual parameter is more likely a name that is missing.
  const Expr& right = equations.parts[0].parts[1];
  const bool has_whole_x = ways.size() > 1 && ways[1].position == "x" && right.depth > 2;
  const EquationVariables& likeliest = ways[has_whole_x ? 1 : 0];
  for_each_name(equations, [&](const Expr& name) {
    const bool is_parameter = std::ranges::count(likeliest.parameters, name.text) > 0;
    if (is_parameter && likeliest.parameters.size() > 1 && name.text >= "a" && name.text < "r")
      evaluate(name, scope);
  });
  throw LineError(errors[has_whole_x ? 1 : 0]);
}

}  // namespace

Value shape_from_equations(const Expr& equations, const Scope& scope) {
  const SignAudit audit;
  Value shape = solved_shape(equations, scope);
  if (audit.certainty() == Certainty::PrecisionLost) return {shape.type, Reason::PrecisionLost};
  shape.within_rounding = !shape.is_defined() && audit.certainty() == Certainty::WithinRounding;
  return shape;
}

}  // namespace plumb
