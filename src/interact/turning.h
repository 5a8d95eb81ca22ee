#pragma once

#include "interact/handles.h"

// The three rings that turn a rotation.

namespace plumb {

/// The rings of the rotation at that site, about that point. Euler angles get a gimbal, with a ring for each
/// angle that is an input, and so does an angle with a name of its own. Any other rotation that is written in
/// plain numbers gets a ring round each of its turned axes.
void add_rings(const Scene& scene, const Site& rotation, std::size_t object, const dvec3& centre,
               std::vector<Handle>& handles);

/// As it is drawn: a closed ring, whose size on the screen is fixed.
std::vector<dvec3> ring_of(const Handle& handle, const Lens& lens, double scale);
/// Faint, with the one that is pointed at, if any, in bold.
Figure ring_marks(const std::vector<Handle>& handles, const Handle* active, const Lens& lens, double scale);

/// Rewrites a ring's input, which had the value `held`, as turned by that angle to the nearest multiple of
/// `step` degrees.
void turn_ring(Scene& scene, const Handle& ring, const Value& held, double angle, int step);

/// Whether the site is a call of `rotation`, `quat_xyzw`, `quat_wxyz` or `euler` whose numbers are all
/// inputs.
bool is_rotation_input(const Scene& scene, const Site& site);
/// Gives those inputs new numbers, and keeps the call's form. With `places`, they are rounded to that many,
/// and angles to two fewer.
void set_rotation(Scene& scene, const Site& site, const geo::Rotation& rotation,
                  std::optional<int> places = {});

}  // namespace plumb
