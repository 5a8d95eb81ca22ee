#include "interact/tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "explain/shape_drawing.h"
#include "figure/solids.h"
#include "interact/placing.h"
#include "interact/round_numbers.h"
#include "interact/snap.h"
#include "scene/edit/names.h"
#include "scene/edit/restructure.h"
#include "scene/functions/function_table.h"
#include "text/conventions.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr Ink kPreviewInk{Hue::Blue, {}};

}  // namespace

struct Construction::Spot {
  Vec at;
  std::optional<std::size_t> object;  ///< The point that it is, or the shape that it is on.
  bool exists = false;
  std::optional<std::array<std::size_t, 2>> ends{};  // NOLINT(readability-redundant-member-init): of its edge
};

bool Construction::wants_top() const {
  return tool_->top != Tool::Top::Free &&
         (tool_->has_open_base ? is_base_closed_ : points_.size() + 1 == tool_->points);
}

Vec Construction::top_at(const std::vector<dvec3>& base, const Scene& scene, const Lens& lens,
                         const Aim& aim) const {
  const dvec3 middle = std::accumulate(base.begin(), base.end(), dvec3(0)) / static_cast<double>(base.size());
  const dvec3 normal = base.size() > 2 ? glm::cross(base[1] - base[0], base[2] - base[0]) : dvec3(0);
  const dvec3 direction = normal != dvec3(0) ? direction_of(normal) : up_vector(scene.up());
  const dvec3 top =
      raised_to(tool_->top == Tool::Top::OverMiddle ? middle : base[0], direction, lens.sight(aim.pixel));
  const dvec3 up = up_vector(scene.up());
  if (const std::optional<Vec> tick = tick_under(lens, aim.pixel, up);
      tick && tool_->function == "tetrahedron")
    return *tick;
  Vec at = rounded_to(top, step_at(lens, top, aim.snap));
  if (tool_->function == "tetrahedron" && glm::abs(direction) == up) {
    const dvec3 over = to_glm(rounded_to(middle, snap_step(lens.camera())));
    at = rounded_to(over + glm::dot(top - over, up) * up, step_at(lens, top, aim.snap));
  }
  const std::size_t height = geo::axis_of(scene.up());
  if (const Number level = pulled(lens, top * up, aim.snap)[height];
      glm::abs(direction) == up && to_double(level) != glm::dot(base[0], up))
    at[height] = level;
  // Rounding must not tilt an upright prism or cone.
  const Value* first = target_of(scene, {{}, scene.find(points_[0])});
  const bool is_upright = first != nullptr && first->type == Type::Point &&
                          (tool_->top == Tool::Top::OverFirst || base.size() == 1);
  for (std::size_t axis = 0; axis < 3 && is_upright; ++axis) {
    if (direction[static_cast<int>(axis)] == 0 && first->vec()[axis].is_exact())
      at[axis] = first->vec()[axis];
  }
  return at;
}

Construction::Spot Construction::spot_at(const Scene& scene, const Lens& lens, const Aim& aim) const {
  const Value* target = target_of(scene, aim);
  if (target != nullptr && target->type == Type::Point) return {target->vec(), aim.object, true};
  if (const std::vector<dvec3> base = wants_top() ? places(scene) : std::vector<dvec3>(); !base.empty())
    return {top_at(base, scene, lens, aim), {}};
  if (const auto ends = target != nullptr ? ends_around(scene, lens, aim.pixel) : std::nullopt) {
    const auto end = [&](std::size_t i) { return target_of(scene, {{}, (*ends)[i]})->vec(); };
    return {(end(0) + end(1)) / Number(2), {}, false, ends};
  }
  const std::optional<dvec3> on_shape =
      target != nullptr ? point_under(*target, lens, aim.pixel) : std::nullopt;
  const dvec3 point = on_shape ? *on_shape : free_point_under(lens, aim.pixel);
  return {pulled(lens, point, aim.snap), on_shape ? aim.object : std::nullopt};
}

