#include "session/editing/mesh_editor.h"

#include <numbers>

#include "explain/mesh_drawing.h"
#include "interact/extract_triangle.h"
#include "interact/placing.h"
#include "interact/walking.h"
#include "scene/edit/mesh_lines.h"
#include "scene/edit/restructure.h"
#include "text/language.h"

namespace plumb {
namespace {

const Value* value_at(const Scene& scene, std::size_t object) {
  const std::optional<Value>& value = scene.objects()[object].value;
  return value && value->is_defined() ? &*value : nullptr;
}

void restyle_mesh(Workspace& workspace, std::string_view word, const std::vector<std::string_view>& rivals) {
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  if (!object) return;
  workspace.settle();
  workspace.document().rework([&](Scene& scene) { restyle(scene, *object, word, rivals); });
}

/// Close enough to see it, and far enough to see what is around it.
void look_at(Workspace& workspace, const std::vector<dvec3>& points, double min_distance) {
  workspace.stop_walking();
  Camera camera = framing(points, workspace.camera_goal(), workspace.view_size);
  const bool is_a_point = std::ranges::adjacent_find(points, std::not_equal_to()) == points.end();
  camera.distance = std::max(is_a_point ? 0 : 1.6 * camera.distance, min_distance);
  if (camera.distance > 0) workspace.ease_to(camera);
}

}  // namespace

std::optional<std::size_t> mesh_in_hand(Workspace& workspace) {
  Document& document = workspace.document();
  for (const std::size_t object : document.selection()) {
    if (const Value* value = value_at(document.scene(), object);
        value != nullptr && value->type == Type::Mesh)
      return object;
  }
  for (const MeshPart& part : document.derived().figure.meshes) {
    if (part.ink.object) return part.ink.object;
  }
  return std::nullopt;
}

const Mesh& mesh_of(const Scene& scene, std::size_t object) { return value_at(scene, object)->mesh(); }

std::vector<std::size_t> mesh_answers(Workspace& workspace) {
  Document& document = workspace.document();
  std::vector<std::size_t> objects = document.selection();
  for (const Readout& reading : document.derived().page.results) {
    if (reading.ink.object && !document.selected()) objects.push_back(*reading.ink.object);
  }
  const auto has_none = [&](std::size_t object) {
    const Value* value = value_at(document.scene(), object);
    return value == nullptr || !value->on_mesh;
  };
  std::erase_if(objects, has_none);
  for (std::size_t i = document.scene().objects().size();
       i-- > 0 && objects.empty() && !document.selected();) {
    if (!has_none(i)) objects.push_back(i);
  }
  return objects;
}

const MeshEvidence& evidence_of(const Scene& scene, std::size_t object) {
  return *value_at(scene, object)->on_mesh;
}

void take_out(Workspace& workspace, std::size_t object, std::size_t triangle) {
  workspace.settle();
  Document& document = workspace.document();
  std::string name;
  document.rework([&](Scene& scene) { name = take_out_triangle(scene, object, triangle); });
  document.select(std::nullopt);
  const std::vector<dvec3> corners = document.derived().figure.landmarks_of(document.scene().find(name));
  const bool is_a_speck = framing(corners, workspace.camera_goal(), workspace.view_size).distance <
                          workspace.camera_goal().distance / 6;
  if (is_a_speck || workspace.walking) look_at(workspace, corners, 0);
  workspace.message = {
      tr("Added {}, a copy of triangle {}. Drag its corners; the mesh stays as it is.", name, triangle + 1)};
}

void toggle_walking(Workspace& workspace) {
  if (workspace.walking) {
    workspace.stop_walking();
    return;
  }
  workspace.settle();
  Document& document = workspace.document();
  const Lens lens(workspace.camera_goal(), workspace.view_size);
  const std::optional<std::size_t> mesh = mesh_in_hand(workspace);
  const dvec3 in_view =
      (mesh ? point_under(*value_at(document.scene(), *mesh), lens, lens.size() / 2.0) : std::nullopt)
          .value_or(lens.camera().target);
  if (mesh && walk_of(document.scene()) == nullptr)
    document.rework(
        [&](Scene& scene) { add_walker(scene, *mesh, in_view, lens.camera().azimuth + std::numbers::pi); });
  if (land_walker(document.edit(), in_view))
    workspace.message = {tr("The character had no ground, so it was put on the mesh.")};
  document.commit();
  document.select(std::nullopt);
  workspace.walking.emplace();
}

void toggle_eyes(Workspace& workspace) {
  if (workspace.walking) workspace.walking->through_eyes = !workspace.walking->through_eyes;
}

void colour_mesh(Workspace& workspace, Colouring colouring) {
  restyle_mesh(workspace, kColouringNames[static_cast<std::size_t>(colouring)],
               {kColouringNames.begin(), kColouringNames.end()});
}

void next_colouring(Workspace& workspace) {
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  if (!object) return;
  const Colouring now =
      workspace.document().derived().styles.of(*object).colouring.value_or(Colouring::Plain);
  colour_mesh(workspace,
              static_cast<Colouring>((static_cast<std::size_t>(now) + 1) % kColouringNames.size()));
}

bool shows_faults(Workspace& workspace) {
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  return object && workspace.document().derived().styles.of(*object).faults.value_or(false);
}

void toggle_faults(Workspace& workspace) {
  restyle_mesh(workspace, shows_faults(workspace) ? "nofaults" : "faults", {"faults", "nofaults"});
}

void look_at_fault(Workspace& workspace, std::size_t index) {
  if (!shows_faults(workspace)) toggle_faults(workspace);
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  if (!object) return;
  const Mesh& mesh = mesh_of(workspace.document().scene(), *object);
  const std::vector<Fault>& faults = mesh.topology().faults;
  workspace.message = {tr("The mesh has no faults.")};
  if (faults.empty()) return;
  const Fault& fault = faults[index % faults.size()];
  workspace.next_fault = index % faults.size() + 1;
  look_at(workspace, landmarks_of(fault, mesh),
          12 * largest(mesh.bounds().max - mesh.bounds().min) / std::sqrt(mesh.size() + 20));
  workspace.message = {tr("{} of {}: {}", workspace.next_fault, faults.size(), fault_text(fault))};
}

std::optional<Up> file_up(Workspace& workspace) {
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  return object ? file_up_of(workspace.document().scene(), *object) : std::nullopt;
}

void toggle_file_up(Workspace& workspace) {
  const std::optional<std::size_t> object = mesh_in_hand(workspace);
  if (!object) return;
  const Up other = file_up(workspace) == Up::Y ? Up::Z : Up::Y;
  workspace.stop_walking();
  workspace.settle();
  workspace.document().rework([&](Scene& scene) { set_file_up(scene, *object, other); });
  workspace.document().frame_meshes_afresh();
}

}  // namespace plumb
