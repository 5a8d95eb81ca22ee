#include "explain/shape_drawing.h"

#include <algorithm>
#include <glm/common.hpp>

#include "figure/solids.h"

namespace plumb {
namespace {

/// In radii of the setting.
constexpr double kEndless = 60;
/// The point of the line nearest to the middle of the scene.
dvec3 middle_of(const geo::Span<Number>& line, const Setting& setting) {
  const dvec3 along = direction_of(to_glm(line.direction));
  return to_glm(line.origin) + glm::dot(setting.centre - to_glm(line.origin), along) * along;
}

struct ShapeDrawer {
  const Pen& pen;
  const Setting& setting;
  Figure& figure;

  void fill(std::variant<Patch, Round> corners, float opacity, bool is_convex = false) const {
    figure.surfaces.push_back(
        {std::move(corners), pen.ink, pen.opacity(opacity), 1, !pen.appearance->faint, is_convex});
  }

  void face(std::vector<dvec3> outline, float opacity, float width) const {
    fill(polygon(outline, false), opacity);
    if (pen.appearance->faint && !pen.appearance->thin && !pen.appearance->dashed) return;
    outline.push_back(outline.front());
    figure.paths.push_back(pen.path(std::move(outline), width));
  }

  void rim(const dvec3& centre, const dvec3& axis, double radius) const {
    figure.paths.push_back({.points = circle(centre, axis, radius),
                            .ink = pen.ink,
                            .width = 1.3F,
                            .opacity = pen.opacity(1),
                            .centre = centre});
  }

  void operator()(const Vec& point) const {
    const dvec3 at = to_glm(point);
    if (pen.appearance->character) {
      for (const Round& part : character(at, setting.character_size, setting.character_yaw, setting.up))
        figure.surfaces.push_back({part, pen.ink, 1, 0.92F, false, true});
    }
    figure.dots.push_back({at, pen.ink});
    pen.label_at(figure, at);
  }

  void operator()(const geo::Span<Number>& span) const {
    const dvec3 origin = to_glm(span.origin);
    if (span.has_end()) {
      figure.paths.push_back(pen.path({origin, to_glm(span.end())}, 2.2F));
      pen.label_at(figure, origin, to_glm(span.end()));
      return;
    }
    const dvec3 reach = setting.radius * direction_of(to_glm(span.direction));
    const dvec3 from = span.has_start() ? origin : middle_of(span, setting);
    figure.paths.push_back(
        pen.path({span.has_start() ? origin : from - kEndless * reach, from + kEndless * reach}, 1.8F));
    pen.label_at(figure, from + 0.7 * reach, from + 1.3 * reach);
  }

  void operator()(const geo::Plane<Number>& plane) const {
    const std::vector<dvec3> outline = outline_of(plane, setting);
    face(outline, 0.17F, 1.3F);
    pen.label_at(figure, outline[3], outline[2]);
  }

  void operator()(const geo::Triangle<Number>& triangle) const {
    const std::vector<dvec3> corners = landmarks_of(triangle);
    face(corners, 0.2F, 1.8F);
    if (!pen.appearance->faint)
      figure.shadows.push_back({{corners[0], corners[1], corners[2], corners[0]}, {}, 1.5F});
    const dvec3 centre = (corners[0] + corners[1] + corners[2]) / 3.0;
    pen.label_at(figure, glm::mix(centre, corners[2], 0.4));
  }

  void operator()(const geo::Box<Number>& box) const {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const std::size_t u = std::size_t{1} << ((axis + 1) % 3);
      const std::size_t v = std::size_t{1} << ((axis + 2) % 3);
      for (const std::size_t side : {std::size_t{0}, std::size_t{1} << axis}) {
        const auto at = [&](std::size_t index) { return to_glm(box.corner(side | index)); };
        fill(polygon(std::array{at(0), at(u), at(u | v), at(v)}, true), 0.14F);
      }
    }
    for (std::size_t i = 0; i < 12; ++i)
      figure.paths.push_back(pen.path({to_glm(box.edge(i).origin), to_glm(box.edge(i).end())}, 1.4F));
    pen.label_at(figure, to_glm(box.max));
  }

  void operator()(const geo::Polytope<Number>& solid) const {
    // More edges than this would be a grey blur, and the shading shows the form.
    constexpr std::size_t kMaxEdges = 3'000;
    constexpr std::size_t kMaxBoldEdges = 36;
    const std::vector<dvec3> corners = places_of(solid.vertices);
    Patch patch;
    for (std::size_t i = 0; i < solid.face_count(); ++i)
      patch.append(polygon(outline_of_face(corners, solid, i), true));
    fill(std::move(patch), 0.27F, true);
    // Beside a corner, its name would pass for the corner's letter.
    const auto height = [&](const dvec3& p) { return glm::dot(p, up_vector(setting.up)); };
    const auto middle = [&](const auto& edge) { return (corners[edge[0]] + corners[edge[1]]) / 2.0; };
    pen.label_at(figure, middle(std::ranges::max(solid.topology->edges, {},
                                                 [&](const auto& edge) { return height(middle(edge)); })));
    if (solid.edge_count() > kMaxEdges) return;
    if (solid.edge_count() > kMaxBoldEdges) {
      figure.surfaces.back().shows_creases = true;
      return;
    }
    for (const auto& [from, to] : solid.topology->edges)
      figure.paths.push_back(pen.path({corners[from], corners[to]}, 1.4F));
  }

