#include "interact/turning.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "explain/transform_drawing.h"
#include "figure/solids.h"
#include "interact/round_numbers.h"
#include "number/elementary.h"

namespace plumb {
namespace {

/// More would be a tangle, and each can still be typed.
constexpr std::ptrdiff_t kMaxRings = 18;

Value defined_value_at(const Scene& scene, const Site& site) {
  return scene.try_evaluate(expression_at(scene, site)).value_or(Value(Type::Number, Reason::OutOfDomain));
}

/// The inputs of a call, from that argument on. Empty unless all are inputs.
std::vector<Site> inputs_from(const Scene& scene, const Site& call, std::size_t first) {
  std::vector<Site> inputs;
  for (std::size_t i = first; i < expression_at(scene, call).parts.size(); ++i) {
    const std::optional<Site> input = input_behind(scene, call.part(i));
    if (!input || std::ranges::find(inputs, *input) != inputs.end()) return {};
    inputs.push_back(*input);
  }
  return inputs;
}

bool is_about_axis(const Scene& scene, const Site& call) {
  const Expr& expr = expression_at(scene, call);
  return expr.calls(Fn::Rotation) && expr.parts.size() == 2 &&
         is_scalar(defined_value_at(scene, call.part(1)).type);
}

geo::EulerOrder order_at(const Scene& scene, const Site& call) {
  return geo::euler_order(defined_value_at(scene, call.part(0)).text()).value_or(geo::EulerOrder{});
}

Handle ring(std::size_t object, Site input, const dvec3& centre, const Vec& axis, std::size_t hue) {
  return {Handle::Kind::Ring,         object, {std::move(input)}, centre, dvec3(0), {}, centre,
          direction_of(to_glm(axis)), hue};
}

/// Each angle turns about its own axis, as carried by the turns that are outside it.
void add_gimbal(const Scene& scene, const Site& call, std::size_t object, const dvec3& centre,
                std::vector<Handle>& handles) {
  const geo::EulerOrder order = order_at(scene, call);
  geo::Rotation outer;
  for (std::size_t depth = 0; depth < 3; ++depth) {
    const std::size_t i = order.is_intrinsic ? depth : 2 - depth;
    const Vec axis = geo::unit_axis<Number>(order.axes[i]);
    if (const std::optional<Site> input = input_behind(scene, call.part(i + 1))) {
      handles.push_back(ring(object, *input, centre, outer.axes * axis, order.axes[i]));
      handles.back().ring_size = 1.16 - 0.16 * static_cast<double>(depth);
    }
    outer = outer * *geo::rotation_about(axis, defined_value_at(scene, call.part(i + 1)).number());
  }
}

Number to_places(const Number& number, std::optional<int> places) {
  if (places) return nearest_multiple(to_double(number), std::pow(10.0, -*places));
  return sign(number) == 0 ? 0 : number;
}

void set_angle(Scene& scene, const Site& input, const Number& angle, std::optional<int> places) {
  const Number degrees = to_degrees(angle);
  const Number kept = to_places(degrees, places ? std::optional(*places - 2) : std::nullopt);
  write_number(scene, input, source_text(kept.rational() != nullptr ? kept : to_places(kept, 13)) + "°");
}

}  // namespace

void add_rings(const Scene& scene, const Site& rotation, std::size_t object, const dvec3& centre,
               std::vector<Handle>& handles) {
  const Value value = defined_value_at(scene, rotation);
  if (value.type != Type::Rotation || !value.is_defined() ||
      std::ranges::count(handles, Handle::Kind::Ring, &Handle::kind) >= kMaxRings)
    return;
  const Expr& expr = expression_at(scene, rotation);
  if (expr.calls(Fn::Euler)) {
    add_gimbal(scene, rotation, object, centre, handles);
    return;
  }
  const std::optional<Site> angle =
      is_about_axis(scene, rotation) ? input_behind(scene, rotation.part(1)) : std::nullopt;
  if (angle && (angle->object != rotation.object || !is_rotation_input(scene, rotation))) {
    handles.push_back(ring(object, *angle, centre, defined_value_at(scene, rotation.part(0)).vec(), 3));
  } else if (is_rotation_input(scene, rotation)) {
    for (std::size_t i = 0; i < 3; ++i)
      handles.push_back(ring(object, rotation, centre, value.rotation().axes[i], i));
  }
}

std::vector<dvec3> ring_of(const Handle& handle, const Lens& lens, double scale) {
  constexpr double kRadiusInPixels = 58;
  return circle(handle.centre, handle.axis,
                handle.ring_size * kRadiusInPixels * scale * lens.pixel_size(handle.centre), 48);
}

Figure ring_marks(const std::vector<Handle>& handles, const Handle* active, const Lens& lens, double scale) {
  Figure figure;
  for (const Handle& handle : handles) {
    if (handle.kind != Handle::Kind::Ring || !lens.pixel_of(handle.centre)) continue;
    const bool is_active = active != nullptr && active->kind == handle.kind &&
                           active->inputs == handle.inputs && active->component == handle.component;
    const Ink ink{handle.component < 3 ? kTurnedAxisHues[handle.component] : Hue::Blue, {}};
    figure.paths.push_back({ring_of(handle, lens, scale), ink, is_active ? 3.6F : 1.5F, is_active ? 1 : 0.45F,
                            false, false, Path::Layer::Ground});
    if (is_active) figure.dots.push_back({active->at, ink, Dot::Kind::SmallHandle});
  }
  return figure;
}

void turn_ring(Scene& scene, const Handle& ring, const Value& held, double angle, int step) {
  const double degrees = angle * 180 / std::numbers::pi;
  const auto whole_steps = [&](double amount) { return step * nearest_multiple(amount / step, 1); };
  if (is_scalar(held.type)) {
    const Number wanted = from_degrees(whole_steps(to_double(to_degrees(held.number())) + degrees));
    set_number(scene, ring.inputs[0], within_range(scene, ring.inputs[0], wanted));
    return;
  }
  const SignAudit unreported;
  const geo::Rotation turn =
      *geo::rotation_about(geo::unit_axis<Number>(ring.component), from_degrees(whole_steps(degrees)));
  set_rotation(scene, ring.inputs[0], held.rotation() * turn, 4);
}

bool is_rotation_input(const Scene& scene, const Site& site) {
  const Expr& expr = expression_at(scene, site);
  if (expr.calls(Fn::Euler)) return !inputs_from(scene, site, 1).empty();
  const bool is_quaternion = (expr.calls(Fn::QuatXyzw) || expr.calls(Fn::QuatWxyz)) && expr.parts.size() == 4;
  return (is_quaternion || is_about_axis(scene, site)) && !inputs_from(scene, site, 0).empty();
}

void set_rotation(Scene& scene, const Site& site, const geo::Rotation& rotation, std::optional<int> places) {
  const SignAudit unreported;
  const Fn form = expression_at(scene, site).traits().id;
  const std::vector<Site> inputs = inputs_from(scene, site, form == Fn::Euler ? 1 : 0);
  if (inputs.empty()) return;
  if (form == Fn::Euler) {
    const std::array<Number, 3> angles = geo::euler_angles(rotation, order_at(scene, site)).angles;
    for (std::size_t i = 0; i < 3; ++i) set_angle(scene, inputs[i], angles[i], places);
  } else if (form == Fn::Rotation) {
    const geo::Answer<Vec> axis = geo::axis_of(rotation);
    // An axis that it has already is left as it was written.
    const Value old = input_value(scene, inputs[0]);
    const bool is_kept =
        !axis || (old.is_defined() && !is_zero(old.vec()) && is_zero(cross(old.vec(), *axis)));
    const int sense = is_kept && axis ? sign(dot(old.vec(), *axis)) : 1;
    if (!is_kept)
      set_coordinates(scene, inputs[0],
                      {to_places(axis->x, places), to_places(axis->y, places), to_places(axis->z, places)});
    set_angle(scene, inputs[1], sense * geo::angle_of(rotation), places);
  } else {
    const auto [w, v] = geo::normalised(geo::quaternion_of(rotation));
    const std::array parts =
        form == Fn::QuatXyzw ? std::array{v.x, v.y, v.z, w} : std::array{w, v.x, v.y, v.z};
    // Zeros are written last, so that it is never the zero quaternion on the way.
    for (const bool is_nought : {false, true}) {
      for (std::size_t i = 0; i < 4; ++i) {
        if (const Number part = to_places(parts[i], places); (sign(part) == 0) == is_nought)
          set_number(scene, inputs[i], part);
      }
    }
  }
}

}  // namespace plumb
