#include "hunt/staging.h"

#include <algorithm>

#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

/// Whether it has a size, unlike a point, a line or a plane.
bool is_sized(Type type) {
  return type != Type::Point && type != Type::Line && type != Type::Ray && type != Type::Plane &&
         type != Type::Rotation && type != Type::Angle;
}

bool is_path(Type type) {
  return type == Type::Line || type == Type::Ray || type == Type::Segment || type == Type::Vector;
}

bool is_surface(Type type) {
  return has_normal(type) || type == Type::Triangle || type == Type::Polygon || type == Type::Mesh;
}

class Stager {
 public:
  Stager(const Query& query, const Extremes& extremes, Random& random)
      : query_(query), extremes_(extremes), random_(random) {}

  Staging stage(Family family) {
    staging_.pose = pose_for(family);
    staging_.is_rough = family != Family::Ties && is_rough(staging_.pose);
    staging_.stretches.resize(query_.arguments.size());
    if (family == Family::Inside) enlarge(one_that(is_sized), 4);
    if (family == Family::MixedScales) mix_scales();
    if (family == Family::LongRange) lengthen_range();
    if (family == Family::Thin) thin_one();
    if (family == Family::Shallow && staging_.pose != Pose::Parallel) flatten_all();
    return staging_;
  }

 private:
  Pose one_of(std::initializer_list<Pose> poses) { return poses.begin()[random_.index_below(poses.size())]; }

  Pose pose_for(Family family) {
    using enum Pose;
    switch (family) {
      case Family::Ordinary:
      case Family::Ties: return Loose;
      case Family::AxisAligned: return Aligned;
      case Family::Parallel:
      case Family::NearlyParallel: return Parallel;
      case Family::Touching: return Touching;
      case Family::NearlyTouching:
      case Family::BarelyTouching: return one_of({Touching, OnAnEdge});
      case Family::OnAnEdge: return OnAnEdge;
      case Family::Collapsed: return Collapsed;
      case Family::NegativeZero: return one_of({Aligned, Aligned, Aligned, Parallel, Touching, OnAnEdge});
      case Family::Shallow: return one_of({Parallel, Loose, Nested});
      case Family::NearMiss:
      case Family::Inside: return Nested;
      case Family::Thin:
      case Family::MixedScales:
      case Family::LongRange:
        return one_of({Loose, Loose, Loose, Nested, Nested, Aligned, Touching, OnAnEdge});
      default: return one_of({Loose, Loose, Loose, Nested, Aligned, Parallel, Touching, OnAnEdge});
    }
  }

  /// Rounding would leave shapes parallel or collapsed to all but the last bit, where even a careful formula
  /// divides noise by noise. The same goes for a vector and the line through two points, and for three
  /// vectors.
  bool is_rough(Pose pose) {
    const bool has_lines = query_.has_shapes() || (query_.has(Type::Point) && query_.has(Type::Vector)) ||
                           std::ranges::count(query_.arguments, Type::Vector, &Argument::type) > 2;
    return pose != Pose::Collapsed && (pose != Pose::Parallel || !has_lines) && random_.one_in(2);
  }

  /// The index of an argument that fits, or of any if none does.
  template <class Test>
  std::size_t one_that(const Test& fits) {
    const std::vector<Argument>& all = query_.arguments;
    const bool has_any = std::ranges::any_of(all, fits, &Argument::type);
    for (;;) {
      if (const std::size_t i = random_.index_below(all.size()); !has_any || fits(all[i].type)) return i;
    }
  }

  void enlarge(std::size_t argument, double factor) {
    Stretch& stretch = staging_.stretches[argument];
    stretch.axes = {factor, factor, factor};
    stretch.radius = factor;
  }

  /// The others stay near its surface, or else are spread over it.
  void mix_scales() {
    const std::size_t large = one_that(is_sized);
    const double ratio = extremes_.ratio.draw(random_);
    enlarge(large, ratio);
    if (random_.one_in(4)) staging_.stretches[large].offset = {ratio, 1, ratio};
  }

  /// A path comes from afar, and a point or a shape is far from the rest.
  void lengthen_range() {
    const double ratio = extremes_.ratio.draw(random_);
    const std::size_t distant = one_that(is_path);
    if (is_path(query_.arguments[distant].type) && query_.has_shapes()) {
      enlarge(distant, ratio);
      return;
    }
    Triple& offset = staging_.stretches[distant].offset;
    offset = random_.one_in(2) ? Triple{ratio, ratio, ratio} : Triple{1, ratio, 1};
  }

  /// A needle or a sheet. The others mostly come as much nearer, so that they still hit it.
  void thin_one() {
    const std::size_t thin = one_that([](Type type) { return is_sized(type) && !is_ball(type); });
    const double factor = 1 / extremes_.thinness.draw(random_);
    const bool is_needle = !query_.conventions.is_flat && !random_.one_in(3);
    const bool is_upright = query_.has(MeshKind::Terrain) && random_.one_in(2);
    const Triple axes = is_upright ? Triple{1, 1, factor} : Triple{1, factor, is_needle ? factor : 1};
    Stretch& own = staging_.stretches[thin];
    own = {axes, factor};
    // A coin has a short axis, and a wire a small radius.
    if (const Type type = query_.arguments[thin].type;
        is_shape(type) && shape_kind(type).has_radius() && random_.one_in(2)) {
      own = random_.one_in(2) ? Stretch{{factor, factor, factor}, 1} : Stretch{{1, 1, 1}, factor};
      return;
    }
    if (random_.one_in(3)) return;
    for (Stretch& stretch : staging_.stretches) stretch.offset = axes;
  }

  /// Squashing space makes every angle to the level shallow, and keeps what hits what. With no surface or box
  /// to be level, it is squashed twice, which brings every direction near to one axis.
  void flatten_all() {
    const double factor = 1 / extremes_.shallow.draw(random_);
    const auto is_blocky = [](Type type) {
      return is_solid(type) && type != Type::Cylinder && !is_rounded(type);
    };
    const bool has_level = std::ranges::any_of(
        query_.arguments, [&](Type type) { return is_surface(type) || is_blocky(type); }, &Argument::type);
    const bool is_twice = !query_.conventions.is_flat && !has_level && !random_.one_in(4);
    const Triple axes{1, factor, is_twice ? factor : 1};
    const bool stays_apart = random_.one_in(3);
    for (std::size_t i = 0; i < query_.arguments.size(); ++i) {
      const Argument& argument = query_.arguments[i];
      const bool keeps_shape = is_blocky(argument.type) || is_ball(argument.type) ||
                               argument.type == Type::Matrix ||
                               (argument.is_mesh() && argument.mesh != MeshKind::Terrain);
      if (!keeps_shape) staging_.stretches[i].axes = axes;
      if (!stays_apart) staging_.stretches[i].offset = axes;
    }
  }

  const Query& query_;
  const Extremes& extremes_;
  Random& random_;
  Staging staging_;
};

}  // namespace

Staging staging_for(const Query& query, Family family, const Extremes& extremes, Random& random) {
  return Stager(query, extremes, random).stage(family);
}

}  // namespace plumb::hunt
