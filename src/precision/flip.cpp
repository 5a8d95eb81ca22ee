#include "precision/flip.h"

#include <algorithm>
#include <cmath>

#include "geometry/queries/proximity.h"
#include "mesh/mesh.h"
#include "number/hypotenuse.h"
#include "precision/nearby_triangles.h"
#include "value/shape_table.h"

namespace plumb::precision {
namespace {

/// Sizes of which one reaches zero when the verdict changes.
using Margins = std::vector<double>;
using Span = geo::Span<Number>;
using Triangle = geo::Triangle<Number>;

double size_of(const Number& number) { return std::abs(to_double(number)); }
double size_of(const Vec& v) { return hypotenuse(to_double(v.x), to_double(v.y), to_double(v.z)); }
double gap(const Shape& a, const Shape& b) { return size_of(geo::proximity(a, b).distance); }

/// The distance, or in an overlap the depth. Shapes with no volume between them part at the least move.
double gap_or_depth(const Shape& a, const Shape& b) {
  if (!geo::is_solid(a) && !geo::is_solid(b)) return gap(a, b);
  const geo::Answer<geo::SignedDistance<Number>> found = geo::signed_distance(a, b);
  return found ? size_of(found->signed_distance) : HUGE_VAL;
}

Margins to_edges(const Span& span, const Triangle& triangle) {
  return {gap(span, triangle.edge(0)), gap(span, triangle.edge(1)), gap(span, triangle.edge(2))};
}

Margins of_crossing(const Span& span, const Shape& target) {
  Margins all;
  if (const auto* plane = std::get_if<geo::Plane<Number>>(&target)) {
    if (!span.has_end()) all.push_back(size_of(dot(plane->normal, span.direction)));
  } else if (const double apart = gap(span, target); apart > 0) {
    return {apart};
  } else if (const auto* triangle = std::get_if<Triangle>(&target)) {
    all = to_edges(span, *triangle);
  } else {
    all.push_back(gap_or_depth(span, target));
    // Only a segment can end up wholly inside.
    if (!span.has_end()) return all;
  }
  if (span.has_start()) all.push_back(gap_or_depth(span.origin, target));
  if (span.has_end()) all.push_back(gap_or_depth(span.end(), target));
  return all;
}

Margins of_contact(const Value& a, const Value& b) {
  if (is_span(b.type) && !is_span(a.type)) return of_contact(b, a);
  if (is_span(a.type) && (b.type == Type::Plane || b.type == Type::Triangle))
    return of_crossing(std::get<Span>(a.shape()), b.shape());
  return {gap_or_depth(a.shape(), b.shape())};
}

Vec direction_or_normal(const Value& value) {
  if (has_coordinates(value.type)) return value.vec();
  const Shape shape = value.shape();
  const auto* span = std::get_if<Span>(&shape);
  return span != nullptr ? span->direction : std::get<geo::Plane<Number>>(shape).normal;
}

double from_parallel(const Value& a, const Value& b, bool or_perpendicular = false) {
  const bool is_mixed = (a.type == Type::Plane) != (b.type == Type::Plane);
  return is_mixed != or_perpendicular ? size_of(dot(direction_or_normal(a), direction_or_normal(b)))
                                      : size_of(cross(direction_or_normal(a), direction_or_normal(b)));
}

Margins of_query(const Node& node, const std::vector<Value>& in, Up up) {
  if (node.traits().compares) {
    if (is_scalar(in[0].type)) return {size_of(in[0].number() - in[1].number())};
    return has_coordinates(in[0].type) ? Margins{size_of(in[0].vec() - in[1].vec())} : Margins{};
  }
  if (node.calls(Fn::Parallel) || node.calls(Fn::Perpendicular))
    return {from_parallel(in[0], in[1], node.calls(Fn::Perpendicular))};
  if (node.calls(Fn::Relation) && in[0].type == Type::Line && in[1].type == Type::Line)
    return {from_parallel(in[0], in[1]), gap(in[0].shape(), in[1].shape())};
  if (node.calls(Fn::Relation) || (node.calls(Fn::Intersect) && in[0].type == in[1].type))
    return {from_parallel(in[0], in[1])};
  if (node.calls(Fn::Intersect)) {
    const std::size_t span = is_span(in[0].type) ? 0 : 1;
    return of_crossing(std::get<Span>(in[span].shape()), in[1 - span].shape());
  }
  if (node.traits().tests_contact) return of_contact(in[0], in[1]);
  if (node.calls(Fn::Sweep)) {
    if (!is_ball(in[0].type)) return {};
    const std::vector<Value> ball = shape_parts(in[0]);
    return {gap_or_depth(
        geo::Capsule<Number>{{ball[0].vec(), in[1].vec(), geo::Extent::Segment}, ball[1].number()},
        in[2].shape())};
  }
  if ((!node.traits().locates && !node.traits().stands) || in[1].type != Type::Triangle) return {};
  const auto triangle = std::get<Triangle>(in[1].shape());
  if (is_zero(triangle.normal())) return {0};

  return to_edges(node.traits().locates ? Span{in[0].vec(), triangle.normal(), geo::Extent::Line}
                                        : plumb_line(in[0].vec(), up),
                  triangle);
}

class FlipFinder {
 public:
  FlipFinder(const Computation& computation, std::size_t input) : computation_(computation), input_(input) {}

