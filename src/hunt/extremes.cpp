#include "hunt/extremes.h"

#include <algorithm>

#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

/// How many lengths a usual formula may multiply: it squares a product of independent ones.
int degree_of(const Query& query) {
  // The quadratic for a line and a cylinder, which an edge is to a moving ball, has a discriminant of
  // degree 8.
  const auto has_axis = [](Type type) {
    return type == Type::Cylinder || type == Type::Cone || (is_rounded(type) && !is_ball(type));
  };
  const auto has_no_edge = [](Type type) { return is_ball(type) || type == Type::Plane || is_simple(type); };
  if (std::ranges::any_of(query.arguments, has_axis, &Argument::type) ||
      (query.traits.id == Fn::Sweep && !std::ranges::all_of(query.arguments, has_no_edge, &Argument::type)))
    return 8;
  constexpr int kHighest = 6;  // That of a squared triple product.
  if (query.has(Type::Mesh)) return kHighest;
  const auto lengths = std::ranges::count_if(query.inputs, is_length, &Input::part);
  return std::clamp(2 * (static_cast<int>(lengths) - (query.has(Part::Point) ? 1 : 0)), 2, kHighest);
}

}  // namespace

Extremes extremes_for(const Query& query) {
  if (!query.conventions.is_float) {
    return {.nudge{5, 14},
            .shallow{15, 32},
            .gap{15, 24},
            .ratio{5, 30},
            .thinness{5, 20},
            .distance{10, 30},
            .tiny{10, 40},
            .huge{10, 40},
            .short_direction{8, 40},
            .long_direction{8, 40}};
  }
  // A float's exponent reaches 126 either way, and a pose's own lengths are from about 2⁻² to 2⁴.
  const auto room = [](int degree) { return std::min(120 / degree, 32); };
  const int degree = degree_of(query);
  return {.nudge{3, 6},
          .shallow{7, 14},
          .gap{7, 13},
          .ratio{4, 13},
          .thinness{3, 9},
          .distance{7, 14},
          .tiny{6, room(degree) - 2},
          .huge{6, room(degree) - 4},
          .short_direction{6, room(4) - 2},
          .long_direction{6, room(4) - 6}};
}

}  // namespace plumb::hunt
