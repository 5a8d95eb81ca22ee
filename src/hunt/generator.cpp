#include "hunt/generator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>

#include "hunt/poses.h"
#include "text/language.h"

namespace plumb::hunt {
namespace {

constexpr std::array<std::pair<Family, std::string_view>, kFamilyCount> kFamilies{{
    {Family::Ordinary, phrase_as("case", "ordinary")},
    {Family::AxisAligned, phrase_as("case", "axis-aligned")},
    {Family::Parallel, phrase_as("case", "parallel")},
    {Family::NearlyParallel, phrase_as("case", "nearly parallel")},
    {Family::Touching, phrase_as("case", "touching")},
    {Family::NearlyTouching, phrase_as("case", "nearly touching")},
    {Family::OnAnEdge, phrase_as("case", "edge or vertex")},
    {Family::Collapsed, phrase_as("case", "collapsed")},
    {Family::Tiny, phrase_as("case", "tiny")},
    {Family::FarAway, phrase_as("case", "far away")},
}};

/// Powers of two, which keep the products in a usual formula clear of underflow and overflow.
struct Range {
  int min;
  int max;
};
struct Extremes {
  Range nudge;
  Range tiny;
  Range distance;
};
constexpr Extremes kOfDouble{{5, 14}, {10, 40}, {10, 30}};
constexpr Extremes kOfFloat{{3, 6}, {6, 13}, {7, 14}};

class Generator {
 public:
  Generator(const Query& query, Random& random)
      : query_(query), random_(random), extremes_(query.conventions.is_float ? kOfFloat : kOfDouble) {}

  Case make(Family family) {
    const Pose pose = pose_for(family);
    const bool rough = is_rough(pose);
    numbers_ = posed(query_, pose, rough, random_);
    if (family == Family::NearlyParallel || family == Family::NearlyTouching) nudge(family);
    if (pose != Pose::Aligned && !query_.has(Type::Box)) turn(rough);
    if (!query_.conventions.is_flat && query_.conventions.up == Up::Z) {
      change({Part::Point, Part::Vector, Part::Imaginary},
             [](const Triple& v) { return Triple{v.x, -v.z, v.y}; });
      change({Part::Extents}, [](const Triple& v) { return Triple{v.x, v.z, v.y}; });
    }
    if (!random_.one_in(4)) move(1);
    if (family == Family::Tiny) scale(1 / power_in(extremes_.tiny), {Part::Angle});
    if (family == Family::FarAway) send_far();
    if (!query_.conventions.in_degrees)
      change({Part::Angle}, [](const Triple& angle) { return std::numbers::pi * (angle / 180.0); });
    order_boxes();
    make_representable(query_, numbers_);
    return numbers_;
  }

 private:
  Pose pose_for(Family family) {
    switch (family) {
      case Family::Ordinary: return Pose::Loose;
      case Family::AxisAligned: return Pose::Aligned;
      case Family::Parallel:
      case Family::NearlyParallel: return Pose::Parallel;
      case Family::Touching: return Pose::Touching;
      case Family::NearlyTouching: return random_.one_in(2) ? Pose::Touching : Pose::OnAnEdge;
      case Family::OnAnEdge: return Pose::OnAnEdge;
      case Family::Collapsed: return Pose::Collapsed;
      default: return random_.one_in(2) ? Pose::Loose : static_cast<Pose>(random_.whole(1, 4));
    }
  }

  /// Rounding would leave shapes parallel or collapsed to all but the last bit, where even a careful formula
  /// divides noise by noise. The same goes for a vector and the line through two points.
  bool is_rough(Pose pose) {
    const bool has_shapes = query_.inputs.size() > query_.arguments.size();
    const bool has_lines = has_shapes || (query_.has(Type::Point) && query_.has(Type::Vector));
    return pose != Pose::Collapsed && (pose != Pose::Parallel || !has_lines) && random_.one_in(2);
  }

  double power_in(Range range) { return std::ldexp(1.0, random_.whole(range.min, range.max)); }

  template <class Change>
  void change(std::initializer_list<Part> parts, const Change& how) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      if (std::ranges::count(parts, query_.inputs[i].part) > 0) numbers_[i] = how(numbers_[i]);
    }
  }