  /// Of the node's own verdict, or with `of_sign`, of its sign.
  [[nodiscard]] std::optional<Flip> flip_at(std::size_t index, bool of_sign = false) const {
    const Node& node = computation_.nodes[index];
    if (!of_sign && (node.calls(Fn::And) || node.calls(Fn::Or))) return flip_of_pair(node);
    if (!of_sign && (node.calls(Fn::Not) || node.calls(Fn::Undefined))) return flip_at(node.arguments[0]);
    if (!of_sign && node.traits().compares) {
      for (const std::size_t side : node.arguments) {
        const Node& one = computation_.nodes[side];
        if (one.calls(Fn::Sign)) return flip_at(one.arguments[0], true);
        if (one.calls(Fn::Locate) || one.calls(Fn::Relation)) return flip_at(side);
      }
    }
    Question question{index, of_sign, {}};
    for (const std::size_t argument : node.arguments) {
      if (of_sign || computation_.nodes[argument].value.type != Type::Mesh) continue;
      const Patch patch = patch_for(computation_, node, 0);
      if (patch.triangles.empty()) return std::nullopt;
      question.triangle = patch.triangles[0];
    }
    const Margins now = margins(question, {});
    std::optional<Flip> nearest;
    for (std::size_t i = 0; i < now.size(); ++i) nearest = nearer(nearest, follow(question, now, i));
    return nearest;
  }

  static std::optional<Flip> nearer(const std::optional<Flip>& a, const std::optional<Flip>& b) {
    return !a || (b && b->distance < a->distance) ? b : a;
  }

 private:
  struct Question {
    std::size_t node;
    bool of_sign;
    std::optional<std::size_t> triangle;
  };

  /// Either test can undo what both hold up. What is settled stays so until each test that settles it flips.
  [[nodiscard]] std::optional<Flip> flip_of_pair(const Node& node) const {
    std::vector<std::optional<Flip>> settling;
    for (const std::size_t side : node.arguments) {
      const Value& value = computation_.nodes[side].value;
      if (value.is_defined() && value.boolean() == node.calls(Fn::Or)) settling.push_back(flip_at(side));
    }
    if (settling.empty()) return nearer(flip_at(node.arguments[0]), flip_at(node.arguments[1]));
    const std::optional<Flip> first = settling.front();
    const std::optional<Flip> last = settling.back();
    if (!first || !last) return std::nullopt;
    return first->distance > last->distance ? first : last;
  }

  [[nodiscard]] Margins margins(const Question& question, const Vec& shift) const {
    std::vector<Value> values;
    std::vector<bool> has_moved;
    for (std::size_t i = 0; i <= question.node; ++i) {
      const Node& node = computation_.nodes[i];
      const bool follows =
          std::ranges::any_of(node.arguments, [&](std::size_t one) { return has_moved[one]; });
      const bool is_needed = i < question.node || question.of_sign;
      values.push_back(follows && is_needed ? exact_step(computation_, i, values) : node.value);
      if (i == input_) values[i].data = node.value.vec() + shift;
      has_moved.push_back(follows || (i == input_ && !is_zero(shift)));
    }
    if (question.of_sign)
      return values.back().is_defined() ? Margins{size_of(values.back().number())} : Margins{};
    std::vector<Value> in;
    for (const std::size_t argument : computation_.nodes[question.node].arguments) {
      const Value& value = values[argument];
      if (!value.is_defined()) return {};
      in.push_back(value);
      if (value.type == Type::Mesh && question.triangle)
        in.back() = shape_value(Type::Triangle, value.mesh().triangle(*question.triangle));
    }
    return of_query(computation_.nodes[question.node], in, computation_.up);
  }

  /// Nudges the input along each axis, by a length that is small beside the distance but not lost in it.
  [[nodiscard]] std::optional<Flip> follow(const Question& question, const Margins& now,
                                           std::size_t which) const {
    const Double3 at = to_double(computation_.nodes[input_].value.vec());
    Flip flip{0, {}, largest(at), question.triangle};
    if (now[which] == 0) return flip;
    double nudge = step_at(Format::Float, largest(at) > 0 ? largest(at) : 1);
    for (int attempt = 0; attempt < 4; ++attempt) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const Margins then = margins(question, Number::from_double(nudge) * geo::unit_axis<Number>(axis));
        // A change in the count means that the nudge has crossed the border.
        flip.pull[axis] = then.size() == now.size() ? std::abs(then[which] - now[which]) / nudge
                                                    : 0x1p20 * now[which] / nudge;
      }
      flip.distance = now[which] / hypotenuse(flip.pull[0], flip.pull[1], flip.pull[2]);
      if (!std::isfinite(flip.distance)) return std::nullopt;
      if (nudge <= 0x1p-12 * flip.distance && nudge >= 0x1p-32 * flip.distance) break;
      nudge = step_at(Format::Float, flip.distance);
    }
    const double max = std::ranges::max(flip.pull);
    flip.size = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (flip.pull[axis] > max / 1000) flip.size = std::max(flip.size, std::abs(at[axis]));
    }
    return flip;
  }

  const Computation& computation_;
  std::size_t input_;
};

}  // namespace

double Flip::steps(Format format) const { return distance / step_at(format, std::max(size, distance)); }

std::optional<Flip> flip_of(const Computation& computation, std::size_t input) {
  if (!computation.has_verdict()) return std::nullopt;
  const SignAudit unreported;
  const FlipFinder finder(computation, input);
  const std::size_t last = computation.nodes.size() - 1;
  const std::optional<Flip> of_sign = computation.asks_sign ? finder.flip_at(last, true) : std::nullopt;
  return of_sign && !computation.can_miss() ? of_sign : FlipFinder::nearer(of_sign, finder.flip_at(last));
}

}  // namespace plumb::precision
