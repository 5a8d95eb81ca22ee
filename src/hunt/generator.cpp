#include "hunt/generator.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "hunt/exact_answer.h"
#include "hunt/proportions.h"
#include "hunt/staging.h"

namespace plumb::hunt {
namespace {

class Generator {
 public:
  Generator(const Query& query, Random& random)
      : query_(query), random_(random), extremes_(extremes_for(query)) {}

  Case make(Family family) {
    const Staging staging = staging_for(query_, family, extremes_, random_);
    numbers_ = posed(query_, staging, random_);
    disturb(family, staging.pose);
    const bool keeps_axes = staging.pose == Pose::Aligned || family == Family::Ties ||
                            query_.has(Type::Box) || (family == Family::NegativeZero && !random_.one_in(4));
    if (!keeps_axes) turn(staging.is_rough);
    permute_axes();
    if (!random_.one_in(family == Family::NegativeZero ? 2 : 4)) move(1);
    resize(family, staging);
    if (!query_.conventions.in_degrees)
      change({Part::Angle}, [](const Triple& angle) { return std::numbers::pi * (angle / 180.0); });
    order_box_corners(query_, numbers_);
    make_representable(query_, numbers_);
    if (family == Family::NearMiss) slide_to_boundary();
    clear_negative_zeros(numbers_);
    if (family == Family::NegativeZero) negate_zeros();
    return numbers_;
  }

 private:
  /// While the case is still about the origin, with y up.
  void disturb(Family family, Pose pose) {
    const Part tilted = query_.has(Part::Imaginary) ? Part::Imaginary : Part::Vector;
    if (family == Family::NearlyParallel) nudge(tilted, extremes_.nudge);
    if (family == Family::Shallow && pose == Pose::Parallel) nudge(tilted, extremes_.shallow);
    if (family == Family::NearlyTouching) nudge(Part::Point, extremes_.nudge);
    if (family == Family::BarelyTouching) nudge(Part::Point, extremes_.gap);
    // A fixed epsilon may be far below a tiny case's size, and still be above its gaps and angles.
    if (family == Family::Tiny && pose != Pose::Loose && random_.one_in(2))
      nudge(pose == Pose::Parallel ? tilted : Part::Point, {extremes_.nudge.min, extremes_.gap.max});
    if (family == Family::Ties) put_on_lattice();
  }

  void resize(Family family, const Staging& staging) {
    if (family == Family::Tiny) {
      const double factor = 1 / extremes_.tiny.draw(random_);
      scale_lengths(query_, numbers_, factor);
      change({Part::Angle}, [&](const Triple& angle) { return factor * angle; });
    }
    if (family == Family::Huge) scale_lengths(query_, numbers_, extremes_.huge.draw(random_));
    if (family == Family::FarAway) send_far();
    if (family == Family::DirectionLength) resize_direction(staging.pose);
    if (family != Family::MixedScales && family != Family::LongRange) return;
    // Either the large or the small may be about 1, or neither. So may a long ray's direction.
    const int span = std::ilogb(std::max(proportions_of(query_, numbers_).diameter / 4, 1.0));
    scale_lengths(query_, numbers_, std::ldexp(1.0, -span * random_.whole(0, 2) / 2));
    for (const std::size_t i : free_directions(query_)) {
      if (random_.one_in(2)) numbers_[i] = power_towards(numbers_[i], 1) * numbers_[i];
    }
  }

  template <class Change>
  void change(std::initializer_list<Part> parts, const Change& how) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      if (std::ranges::count(parts, query_.part(i)) > 0) numbers_[i] = how(numbers_[i]);
    }
  }

  /// The index of a triple, which is most likely of that part. Each argument has the same chance.
  std::size_t pick(Part liked) {
    std::size_t i = 0;
    for (int attempt = 0; attempt < 8; ++attempt) {
      const Layout layout =
          layout_of(query_, numbers_, query_.arguments[random_.index_below(query_.arguments.size())]);
      i = layout.first + random_.index_below(layout.end - layout.first);
      if (query_.part(i) == liked) break;
    }
    return i;
  }

