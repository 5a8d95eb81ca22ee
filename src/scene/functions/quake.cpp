#include "geometry/queries/heading.h"
#include "number/elementary.h"
#include "scene/functions/entry.h"

namespace plumb {
namespace {

geo::Basis<Number> basis(const Call& c) {
  return geo::basis(c.number(0), c.number(1), c.arguments.size() > 2 ? c.number(2) : Number(0), c.up);
}

}  // namespace

std::vector<Entry> quake_entries() {
  return {
      {"forward(pitch: angle, yaw: angle) -> vector",
       "The direction of view. Positive pitch looks down, and with right-handed axes, positive yaw turns "
       "left.",
       [](const Call& c) -> Outcome { return basis(c).forward; }},
      {"rightward(pitch: angle, yaw: angle, roll: angle) -> vector",
       "The viewer's right, with right-handed axes. Positive roll lowers it.",
       [](const Call& c) -> Outcome { return basis(c).right; }},
      {"upward(pitch: angle, yaw: angle, roll: angle) -> vector", "The viewer's up.",
       [](const Call& c) -> Outcome { return basis(c).up; }},
      {"yaw(v: vector) -> angle",
       "Above −180° and up to 180°. Straight up or down has none.",
       [](const Call& c) -> Outcome { return geo::yaw(c.vec(0), c.up); },
       {.id = Fn::Yaw, .wraps = true}},
      {"pitch(v: vector) -> angle",
       "From −90° (straight up) to 90°.",
       [](const Call& c) -> Outcome { return geo::pitch(c.vec(0), c.up); },
       {.id = Fn::Pitch}},
      {"VectorCompare(a: vector, b: vector) -> boolean",
       "Equality, with no tolerance.",
       values_equal,
       {.compares = true}},
      {"VectorNormalize(v: vector) -> vector",
       "The unit vector. Undefined for zero, where C returns a length of 0.", unit_vector},
      {"VectorNormalize2(v: vector) -> vector", "The same.", unit_vector},
      {"VectorMA(a: point|vector, s: number, b: vector) -> same", "`a + s·b`.",
       [](const Call& c) -> Outcome { return c.vec(0) + c.number(1) * c.vec(2); }},
      {"DotProduct(a: vector, b: vector) -> number",
       "`a · b`.",
       dot_product,
       {.id = Fn::Dot, .sign_matters = true}},
      {"CrossProduct(a: vector, b: vector) -> vector", "`a × b`.", cross_product, {.id = Fn::Cross}},
      {"VectorAdd(a: point|vector, b: vector) -> same", "`a + b`.", vector_sum},
      {"VectorSubtract(a: vector, b: vector) -> vector", "`a - b`.", vector_difference},
      {"VectorCopy(a: point|vector) -> same", "`a`.", [](const Call& c) -> Outcome { return c.vec(0); }},
      {"VectorLength(v: vector) -> number", "`|v|`.", vector_length, {.id = Fn::Length}},
      {"VectorInverse(v: vector) -> vector", "`-v`.", vector_negation},
      {"VectorNegate(v: vector) -> vector", "`-v`.", vector_negation},
      {"VectorScale(v: vector, s: number) -> vector", "`s·v`.",
       [](const Call& c) -> Outcome { return c.number(1) * c.vec(0); }},
      {"VectorClear() -> vector", "`<0, 0, 0>`.", [](const Call& /*call*/) -> Outcome { return Vec{}; }},
      {"VectorSet(x: number, y: number, z: number) -> vector", "`<x, y, z>`.",
       [](const Call& c) -> Outcome { return Vec{c.number(0), c.number(1), c.number(2)}; }},
  };
}

}  // namespace plumb
