#include "explain/mesh_drawing.h"

#include <fmt/format.h>

#include "figure/mesh_facets.h"
#include "figure/solids.h"
#include "mesh/even_sampling.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxLandmarks = 200;
constexpr std::size_t kMaxLabelled = 8;

void outline(const Mesh& mesh, std::size_t triangle, Ink ink, float width, Figure& figure) {
  const auto [a, b, c] = mesh.corners(triangle);
  std::vector<dvec3> ring{to_glm(a), to_glm(b), to_glm(c)};
  figure.surfaces.push_back({polygon(ring, false), ink, 0.16F, 1, false});
  ring.push_back(ring[0]);
  figure.paths.push_back({std::move(ring), ink, width, 0.8F});
}

/// A translucent mesh is not multisampled, so its edge needs a smooth line.
void outline_rims(const Mesh& mesh, Ink ink, Figure& figure) {
  constexpr std::size_t kMaxEdges = kMaxLandmarks - 1;
  const Topology& topology = mesh.topology();
  for (const Fault& fault : topology.faults) {
    if (topology.open_edges > kMaxEdges) return;
    if (fault.kind != Fault::Kind::Rim && fault.kind != Fault::Kind::Hole) continue;
    const std::vector<dvec3> ends = landmarks_of(fault, mesh);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      figure.paths.push_back({{ends[i], ends[i + 1]}, ink, 1.6F, 0.9F, false, false, Path::Layer::Ground});
      figure.paths.back().is_of_mesh = true;
    }
  }
}

}  // namespace

void draw_mesh(const std::shared_ptr<const Mesh>& mesh, const Pen& pen, double steepest, Figure& figure) {
  const Appearance& look = *pen.appearance;
  const bool shows_faults = look.faults.value_or(false);
  figure.meshes.push_back({mesh, pen.ink, look.faint, look.colouring.value_or(Colouring::Plain),
                           static_cast<float>(steepest), shows_faults});
  if (look.faint) outline_rims(*mesh, pen.ink, figure);
  if (!shows_faults) return;
  const std::vector<Fault>& faults = mesh->topology().faults;
  // The first of each kind says what its colour means.
  for (std::size_t i = 0; i < faults.size(); i += mesh->topology().count(faults[i].kind)) {
    figure.labels.push_back({landmarks_of(faults[i], *mesh)[0],
                             {},
                             name_of(faults[i].kind),
                             {},
                             {hue_of(faults[i].kind), {}},
                             Label::Kind::Small});
    figure.labels.back().is_of_mesh = true;
  }
}

void draw_mesh_evidence(const MeshEvidence& evidence, const Pen& pen, Figure& figure) {
  constexpr std::size_t kMaxDrawn = 400;
  if (pen.appearance->thin || pen.appearance->faint) return;
  outline(*evidence.mesh, evidence.triangle, pen.ink, 1.6F, figure);
  for (std::size_t i = 0; i < std::min(evidence.contacts.size(), kMaxDrawn); ++i) {
    const auto& [found, triangle] = evidence.contacts[i];
    const dvec3 at = to_glm(found.b.point);
    const bool is_labelled = i < kMaxLabelled;
    if (i > 0 && is_labelled) outline(*evidence.mesh, triangle, pen.ink, 1, figure);
    if (is_labelled) {
      figure.dots.push_back({at, pen.ink});
      figure.labels.push_back({at, {}, std::to_string(i + 1), {}, pen.ink, Label::Kind::Small});
    }
    figure.paths.push_back({{at, at + evidence.contact_reach * to_glm(found.normal)},
                            pen.ink,
                            is_labelled ? 1.8F : 1,
                            is_labelled ? 1 : 0.5F,
                            false,
                            true});
  }
}

std::vector<dvec3> landmarks_of(const Mesh& mesh) {
  const LargeVector<Double3>& vertices = mesh.soup().vertices;
  std::vector<dvec3> points;
  for (std::uint32_t i = 0; i < std::min(vertices.size(), kMaxLandmarks); ++i)
    points.push_back(
        to_glm(vertices[vertices.size() > kMaxLandmarks ? golden_sample(i, vertices.size()) : i]));
  return points;
}

std::vector<dvec3> landmarks_of(const Fault& fault, const Mesh& mesh) {
  std::vector<dvec3> points;
  for (std::size_t i = 0; i < fault.edge_count; i += fault.edge_count / kMaxLandmarks + 1) {
    for (const std::uint32_t vertex : mesh.topology().edges[fault.first_edge + i])
      points.push_back(to_glm(mesh.soup().vertices[vertex]));
  }
  return points;
}

std::string name_of(Fault::Kind kind) {
  constexpr std::array<std::string_view, Fault::kKinds> kNames{
      phrase("hole"),  phrase("flipped triangle"), phrase("collapsed triangle"),
      phrase("crack"), phrase("crowded edge"),     phrase("open rim")};
  return tr(kNames[static_cast<std::size_t>(kind)]);
}

std::string fault_text(const Fault& fault) {
  using enum Fault::Kind;
  if (fault.kind == Flipped || fault.kind == Collapsed)
    return fmt::format("{} {}", name_of(fault.kind), fault.triangle + 1);
  if (fault.kind == Crowded) return tr("{} by triangle {}", name_of(fault.kind), fault.triangle + 1);
  return tr("{} of {} edges, by triangle {}", name_of(fault.kind), fault.edge_count, fault.triangle + 1);
}

}  // namespace plumb
