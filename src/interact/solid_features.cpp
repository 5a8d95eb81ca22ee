#include "interact/solid_features.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/shape_drawing.h"
#include "geometry/shapes/solids.h"
#include "interact/placing.h"
#include "scene/edit/edit.h"
#include "scene/edit/names.h"
#include "scene/edit/restructure.h"

namespace plumb {
namespace {

constexpr double kEdgeReach = 7;  ///< In pixels.

std::optional<std::size_t> edge_under(const geo::Polytope<Number>& solid, const Lens& lens, dvec2 pixel) {
  const std::vector<dvec3> corners = places_of(solid.vertices);
  std::optional<std::size_t> best;
  double min_gap = kEdgeReach;
  for (std::size_t i = 0; i < solid.edge_count(); ++i) {
    const std::optional<dvec2> from = lens.pixel_of(corners[solid.topology->edges[i][0]]);
    const std::optional<dvec2> to = lens.pixel_of(corners[solid.topology->edges[i][1]]);
    if (!from || !to || *from == *to) continue;
    const double gap = distance_to_segment(pixel, *from, *to);
    if (gap >= min_gap) continue;
    min_gap = gap;
    best = i;
  }
  return best;
}

/// The face whose plane a point of the surface is least behind.
std::size_t face_at(const geo::Polytope<Number>& solid, const dvec3& point) {
  const std::vector<dvec3> corners = places_of(solid.vertices);
  const auto& faces = solid.topology->faces;
  const auto height = [&](const geo::PolytopeTopology::Face& face) {
    const dvec3& first = corners[face[0]];
    return glm::dot(point - first,
                    direction_of(glm::cross(corners[face[1]] - first, corners[face[2]] - first)));
  };
  return static_cast<std::size_t>(std::ranges::max_element(faces, {}, height) - faces.begin());
}

}  // namespace

std::optional<std::size_t> polyhedron_behind(const Scene& scene, std::size_t object) {
  const std::optional<Value>& value = scene.value(object);
  if (!value || !value->is_defined()) return std::nullopt;
  if (is_polyhedron(value->type)) return object;
  const Expr& definition = *scene.definition(object);
  return definition.traits().is_feature ? scene.find(definition.parts[0].text) : std::nullopt;
}

std::optional<std::string> feature_under(Scene& scene, std::size_t solid, const Lens& lens, dvec2 pixel,
                                         std::optional<std::size_t> spare) {
  const Value value = scene.value(solid).value_or(Value{});
  const std::optional<geo::Polytope<Number>> polytope = geo::polytope_of(value.shape());
  const std::optional<dvec3> point = polytope ? point_under(value, lens, pixel) : std::nullopt;
  if (!point || !polytope) return std::nullopt;
  const std::optional<std::size_t> edge = edge_under(*polytope, lens, pixel);
  const std::string kind = edge ? "edge" : "face";
  const std::string call = fmt::format("{}({}, {})", kind, ensure_named(scene, solid),
                                       edge.value_or(face_at(*polytope, *point)) + 1);
  for (const std::size_t user : scene.objects()[solid].needed_by) {
    if (definition_text(scene, user) == call) return scene.objects()[user].name;
  }
  if (spare && scene.line_of(*spare) + 1 == scene.line_count() &&
      scene.definition(*spare)->traits().is_feature) {
    const LineEdits removal = deletion_of(scene, {*spare});
    if (removal.replaced.size() == 1 &&
        scene.objects()[*spare].name.starts_with(scene.definition(*spare)->text))
      scene.edit_lines(removal);
  }
  std::string name = FreshNames(scene).numbered(kind);
  scene.append_line(name + " = " + call);
  return name;
}

}  // namespace plumb