  void operator()(const geo::OrientedBox<Number>& box) const {
    std::visit(*this, geo::without_radius<Number>(box));
  }

  void operator()(const geo::Polygon<Number>& flat) const {
    std::vector<dvec3> outline = places_of(flat.vertices);
    if (outline.size() >= 3) {
      Patch patch = polygon(outline, false);
      if (flat.triangles) patch.triangles = *flat.triangles;
      fill(std::move(patch), 0.2F);
    }
    pen.label_at(figure, outline.front(), outline.back());
    outline.push_back(outline.front());
    if (!pen.appearance->faint) figure.shadows.push_back({outline, {}, 1.5F});
    figure.paths.push_back(pen.path(std::move(outline), 1.8F));
  }

  void operator()(const geo::Circle<Number>& ring) const {
    if (sign(ring.radius) == 0) {
      (*this)(ring.centre);
      return;
    }
    Path outline = pen.path(circle(to_glm(ring.centre), to_glm(ring.normal), to_double(ring.radius)), 2.2F);
    outline.centre = to_glm(ring.centre);
    pen.label_at(figure, outline.points[outline.points.size() / 4]);
    if (!pen.appearance->faint)
      figure.shadows.push_back(
          {.points = outline.points, .ink = {}, .width = 1.5F, .centre = outline.centre});
    figure.paths.push_back(std::move(outline));
  }

  /// Any other shape is round.
  template <class Solid>
  void operator()(const Solid& solid) const {
    const Round round = round_of(solid, setting).value_or(Round{});
    const auto& [kind, a, b, radius] = round;
    if constexpr (std::is_same_v<Solid, geo::Disc<Number>>) {
      fill(round, 0.2F);
      (*this)(geo::Circle<Number>{solid});
      return;
    }
    const dvec3 aside = radius * (a == b ? up_vector(setting.up) : across(b - a, setting.up)[1]);
    if (kind == Round::Kind::Capsule || kind == Round::Kind::Tube) {
      fill(round, kind == Round::Kind::Tube ? 0.22F : 0.28F, true);
      pen.label_at(figure, glm::mix(a, b, 0.6) + aside);
      return;
    }
    rim(a, b - a, radius);
    if (kind == Round::Kind::Cylinder) rim(b, b - a, radius);
    fill(round, 0.4F, true);
    figure.shadows.push_back({{a, b}, {}, 3});
    pen.label_at(figure,
                 kind == Round::Kind::Cone ? glm::mix(a + aside, b, 0.5) : glm::mix(a, b, 0.35) + aside);
  }
};

}  // namespace

Path Pen::path(std::vector<dvec3> points, float usual_width) const {
  float width = appearance->thin ? 1.3F : usual_width;
  if (appearance->thick) width = usual_width + 1.6F;
  return {std::move(points), ink, width, appearance->faint ? 0.6F : 1, appearance->dashed};
}

float Pen::opacity(float usual) const {
  if (appearance->solid && !appearance->faint) return 0.7F;
  return std::min(usual * (appearance->faint ? 0.45F : 1) * (appearance->thick ? 2.4F : 1), 1.0F);
}

void Pen::label_at(Figure& figure, const dvec3& at, std::optional<dvec3> to) const {
  const bool minor = appearance->thin || appearance->faint;
  if (!label.empty())
    figure.labels.push_back(
        {at, to, label, {}, ink, minor ? Label::Kind::Small : Label::Kind::Name, false, arrowed});
}

std::vector<dvec3> outline_of(const geo::Plane<Number>& plane, const Setting& setting) {
  const dvec3 normal = direction_of(to_glm(plane.normal));
  // Its sides follow the x axis as nearly as they can, unless it is steep, where they are level.
  const bool is_steep = std::abs(glm::dot(normal, up_vector(setting.up))) < 0.5;
  const dvec3 u = is_steep ? across(normal, setting.up)[0] : direction_of(axis_vector(0) - normal.x * normal);
  const dvec3 v = glm::cross(normal, u);
  const dvec3 middle = setting.centre - glm::dot(setting.centre - to_glm(plane.origin), normal) * normal;
  dvec2 min(-0.84 * setting.radius);
  dvec2 max(0.84 * setting.radius);
  const auto hold = [&](const std::vector<dvec3>& points, double margin) {
    for (const dvec3& point : points) {
      const dvec3 offset = point - middle;
      if (std::abs(glm::dot(offset, normal)) > 1e-4 * setting.radius) continue;
      const dvec2 place(glm::dot(offset, u), glm::dot(offset, v));
      min = glm::min(min, place - margin * setting.radius);
      max = glm::max(max, place + margin * setting.radius);
    }
  };
  hold(setting.points, 0.42);
  hold(setting.cut_points, 0.1);
  const auto at = [&](double s, double t) { return middle + s * u + t * v; };
  return {at(min.x, min.y), at(max.x, min.y), at(max.x, max.y), at(min.x, max.y)};
}