  /// Tilts one direction, or lifts one point, a little.
  void nudge(Part liked, Powers fineness) {
    const std::size_t i = pick(liked);
    const double sign = random_.sign();
    const double step = sign / fineness.draw(random_);
    numbers_[i][random_.index_below(query_.size_of(query_.part(i)))] += step;
  }

  /// Among a few small whole numbers, coincidences of every kind are common. An argument may also repeat the
  /// one before it.
  void put_on_lattice() {
    const int reach = random_.whole(1, 2);
    const auto whole = [&] { return static_cast<double>(random_.whole(-reach, reach)); };
    const auto size = [&] { return random_.among({0.5, 1, 1, 2, 3}); };
    const Argument* before = nullptr;
    for (const Argument& argument : query_.arguments) {
      const bool repeats =
          before != nullptr && before->type == argument.type && !before->is_mesh() &&
          before->end_input - before->first_input == argument.end_input - argument.first_input &&
          random_.one_in(4);
      for (std::size_t i = argument.first_input; i < argument.end_input; ++i) {
        const Part part = query_.part(i);
        if (repeats) {
          numbers_[i] = numbers_[before->first_input + i - argument.first_input];
        } else if (part == Part::Radius || part == Part::Extents) {
          numbers_[i] = {size(), size(), size()};
        } else if (part != Part::Angle && argument.type != Type::Polygon && argument.type != Type::Mesh) {
          numbers_[i] = {whole(), whole(), whole()};
        }
      }
      before = &argument;
    }
  }

  /// By a quaternion of whole numbers, whose matrix is whole too and stretches every length by a whole
  /// number. So what was parallel or touching still is, exactly.
  void turn(bool rough) {
    const auto part = [&](bool is_used) { return is_used ? random_.whole(-2, 2) : 0.0; };
    const bool is_flat = query_.conventions.is_flat;
    const bool tilts = !is_flat && !query_.has(MeshKind::Terrain) && random_.one_in(2);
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
    scale_lengths(query_, numbers_, std::ldexp(1.0, -std::ilogb(stretch)));
  }

  /// Gives each axis each role in the pose, but keeps up as it is for a query on heights.
  void permute_axes() {
    if (query_.conventions.is_flat) return;
    const auto cycled = [](const Triple& v) { return Triple{v.z, v.x, v.y}; };
    const bool minds_up = query_.traits.stands || query_.has(MeshKind::Terrain);
    for (int times = minds_up ? 0 : random_.whole(0, 2); times > 0; --times)
      change({Part::Point, Part::Vector, Part::Imaginary, Part::Extents}, cycled);
    if (!minds_up && random_.one_in(2))
      change({Part::Point, Part::Vector, Part::Imaginary},
             [](const Triple& v) { return Triple{-v.x, -v.y, v.z}; });
    if (query_.conventions.up == Up::Z) {
      change({Part::Point, Part::Vector, Part::Imaginary},
             [](const Triple& v) { return Triple{v.x, -v.z, v.y}; });
      change({Part::Extents}, [](const Triple& v) { return Triple{v.x, v.z, v.y}; });
    }
    // The same box, with its own axes in another order. The quaternion (1, 1, 1, 1) takes x to y, and y to z.
    for (const Argument& argument : query_.arguments) {
      for (int times = argument.type == Type::OrientedBox ? random_.whole(0, 5) : 0; times > 0; --times) {
        constexpr Triple kDiagonal{1, 1, 1};
        Triple& half = numbers_[argument.end_input - 3];
        Triple& u = numbers_[argument.end_input - 2];
        double& real = numbers_[argument.end_input - 1].x;
        half = cycled(cycled(half));
        std::tie(u, real) = std::pair(u + real * kDiagonal + cross(u, kDiagonal), real - dot(u, kDiagonal));
      }
    }
  }

