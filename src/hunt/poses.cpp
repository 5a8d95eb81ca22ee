#include "hunt/poses.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hunt/mesh_poses.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

constexpr Triple kAlong{1, 0, 0};
constexpr Triple kUp{0, 1, 0};

Triple times(const Triple& a, const Triple& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

class Poser {
 public:
  Poser(const Query& query, const Staging& staging, Random& random)
      : query_(query),
        staging_(staging),
        pose_(staging.pose == Pose::Nested ? Pose::Loose : staging.pose),
        is_rough_(staging.is_rough),
        random_(random) {}

  Case all() {
    numbers_.triples.resize(query_.inputs.size());
    for (std::size_t i = 0; i < query_.arguments.size(); ++i) {
      const Argument& argument = query_.arguments[i];
      if (argument.is_mesh()) {
        add_posed_mesh(numbers_, argument.mesh, pose_, is_rough_, random_);
      } else {
        std::ranges::copy(through_origin(argument.type), &numbers_[argument.first_input]);
      }
      if (staging_.pose == Pose::Nested) shift(argument, -middle_of(argument));
      stretch(argument, staging_.stretches[i]);
      shift(argument, times(staging_.stretches[i].offset, offset(argument.type)));
      side_ = -1;
    }
    back_along_motion();
    if (pose_ == Pose::Collapsed && !query_.inputs.empty()) collapse();
    return numbers_;
  }

 private:
  [[nodiscard]] bool is_contact() const { return pose_ == Pose::Touching || pose_ == Pose::OnAnEdge; }

  double size() { return is_rough_ ? random_.between(0.5, 4) : random_.whole(1, 4); }
  double signed_size() {
    const double sign = random_.sign();
    return sign * size();
  }
  Triple stretched(const Triple& axis) { return signed_size() * axis; }
  double coordinate() { return is_rough_ ? random_.between(-4, 4) : random_.whole(-4, 4); }
  Triple anywhere() { return {coordinate(), coordinate(), query_.conventions.is_flat ? 0 : coordinate()}; }
  Triple level() { return {signed_size(), 0, query_.conventions.is_flat ? 0 : coordinate()}; }
  Triple on_an_axis() {
    Triple v;
    const double length = signed_size();
    v[random_.whole(0, query_.conventions.is_flat ? 1 : 2)] = length;
    return v;
  }

  /// Rough directions are never parallel by design, as they would be so only to within rounding.
  Triple direction() {
    if (pose_ == Pose::Aligned) return on_an_axis();
    if (pose_ == Pose::Parallel) return stretched(random_.one_in(8) ? kUp : kAlong);
    const bool grazes = std::ranges::any_of(query_.arguments, is_solid, &Argument::type);
    if (pose_ == Pose::Touching && !is_rough_ && random_.one_in(grazes ? 2 : 5)) return level();
    return anywhere();
  }

  Triple normal() {
    if (pose_ == Pose::Parallel) return stretched(random_.one_in(4) ? kAlong : kUp);
    return is_contact() && !is_rough_ ? stretched(kUp) : direction();
  }

  /// How far along a segment the origin is.
  double share() {
    if (pose_ == Pose::OnAnEdge) return random_.whole(0, 1);
    return is_rough_ ? random_.between(0, 1) : random_.among({0, 0.25, 0.5, 0.75, 1});
  }

  /// The ends of a segment that has `at` on it.
  Triples segment(const Triple& at, const Triple& along) {
    const Triple start = at - share() * along;
    return {start, start + along};
  }

  /// Two sides of a triangle.
  std::pair<Triple, Triple> sides() {
    const bool is_level = !query_.conventions.is_flat && random_.one_in(2);
    if (pose_ == Pose::Aligned) return {on_an_axis(), on_an_axis()};
    if (pose_ == Pose::Parallel) return {stretched(kAlong), is_level ? level() : anywhere()};
    if (is_contact() && is_level) return {level(), level()};
    return {anywhere(), anywhere()};
  }

  Triples triangle() {
    const auto [u, v] = sides();
    // On a sliver whose every bit counts, the usual formulas lose more than rounding explains.
    if (is_rough_ && 16 * squared_length(cross(u, v)) < dot(u, u) * dot(v, v)) return triangle();
    const double s = pose_ == Pose::OnAnEdge ? random_.among({0, 0.25, 0.5}) : 0.25;
    const double t = pose_ == Pose::OnAnEdge ? 0 : random_.among({0.25, 0.5});
    const Triple a = -(s * u + t * v);
    Triples corners{a, a + u, a + v};
    std::swap(corners[2], corners[random_.whole(0, 2)]);
    if (random_.one_in(2)) std::swap(corners[0], corners[1]);
    return corners;
  }

  /// The origin is on the seam, and seen from above the two triangles are on either side of it.
  Triples quad() {
    const Triple seam = direction();
    const Triple across = query_.conventions.is_flat ? Triple{-seam.y, seam.x, 0} : cross(seam, kUp);
    const Triple a = -random_.among({0, 0.25, 0.5, 0.75}) * seam;
    Triples corners{a, a + 0.5 * seam + across, a + seam, a + 0.5 * seam - across};
    if (query_.conventions.is_flat) return corners;
    corners[1].y += coordinate();
    corners[3].y += coordinate();
    return corners;
  }

  /// A solid rests on the plane y = 0 if it is the first argument, and otherwise hangs from it.
  Triples solid(Type type) {
    const double radius = size() / 2;
    const Triple centre = side_ * radius * kUp;
    if (is_ball(type)) return {centre, {radius, 0, 0}};
    const Triple axis = is_contact() ? level() : direction();
    if (core_of(type) == Type::Line) return {centre - coordinate() * axis, axis, {radius, 0, 0}};
    Triples parts = segment(centre, axis);
    if (is_contact() && random_.one_in(3)) {
      const Triple end = is_rounded(type) ? centre : radius * share() * kAlong;
      parts = {end, end + side_ * size() * kUp};
    }
    parts.push_back({radius, 0, 0});
    return parts;
  }

  Triples box() {
    const Triple extent{size(), side_ * size(), size()};
    const Triple corner{-share() * extent.x, 0, -share() * extent.z};
    return {corner, corner + extent};
  }

  /// Of any length. Where another came before, it is often the same, or the same with the other sign.
  Triples quaternion() {
    const auto small = [&] { return static_cast<double>(random_.whole(-2, 2)); };
    Triples made{anywhere(), {signed_size(), 0, 0}};
    if (pose_ == Pose::Aligned)
      made = {static_cast<double>(random_.whole(0, 1)) * direction_of_axis(),
              {static_cast<double>(random_.whole(0, 1)), 0, 0}};
    if (pose_ == Pose::Parallel &&
        (query_.arguments[0].type != Type::Rotation || side_ < 0 || random_.one_in(2)))
      made = last_turn_;
    if (pose_ == Pose::Touching)
      made = random_.one_in(2) ? Triples{anywhere(), {}} : Triples{-last_turn_[0], -last_turn_[1]};
    if (pose_ == Pose::OnAnEdge) {
      // A quarter turn about one axis, after a turn about another: gimbal lock, in some order.
      const Triple first = direction_of_axis();
      const Triple second = small() * Triple{first.z, first.x, first.y};
      const double w = size();
      made = {w * first + second + cross(first, second), {w, 0, 0}};
    }
    last_turn_ = made;
    return made;
  }

  Triple direction_of_axis() {
    const Triple v = on_an_axis();
    return v / manhattan(v);
  }

  /// With one edge on the plane y = 0. Those of two boxes cross, so that no face's normal separates them.
  [[nodiscard]] Triples box_on_edge(const Triple& half) const {
    const Triple edge = side_ > 0 ? kAlong : cross(kAlong, kUp);
    const Triple across = cross(edge, kUp);
    // The quaternion (edge, 2) turns by the angle whose cosine is 0.6.
    const Triple to_centre =
        half.y * (0.6 * kUp + 0.8 * across) + std::abs(dot(half, across)) * (0.8 * kUp - 0.6 * across);
    return {side_ * to_centre, half, edge, {2, 0, 0}};
  }

  /// It rests on the plane y = 0 or hangs from it, as a round solid does. It is turned about y, unless it is
  /// loose or on an edge.
  Triples turned_box() {
    const Triple half = 0.5 * Triple{size(), size(), size()};
    if (pose_ == Pose::OnAnEdge && !random_.one_in(4)) return box_on_edge(half);
    Triples turn{static_cast<double>(random_.whole(0, 2)) * kUp, {1, 0, 0}};
    if (pose_ == Pose::Parallel || pose_ == Pose::Aligned) turn[0] = {};
    if (pose_ == Pose::Loose || pose_ == Pose::Collapsed) turn = quaternion();
    const Triple centre{turn[0].y == 0 ? (2 * share() - 1) * half.x : 0, side_ * half.y, 0};
    return {centre, half, turn[0], turn[1]};
  }

  /// On its side of y = 0, with a corner, an edge or a face on that plane, and the origin on that.
  Triples hull() {
    Triples points = random_.one_in(2) ? segment({}, level()) : Triples{{}};
    if (points.size() == 2 && random_.one_in(2)) points.push_back(level());
    while (points.size() < kHullPoints) points.push_back({coordinate(), side_ * size(), coordinate()});
    std::swap(points[0], points[random_.whole(0, kHullPoints - 1)]);
    return points;
  }

  /// A house, or with its roof turned in, a concave one. Its numbers are short, so that it stays flat.
  Triples polygon() {
    const auto whole = [&] { return static_cast<double>(random_.whole(-2, 2)); };
    const Triple u{static_cast<double>(random_.whole(1, 2)),
                   is_contact() || pose_ == Pose::Parallel ? 0 : whole(), 0};
    const Triple v{pose_ == Pose::Aligned ? 0 : whole(), 0, static_cast<double>(random_.whole(1, 2))};
    const Triple a = pose_ == Pose::OnAnEdge ? -random_.among({0, 1}) * u : -1.0 * u - 0.5 * v;
    return {a, a + 2.0 * u, a + 2.0 * (u + v), a + u + random_.among({1, 2, 3}) * v, a + 2.0 * v};
  }

  /// The origin is on its rim.
  Triples ring() {
    const double radius = size() / 2;
    if (!is_contact()) return {{}, {radius, 0, 0}, normal()};
    return random_.one_in(2) ? Triples{radius * kAlong, {radius, 0, 0}, stretched(kUp)}
                             : Triples{side_ * radius * kUp, {radius, 0, 0}, level()};
  }

  /// On its apex or its base.
  Triples cone() {
    const double radius = size() / 2;
    if (!is_contact()) {
      Triples parts = segment({}, direction());
      parts.push_back({radius, 0, 0});
      return parts;
    }
    const Triple top = side_ * size() * kUp;
    const Triple base = radius * share() * kAlong;
    return random_.one_in(2) ? Triples{top, {}, {radius, 0, 0}} : Triples{base, base + top, {radius, 0, 0}};
  }

  /// Its columns, and where it takes the origin.
  Triples matrix() {
    if (pose_ == Pose::Loose || pose_ == Pose::Collapsed) return {anywhere(), anywhere(), anywhere(), {}};
    const Triple last = pose_ == Pose::Parallel && random_.one_in(2) ? level() : stretched({0, 0, 1});
    return {stretched(kAlong), stretched(kUp), last, {}};
  }

  double degrees() {
    if (pose_ == Pose::Loose) return is_rough_ ? random_.between(-180, 180) : 15 * random_.whole(-12, 12);
    return pose_ == Pose::Touching ? 45 * random_.whole(-8, 8) : 90 * random_.whole(-2, 2);
  }

  /// The argument's inputs, such that it touches the origin.
  Triples through_origin(Type type) {
    switch (type) {
      case Type::Number:
        return {{pose_ == Pose::Loose ? coordinate() / 2 : random_.among({0, 1, 0.5, -1, 2}), 0, 0}};
      case Type::Angle: return {{degrees(), 0, 0}};
      case Type::Point: return {{}};
      case Type::Vector: return {direction()};
      case Type::Line:
      case Type::Ray: {
        const Triple along = direction();
        return {random_.among({-2, -1, -1, -0.5, 0, 1}) * along, along};
      }
      case Type::Segment: return segment({}, direction());
      case Type::Plane: {
        const Triple n = normal();
        const Triple aside = query_.conventions.is_flat ? Triple{0, 0, coordinate()} : anywhere();
        return {0.25 * cross(n, aside), n};
      }
      case Type::Triangle: return triangle();
      case Type::Mesh: return quad();
      case Type::Box: return box();
      case Type::OrientedBox: return turned_box();
      case Type::Hull: return hull();
      case Type::Cone: return cone();
      case Type::Polygon: return polygon();
      case Type::Circle:
      case Type::Disc: return ring();
      case Type::Rotation: return quaternion();
      case Type::Matrix: return matrix();
      default: return solid(type);
    }
  }

  /// How far the argument is moved from the origin.
  Triple offset(Type type) {
    if (type == Type::Point && !query_.has_shapes()) {
      if (pose_ == Pose::Parallel || pose_ == Pose::OnAnEdge) return coordinate() * kAlong;
      if (pose_ == Pose::Touching && random_.one_in(2)) return {};
      return pose_ == Pose::Aligned ? on_an_axis() : anywhere();
    }
    if (pose_ == Pose::OnAnEdge && type == Type::Point && !random_.one_in(3)) return coordinate() * kUp;
    if (is_contact()) return {};
    const double reach = staging_.pose == Pose::Nested ? random_.among({0, 0.0625, 0.125})
                                                       : random_.among({0.125, 0.25, 0.5, 1});
    return reach * anywhere();
  }

  /// Of the box around its points.
  [[nodiscard]] Triple middle_of(const Argument& argument) const {
    const Layout layout = layout_of(query_, numbers_, argument);
    geo::Box<double> box{numbers_[layout.first], numbers_[layout.first]};
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      if (query_.part(i) == Part::Point) include(box, numbers_[i]);
    }
    return 0.5 * (box.min + box.max);
  }

  void shift(const Argument& argument, const Triple& by) {
    const Layout layout = layout_of(query_, numbers_, argument);
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      if (query_.part(i) == Part::Point) numbers_[i] = numbers_[i] + by;
    }
  }

  void stretch(const Argument& argument, const Stretch& by) {
    // A normal takes the cofactors, as it does under any matrix.
    const Triple cofactors{by.axes.y * by.axes.z, by.axes.z * by.axes.x, by.axes.x * by.axes.y};
    const Layout layout = layout_of(query_, numbers_, argument);
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      const Part part = query_.part(i);
      if (part == Part::Radius) {
        numbers_[i].x *= by.radius;
      } else if (part == Part::Number) {
        numbers_[i].x *= std::min(by.radius, 1.0);  // No formula is meant to go a million times past its end.
      } else if (part == Part::Vector && has_normal(argument.type)) {
        numbers_[i] = times(cofactors / largest(cofactors), numbers_[i]);
      } else if (is_length(part)) {
        numbers_[i] = times(by.axes, numbers_[i]);
      }
    }
  }

  /// A vector after a shape is taken for its motion, so the shape starts where that brings it to its place.
  void back_along_motion() {
    if (query_.arguments.size() < 3 || query_.arguments[1].type != Type::Vector) return;
    const Triple motion = numbers_[query_.arguments[1].first_input];
    shift(query_.arguments[0], -random_.among({0, 0.25, 0.5, 1, 1}) * motion);
  }

  void collapse() {
    const int last = static_cast<int>(query_.inputs.size()) - 1;
    for (int times = random_.whole(1, 2); times > 0; --times) {
      const auto is_point = [&](int i) { return i >= 0 && query_.inputs[i].part == Part::Point; };
      const int i = random_.whole(0, last);
      if (!is_point(i)) {
        numbers_[i] = {};
      } else if (is_point(i - 1) && is_point(i - 2) && random_.one_in(2)) {
        numbers_[i] = lerp(numbers_[i - 2], numbers_[i - 1], random_.among({-1, 0, 0.5, 2}));
      } else if (is_point(i - 1)) {
        numbers_[i] = numbers_[i - 1];
      }
    }
  }

  const Query& query_;
  const Staging& staging_;
  Pose pose_;  ///< Nested shapes are made as loose ones are.
  bool is_rough_;
  Random& random_;
  Case numbers_;
  Triples last_turn_{{}, {1, 0, 0}};
  double side_ = 1;
};

}  // namespace

Case posed(const Query& query, const Staging& staging, Random& random) {
  return Poser(query, staging, random).all();
}

}  // namespace plumb::hunt