std::optional<Round> round_of(const Shape& shape, const Setting& setting) {
  const auto [core, thickness] = geo::rounded(shape);
  if (geo::is_curved(core)) {
    const auto [axis, radius] = geo::revolution_of(core);
    Round round{Round::Kind::Disc, to_glm(axis.origin), to_glm(axis.origin) + to_glm(axis.direction),
                to_double(radius)};
    if (std::holds_alternative<geo::Cylinder<Number>>(core)) round.kind = Round::Kind::Cylinder;
    if (std::holds_alternative<geo::Cone<Number>>(core)) round.kind = Round::Kind::Cone;
    return round;
  }
  const double radius = to_double(thickness);
  if (const Vec* centre = std::get_if<Vec>(&core); centre != nullptr && !std::holds_alternative<Vec>(shape))
    return Round{Round::Kind::Capsule, to_glm(*centre), to_glm(*centre), radius};
  const auto* span = std::get_if<geo::Span<Number>>(&core);
  if (span == nullptr || std::holds_alternative<geo::Span<Number>>(shape)) return std::nullopt;
  if (span->has_end()) return Round{Round::Kind::Capsule, to_glm(span->origin), to_glm(span->end()), radius};
  const dvec3 reach = 3 * setting.radius * direction_of(to_glm(span->direction));
  return Round{Round::Kind::Tube, middle_of(*span, setting) - reach, middle_of(*span, setting) + reach,
               radius};
}

std::vector<dvec3> places_of(const geo::Vertices& vertices) {
  const dvec3 first = to_glm(vertices[0]);
  std::vector<dvec3> places;
  places.reserve(vertices.size());
  for (const geo::Double3& offset : vertices.rough()) places.push_back(first + to_glm(offset));
  return places;
}

std::vector<dvec3> outline_of_face(std::span<const dvec3> corners, const geo::Polytope<Number>& solid,
                                   std::size_t face) {
  std::vector<dvec3> outline;
  outline.reserve(solid.topology->faces[face].size());
  for (const std::uint32_t corner : solid.topology->faces[face]) outline.push_back(corners[corner]);
  return outline;
}

std::vector<dvec3> landmarks_of(const Shape& shape) {
  constexpr std::size_t kMaxCorners = 32;
  const geo::Core<Number> core = geo::rounded(shape).core;
  if (const geo::Vertices* vertices = geo::shared_vertices(core)) {
    std::vector<dvec3> corners = places_of(*vertices);
    if (corners.size() <= kMaxCorners) return corners;
    std::vector<dvec3> extremes;
    for (const dvec3& direction :
         {dvec3(1, 0, 0), {0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {1, 1, -1}}) {
      const auto [min, max] =
          std::ranges::minmax(corners, {}, [&](const dvec3& p) { return glm::dot(p, direction); });
      extremes.insert(extremes.end(), {min, max});
    }
    return extremes;
  }
  if (geo::is_curved(core) && !std::holds_alternative<geo::Cylinder<Number>>(core)) {
    const auto [axis, radius] = geo::revolution_of(core);
    std::vector<dvec3> points = circle(to_glm(axis.origin), to_glm(axis.direction), to_double(radius), 8);
    if (axis.has_end()) points.back() = to_glm(axis.end());
    return points;
  }
  if (std::holds_alternative<geo::OrientedBox<Number>>(shape)) return landmarks_of(geo::shape_of(core));
  std::vector<dvec3> points;
  geo::for_each_part(
      shape, [&](const Vec& point) { points.push_back(to_glm(point)); },
      [&](const Vec& vector) {
        const auto* span = std::get_if<geo::Span<Number>>(&core);
        const bool has_far_end =
            span != nullptr ? span->has_end() : !std::holds_alternative<geo::Plane<Number>>(core);
        if (has_far_end) points.push_back(points.back() + to_glm(vector));
      },
      [&](const Number& radius) {
        for (const dvec3& centre : std::vector(points)) {
          for (std::size_t axis = 0; axis < 3; ++axis) {
            points.insert(points.end(), {centre + to_double(radius) * axis_vector(axis),
                                         centre - to_double(radius) * axis_vector(axis)});
          }
        }
      });
  return points;
}

void draw_shape(const Shape& shape, const Pen& pen, const Setting& setting, Figure& figure) {
  std::visit(ShapeDrawer{pen, setting, figure}, shape);
}

}  // namespace plumb
