#include "hunt/conditions.h"

#include <algorithm>

#include "hunt/proportions.h"

namespace plumb::hunt {
namespace {

/// A ratio of two lengths that an ordinary case all but never has.
constexpr double kOutOfProportion = 32;
/// An ordinary case has lengths of about this, and its vectors are seldom 1 long.
constexpr double kOrdinarySize = 2;

bool is_small(double size) { return size * kOutOfProportion < kOrdinarySize; }
bool is_large(double size) { return size > kOutOfProportion * kOrdinarySize; }

}  // namespace

Condition Conditions::first() const {
  std::size_t i = 0;
  while (i < bits_.size() && !bits_[i]) ++i;
  return static_cast<Condition>(i);
}

Conditions conditions_of(const Query& query, const Case& numbers) {
  const Proportions sizes = proportions_of(query, numbers);
  const auto has_direction = [&](bool (*fits)(double)) {
    return std::ranges::any_of(free_directions(query),
                               [&](std::size_t i) { return fits(largest(numbers[i])); });
  };
  double least_sine = 1;
  for (const double sine : sizes.sines) least_sine = std::min(least_sine, sine);
  for (const double sine : sizes.sines_to_faces) least_sine = std::min(least_sine, sine);
  Conditions found;
  found.set(Condition::NegativeZero, std::ranges::any_of(numbers, [](const Triple& v) {
              return is_negative_zero(v.x) || is_negative_zero(v.y) || is_negative_zero(v.z);
            }));
  found.set(Condition::FarAway, sizes.diameter > 0 && sizes.extent > kOutOfProportion * sizes.diameter);
  found.set(Condition::Small, is_small(sizes.unit()) || has_direction(is_small));
  found.set(Condition::Large, is_large(sizes.diameter) || has_direction(is_large));
  found.set(Condition::Collapsed, sizes.is_collapsed);
  found.set(Condition::LongRange, sizes.longest > 0 && sizes.diameter > kOutOfProportion * sizes.longest);
  found.set(Condition::MixedScales, sizes.longest > kOutOfProportion * sizes.thinness * sizes.shortest);
  found.set(Condition::Thin, sizes.thinness > kOutOfProportion);
  found.set(Condition::Parallel, least_sine == 0);
  found.set(Condition::Shallow, least_sine * kOutOfProportion < 1);
  found.set(Condition::AxisAligned, sizes.has_zero_component);
  return found;
}

Case without(Condition condition, const Query& query, Case numbers) {
  if (condition == Condition::NegativeZero) {
    clear_negative_zeros(numbers);
  } else if (condition == Condition::FarAway) {
    std::size_t first = 0;
    while (query.part(first) != Part::Point) ++first;
    move_points(query, numbers, -numbers[first]);
  } else {
    const Proportions sizes = proportions_of(query, numbers);
    const double size = condition == Condition::Small ? sizes.unit() : sizes.diameter;
    if (condition == Condition::Small ? is_small(size) : is_large(size))
      scale_lengths(query, numbers, power_towards({size, 0, 0}, kOrdinarySize));
    for (const std::size_t i : free_directions(query))
      numbers[i] = power_towards(numbers[i], kOrdinarySize) * numbers[i];
  }
  make_representable(query, numbers);
  return numbers;
}

Case jiggled(const Query& query, Case numbers, Random& random) {
  constexpr double kShare = 0.125;
  const double unit = proportions_of(query, numbers).unit();
  const auto noise = [&](double size) {
    return kShare * size * Triple{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
  };
  for (const Argument& argument : query.arguments) {
    const Layout layout = layout_of(query, numbers, argument);
    const Triple shift = noise(unit);
    for (std::size_t i = layout.first; i < layout.end; ++i) {
      const Part part = query.part(i);
      Triple& v = numbers[i];
      if (argument.type == Type::Polygon) {  // It has to stay flat.
        v = v + shift;
      } else if (part == Part::Radius || part == Part::Extents) {
        const Triple size = v + noise(unit);
        v = {std::abs(size.x), std::abs(size.y), std::abs(size.z)};
      } else if (part == Part::Vector && largest(v) > 0) {
        v = v + noise(largest(v));
      } else {
        const double usual = part == Part::Angle && query.conventions.in_degrees ? 60 : 1;
        v = v + noise(is_length(part) ? unit : usual);
      }
    }
  }
  order_box_corners(query, numbers);
  make_representable(query, numbers);
  return numbers;
}

}  // namespace plumb::hunt