  void move(double unit) {
    const auto step = [&] { return unit * random_.whole(-3, 3); };
    move_points(query_, numbers_, {step(), step(), step()});
  }

  /// Vectors have no place, so they grow instead, and angles gain whole turns.
  void send_far() {
    const double distance = extremes_.distance.draw(random_);
    if (query_.has(Part::Point)) {
      move(distance);
    } else {
      scale_lengths(query_, numbers_, distance);
    }
    change({Part::Angle},
           [&](const Triple& angle) { return angle + Triple{360.0 * random_.whole(-3, 3), 0, 0}; });
  }

  /// One vector becomes very long or very short. Or they all become 1 long, or nearly so, unless that would
  /// leave them parallel to all but the last bit.
  void resize_direction(Pose pose) {
    if (pose != Pose::Parallel && pose != Pose::Touching && random_.one_in(2)) {
      const double sign = random_.among({-1, 0, 0, 1});
      const double length = 1 + sign / Powers{extremes_.nudge.min, extremes_.gap.max}.draw(random_);
      change({Part::Vector},
             [&](const Triple& v) { return largest(v) > 0 ? length * (v / length_of(v)) : v; });
      return;
    }
    const double factor = random_.one_in(2) ? extremes_.long_direction.draw(random_)
                                            : 1 / extremes_.short_direction.draw(random_);
    if (const std::size_t i = pick(Part::Vector); query_.part(i) == Part::Vector)
      numbers_[i] = factor * numbers_[i];
  }

  /// Slides one argument out of the others, and bisects to near where the kind of answer changes. Poses make
  /// only the contacts that are easy to write down, and this makes the rest.
  void slide_to_boundary() {
    const Argument& slid = query_.arguments[random_.index_below(query_.arguments.size())];
    const auto step = [&] { return random_.whole(-16, 16) / 2.0; };
    const Triple direction{step(), step(), step()};
    const Layout layout = layout_of(query_, numbers_, slid);
    const auto at = [&](double share) {
      Case numbers = numbers_;
      for (std::size_t i = layout.first; i < layout.end; ++i) {
        if (query_.part(i) == Part::Point) numbers[i] = numbers[i] + share * direction;
      }
      make_representable(query_, numbers);
      return numbers;
    };
    if (!query_.has(Part::Point) || !is_well_formed(query_, numbers_)) return;
    const std::string start = outcome_of(exact_answer(query_, numbers_));
    if (outcome_of(exact_answer(query_, at(1))) == start) return;
    double within = 0;
    double beyond = 1;
    for (int steps = random_.whole(5, 10); steps > 0; --steps) {
      const double middle = (within + beyond) / 2;
      (outcome_of(exact_answer(query_, at(middle))) == start ? within : beyond) = middle;
    }
    numbers_ = at(random_.one_in(2) ? within : beyond);
  }

  /// All of them, as negating a vector does, or some.
  void negate_zeros() {
    const int odds = random_.whole(1, 2);
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      const Part part = query_.part(i);
      if (part == Part::Radius || part == Part::Extents) continue;
      for (std::size_t axis = 0; axis < query_.size_of(part); ++axis) {
        if (numbers_[i][axis] == 0 && random_.one_in(odds)) numbers_[i][axis] = -0.0;
      }
    }
  }

  const Query& query_;
  Random& random_;
  Extremes extremes_;
  Case numbers_;
};

}  // namespace

Case generate(const Query& query, std::uint64_t seed, std::uint64_t index) {
  // With many arguments, some shape is all but sure to collapse in some poses.
  constexpr int kMaxAttempts = 200;
  Random random(seed, index);
  for (int attempt = 0;; ++attempt) {
    const Family family = attempt < kMaxAttempts ? family_of(index) : Family::Ordinary;
    Case numbers = Generator(query, random).make(family);
    if (is_well_formed(query, numbers) &&
        (family == Family::Collapsed || !proportions_of(query, numbers).is_collapsed))
      return numbers;
  }
}

}  // namespace plumb::hunt