  void scale(double factor, std::initializer_list<Part> besides_lengths = {}) {
    const auto scaled = [&](const Triple& v) { return factor * v; };
    change({Part::Point, Part::Vector, Part::Radius, Part::Extents}, scaled);
    change(besides_lengths, scaled);
  }

  /// Tilts one direction, or lifts one point, a little.
  void nudge(Family family) {
    const bool has_turn = std::ranges::count(query_.inputs, Part::Imaginary, &Input::part) > 0;
    const Part tilted = has_turn ? Part::Imaginary : Part::Vector;
    const Part liked = family == Family::NearlyParallel ? tilted : Part::Point;
    int i = 0;
    for (int attempt = 0; attempt < 8; ++attempt) {
      i = random_.whole(0, static_cast<int>(numbers_.size()) - 1);
      if (query_.inputs[i].part == liked) break;
    }
    const double sign = random_.sign();
    const double step = sign / power_in(extremes_.nudge);
    numbers_[i][random_.whole(0, static_cast<int>(query_.size_of(query_.inputs[i].part)) - 1)] += step;
  }

  /// By a quaternion of whole numbers, whose matrix is whole too and stretches every length by a whole
  /// number. So what was parallel or touching still is, exactly.
  void turn(bool rough) {
    const auto part = [&](bool is_used) { return is_used ? random_.whole(-2, 2) : 0.0; };
    const bool is_flat = query_.conventions.is_flat;
    const bool tilts = !is_flat && random_.one_in(2);
    const double w = random_.whole(1, 3);
    const Triple axis{part(tilts), part(!is_flat), part(tilts || is_flat)};
    // A level face would become a wall to all but the last bit.
    if (rough && w * w - dot(axis, axis) + 2 * axis.y * axis.y == 0) return;
    const double stretch = w * w + dot(axis, axis);
    change({Part::Point, Part::Vector}, [&](const Triple& v) {
      return (w * w - dot(axis, axis)) * v + 2 * dot(axis, v) * axis + 2 * w * cross(axis, v);
    });
    change({Part::Radius, Part::Extents}, [&](const Triple& size) { return stretch * size; });
    // A box turns with the rest. A rotation that stands alone is left, so that it keeps its special angles.
    for (const Argument& argument : query_.arguments) {
      if (argument.type != Type::OrientedBox) continue;
      Triple& u = numbers_[argument.end_input - 2];
      double& real = numbers_[argument.end_input - 1].x;
      std::tie(u, real) = std::pair(w * u + real * axis + cross(axis, u), w * real - dot(axis, u));
    }
    scale(std::ldexp(1.0, -std::ilogb(stretch)));
  }

  void move(double unit) {
    const auto step = [&] { return unit * random_.whole(-3, 3); };
    const Triple by{step(), step(), step()};
    change({Part::Point}, [&](const Triple& point) { return point + by; });
  }

  /// Vectors have no place, so they grow instead, and angles gain whole turns.
  void send_far() {
    const double distance = power_in(extremes_.distance);
    if (std::ranges::count(query_.inputs, Part::Point, &Input::part) > 0) {
      move(distance);
    } else {
      scale(distance);
    }
    change({Part::Angle},
           [&](const Triple& angle) { return angle + Triple{360.0 * random_.whole(-3, 3), 0, 0}; });
  }

  void order_boxes() {
    for (const Argument& argument : query_.arguments) {
      if (argument.type != Type::Box) continue;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        double& min = numbers_[argument.first_input][axis];
        double& max = numbers_[argument.first_input + 1][axis];
        if (min > max) std::swap(min, max);
      }
    }
  }

  const Query& query_;
  Random& random_;
  Extremes extremes_;
  Case numbers_;
};

}  // namespace

std::string name_of(Family family) {
  return tr_as("case", kFamilies[static_cast<std::size_t>(family)].second);
}

Family family_of(std::uint64_t index) { return kFamilies[index % kFamilyCount].first; }

Case generate(const Query& query, std::uint64_t seed, std::uint64_t index) {
  Random random(seed, index);
  for (;;) {
    Case numbers = Generator(query, random).make(family_of(index));
    if (is_well_formed(query, numbers)) return numbers;
  }
}

}  // namespace plumb::hunt