std::span<const Tool> tools() {
  static const std::vector<Tool> kTools = [] {
    std::vector<Tool> all{{phrase("Point"), "", "", 1, 'p'}, {phrase("Vector"), "vector", "v", 2, 'v'}};
    for (const ShapeKind& kind : shape_kinds()) {
      const auto& [label, key, points, stem] = kind.tool;
      if (!label.empty()) all.push_back({label, name_of(kind.type), stem, points, key, &kind});
      if (kind.type == Type::Cone) all.back().top = Tool::Top::OverFirst;
    }
    using enum Tool::Top;
    all.insert(all.end(), {{phrase("Tetrahedron"), "tetrahedron", "T", 4, 'd', nullptr, OverMiddle},
                           {phrase("Pyramid"), "pyramid", "K", 4, 'y', nullptr, OverMiddle, true},
                           {phrase("Prism"), "prism", "K", 4, 'i', nullptr, OverFirst, true},
                           {phrase("Cube"), "cube", "W", 2, 'q'},
                           {phrase("Parallelepiped"), "parallelepiped", "K", 4, 'h', nullptr, OverFirst}});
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

std::string Construction::point_for(const Spot& spot, Scene& scene) {
  std::string under = spot.object ? ensure_named(scene, *spot.object) : "";
  if (spot.exists) return under;
  std::string definition =
      spot.object ? fmt::format("on({}, {})", under, point_text(spot.at)) : point_text(spot.at);
  if (const auto& ends = spot.ends)
    definition =
        fmt::format("midpoint({}, {})", scene.objects()[(*ends)[0]].name, scene.objects()[(*ends)[1]].name);
  std::string name = FreshNames(scene).for_point();
  scene.append_line(name + " = " + definition);
  return name;
}

std::optional<std::string> Construction::click(Scene& scene, const Lens& lens, const Aim& aim) {
  std::string radius;
  if (wants_radius()) {
    radius =
        fmt::format(fmt::runtime(tool_->is_box() ? R"(, <{0}, {0}, {0}>, euler("ZYX", 0°, 0°, 0°))" : ", {}"),
                    source_text(radius_at(scene, lens, aim)));
  } else {
    std::string name = point_for(spot_at(scene, lens, aim), scene);
    const bool is_new = std::ranges::find(points_, name) == points_.end();  // A double click counts once.
    const bool is_last =
        is_new && (tool_->has_open_base ? is_base_closed_ : points_.size() + 1 == tool_->points);
    if (is_new) points_.push_back(name);
    if (!is_new && name == points_[0] && points_.size() + 1 >= tool_->points) is_base_closed_ = true;
    if (tool_->function.empty()) return name;
    if (!is_last || tool_->has_radius()) return std::nullopt;
  }
  std::string arguments;
  for (const std::string& point : points_) arguments += (arguments.empty() ? "" : ", ") + point;
  std::string name = FreshNames(scene).like(std::string(tool_->stem));
  scene.append_line(fmt::format("{} = {}({}{})", name, tool_->function, arguments, radius));
  scene.take_literally(scene.line_count() - 1);
  if (!scene.defines(solid_to_cut)) return name;
  std::string section = FreshNames(scene).like("X");
  scene.append_line(fmt::format("{} = intersect({}, {})", section, name, solid_to_cut));
  return section;
}

/// Empty until the points make the solid.
Figure Construction::solid_preview(const std::vector<dvec3>& points, const Scene& scene) const {
  static const Appearance kOutline;
  std::vector<Value> corners;
  corners.reserve(points.size());
  for (const dvec3& point : points)
    corners.push_back(vector_value(geo::from_doubles(from_glm(point)), Type::Point));
  const bool is_whole = tool_->has_open_base ? is_base_closed_ : points.size() == tool_->points;
  const Function* form = is_whole ? choose_form(*find_function(tool_->function), corners) : nullptr;
  const Value solid = form != nullptr ? apply(*form, corners, scene.up()) : Value{};
  Figure figure;
  if (solid.type == Type::Hull && solid.is_defined())
    draw_shape(solid.shape(), {kPreviewInk, &kOutline, {}}, {}, figure);
  return figure;
}

Figure Construction::preview(const Scene& scene, const Lens& lens, const Aim& aim) const {
  Figure figure;
  std::vector<dvec3> points = places(scene);
  if (wants_radius() && !points.empty()) {
    const double radius = to_double(radius_at(scene, lens, aim));
    if (tool_->is_box()) {
      static const Appearance kOutline;
      const auto corner = [&](double sense) {
        return geo::from_doubles(from_glm(points[0] + sense * radius));
      };
      draw_shape(geo::Box<Number>{corner(-1), corner(1)}, {kPreviewInk, &kOutline, {}}, {}, figure);
      return figure;
    }
    Round round{is_rounded(tool_->shape->type) ? Round::Kind::Capsule : Round::Kind::Cylinder, points.front(),
                points.back(), radius};
    if (tool_->shape->type == Type::Cone) round.kind = Round::Kind::Cone;
    figure.surfaces.push_back({round, kPreviewInk, 0.2F, 1, false, true});
    return figure;
  }
  points.push_back(to_glm(spot_at(scene, lens, aim).at));
  if (tool_->is_polyhedron()) figure = solid_preview(points, scene);
  figure.dots.push_back({points.back(), kPreviewInk, Dot::Kind::SmallHandle, true});
  if (!figure.paths.empty()) return figure;
  if (points.size() >= 3) {
    figure.surfaces.push_back({polygon(points, false), kPreviewInk, 0.12F, 1, false});
    points.push_back(points.front());
  }
  if (points.size() > 1)
    figure.paths.push_back({points, kPreviewInk, 1.8F, 0.8F, true, tool_->function == "vector"});
  return figure;
}

std::string Construction::prompt(const Scene& scene, const Lens& lens, const Aim& aim) const {
  const std::string name = tr(tool_->name);
  if (wants_radius())
    return tr(tool_->is_box() ? phrase("{}: click to set the size") : phrase("{}: click to set the radius"),
              name);
  std::string text =
      tool_->has_radius() ? tr("{}: click the centre", name) : tr("{}: click to place it", name);
  if (tool_->points > 1) text = tr("{}: click point {} of {}", name, points_.size() + 1, tool_->points);
  if (tool_->has_open_base) {
    text = points_.size() + 1 < tool_->points
               ? tr("{}: click corner {} of the base", name, points_.size() + 1)
               : tr("{}: click another corner, or {} to close the base", name, points_[0]);
  }
  if (tool_->function == "cube")
    text = tr(
        points_.empty() ? phrase("{}: click one end of an edge") : phrase("{}: click the edge's other end"),
        name);
  if (wants_top()) text = tr("{}: click to set the height, or click a point", name);
  const Value* target = target_of(scene, aim);
  if (target == nullptr || !aim.object || (wants_top() && target->type != Type::Point))
    return aim.pixel == dvec2(0)
               ? text
               : tr("{} (this is {})", text, as_printed(point_text(spot_at(scene, lens, aim).at)));
  const auto name_at = [&](std::size_t object) { return scene.objects()[object].name; };
  if (const auto ends = spot_at(scene, lens, aim).ends)
    return tr("{} (this is the midpoint of {})", text, name_at((*ends)[0]) + name_at((*ends)[1]));
  if (target->type != Type::Point) return tr("{}, on {}", text, name_at(*aim.object));
  return !points_.empty() && points_.back() == name_at(*aim.object)
             ? text
             : tr("{} (this is {})", text, name_at(*aim.object));
}

}  // namespace plumb
