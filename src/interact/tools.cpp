#include "interact/tools.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/shape_drawing.h"
#include "figure/solids.h"
#include "interact/placing.h"
#include "interact/round_numbers.h"
#include "interact/snap.h"
#include "scene/edit/names.h"
#include "scene/edit/restructure.h"
#include "text/language.h"

namespace plumb {
namespace {

/// The value under the mouse, if it is a point or something that a point can be put on.
const Value* target_of(const Scene& scene, const Aim& aim) {
  if (!aim.object || *aim.object >= scene.objects().size()) return nullptr;
  const std::optional<Value>& value = scene.objects()[*aim.object].value;
  return value && value->is_defined() && has_place(value->type) ? &*value : nullptr;
}

struct Spot {
  Vec at;
  std::optional<std::size_t> object;  ///< The point that it is, or the shape that it is on.
  bool exists = false;
};

double step_at(const Lens& lens, const dvec3& point, bool snap) {
  return snap ? snap_step(lens.camera()) : round_step(5 * lens.pixel_size(point));
}

Spot spot_at(const Scene& scene, const Lens& lens, const Aim& aim) {
  const Value* target = target_of(scene, aim);
  if (target != nullptr && target->type == Type::Point) return {target->vec(), aim.object, true};
  const std::optional<dvec3> on_shape =
      target != nullptr ? point_under(*target, lens, aim.pixel) : std::nullopt;
  const dvec3 point = on_shape ? *on_shape : free_point_under(lens, aim.pixel);
  return {rounded_to(point, step_at(lens, point, aim.snap)), on_shape ? aim.object : std::nullopt};
}

}  // namespace

std::span<const Tool> tools() {
  static const std::vector<Tool> kTools = [] {
    std::vector<Tool> all{{phrase("Point"), "", "", 1, 'p'}, {phrase("Vector"), "vector", "v", 2, 'v'}};
    for (const ShapeKind& kind : shape_kinds()) {
      const auto& [label, key, points, stem] = kind.tool;
      if (!label.empty()) all.push_back({label, name_of(kind.type), stem, points, key, &kind});
    }
    return all;
  }();
  return kTools;
}

std::vector<dvec3> Construction::places(const Scene& scene) const {
  std::vector<dvec3> places;
  for (const std::string& name : points_) {
    const std::optional<std::size_t> object = scene.find(name);
    if (const Value* value = target_of(scene, {{}, object}); value != nullptr && value->type == Type::Point)
      places.push_back(to_glm(value->vec()));
  }
  return places;
}

/// The line of sight's distance from the centre or the axis, so that the outline passes under the mouse.
Number Construction::radius_at(const Scene& scene, const Lens& lens, const Aim& aim) const {
  const std::vector<dvec3> ends = places(scene);
  if (ends.empty()) return 1;
  const SightLine sight = lens.sight(aim.pixel);
  const dvec3 offset = ends.front() - sight.origin;
  const dvec3 sideways = glm::cross(direction_of(ends.back() - ends.front()), sight.direction);
  const double radius = glm::length(sideways) > 0.2 ? std::abs(glm::dot(offset, direction_of(sideways)))
                                                    : glm::length(glm::cross(offset, sight.direction));
  const double step = step_at(lens, ends.front(), aim.snap);
  return nearest_multiple(std::max(radius, 2 * step), step);
}

std::optional<std::string> Construction::click(Scene& scene, const Lens& lens, const Aim& aim) {
  std::string radius;
  if (wants_radius()) {
    radius =
        fmt::format(fmt::runtime(tool_->is_box() ? R"(, <{0}, {0}, {0}>, euler("ZYX", 0°, 0°, 0°))" : ", {}"),
                    source_text(radius_at(scene, lens, aim)));
  } else {
    const Spot spot = spot_at(scene, lens, aim);
    std::string name = spot.object ? ensure_named(scene, *spot.object) : "";
    if (!spot.exists) {
      const std::string place = point_text(spot.at);
      const std::string definition = spot.object ? fmt::format("on({}, {})", name, place) : place;
      name = FreshNames(scene).for_point();
      scene.append_line(name + " = " + definition);
    }
    if (std::ranges::find(points_, name) == points_.end())
      points_.push_back(name);  // A double click counts once.
    if (tool_->function.empty()) return name;
    if (!wants_radius() || tool_->has_radius()) return std::nullopt;
  }
  std::string arguments;
  for (const std::string& point : points_) arguments += (arguments.empty() ? "" : ", ") + point;
  std::string name = FreshNames(scene).like(std::string(tool_->stem));
  scene.append_line(fmt::format("{} = {}({}{})", name, tool_->function, arguments, radius));
  scene.take_literally(scene.line_count() - 1);
  return name;
}

Figure Construction::preview(const Scene& scene, const Lens& lens, const Aim& aim) const {
  constexpr Ink kInk{Hue::Blue, {}};
  Figure figure;
  std::vector<dvec3> points = places(scene);
  if (wants_radius() && !points.empty()) {
    const double radius = to_double(radius_at(scene, lens, aim));
    if (tool_->is_box()) {
      static const Appearance kOutline;
      const auto corner = [&](double sense) {
        return geo::from_doubles(from_glm(points[0] + sense * radius));
      };
      draw_shape(geo::Box<Number>{corner(-1), corner(1)}, {kInk, &kOutline, {}}, {}, figure);
      return figure;
    }
    const bool is_flat_capped = !is_rounded(tool_->shape->type);
    figure.surfaces.push_back({(is_flat_capped ? barrel : capsule)(points.front(), points.back(), radius),
                               kInk, 0.2F, 1, false, true});
    return figure;
  }
  points.push_back(to_glm(spot_at(scene, lens, aim).at));
  figure.dots.push_back({points.back(), kInk, Dot::Kind::SmallHandle, true});
  if (points.size() == 3) {
    figure.surfaces.push_back({polygon(points, false), kInk, 0.12F, 1, false});
    points = {points[0], points[1], points[2], points[0]};
  }
  if (points.size() > 1) figure.paths.push_back({points, kInk, 1.8F, 0.8F, true, tool_->shape == nullptr});
  return figure;
}

std::string Construction::prompt(const Scene& scene, const Aim& aim) const {
  const std::string name = tr(tool_->name);
  if (wants_radius())
    return tr(tool_->is_box() ? phrase("{}: click to set the size") : phrase("{}: click to set the radius"),
              name);
  std::string text =
      tool_->has_radius() ? tr("{}: click the centre", name) : tr("{}: click to place it", name);
  if (tool_->points > 1) text = tr("{}: click point {} of {}", name, points_.size() + 1, tool_->points);
  const Value* target = target_of(scene, aim);
  if (target == nullptr || !aim.object) return text;
  return tr(target->type == Type::Point ? phrase("{}, at {}") : phrase("{}, on {}"), text,
            scene.objects()[*aim.object].name);
}

}  // namespace plumb
