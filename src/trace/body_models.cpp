#include "trace/body_models.h"

#include "explain/shape_drawing.h"
#include "geometry/shapes/solids.h"
#include "mesh/mesh.h"

namespace plumb {
namespace {

std::shared_ptr<const BodyModel> model_of(const Value& value) {
  std::vector<dvec3> vertices;
  if (value.type == Type::Mesh) {
    const Soup& soup = value.mesh().soup();
    for (const Double3& vertex : soup.vertices) vertices.push_back(to_glm(vertex));
    return soup.triangles.empty() ? nullptr : std::make_shared<BodyModel>(vertices, soup.triangles, false);
  }
  const Shape shape = value.shape();
  if (value.type == Type::Tube || value.type == Type::Circle) return nullptr;
  if (const std::optional<Round> round = round_of(shape, {})) return std::make_shared<BodyModel>(*round);
  const std::optional<geo::Polytope<Number>> solid = geo::polytope_of(shape);
  if (!solid) return nullptr;
  std::vector<Corners> triangles;
  for (const geo::PolytopeTopology::Face& face : solid->topology->faces) {
    for (std::size_t i = 2; i < face.size(); ++i) triangles.push_back({face[0], face[i - 1], face[i]});
  }
  return std::make_shared<BodyModel>(places_of(solid->vertices), triangles, true);
}

}  // namespace

std::shared_ptr<const BodyModel> BodyModels::of(const Value& shape) {
  std::shared_ptr<const void> held;
  if (const auto* mesh = std::get_if<std::shared_ptr<const Mesh>>(&shape.data)) held = *mesh;
  if (const auto* solid = std::get_if<std::shared_ptr<const Shape>>(&shape.data)) held = *solid;
  if (!held) return nullptr;
  Known& known = known_[held.get()];
  if (known.shape.expired()) known = {held, model_of(shape)};
  return known.model;
}

void BodyModels::drop_unused() {
  std::erase_if(known_, [](const auto& known) { return known.second.shape.expired(); });
}

}  // namespace plumb
