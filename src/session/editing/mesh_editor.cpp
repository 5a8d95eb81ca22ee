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

}  // namespace

std::optional<std::size_t> active_mesh(Document& document) {
  for (const std::size_t object : document.selection.objects()) {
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

bool shows_faults(Document& document) {
  const std::optional<std::size_t> object = active_mesh(document);
  return object && document.derived().styles.of(*object).faults.value_or(false);
}

std::optional<Up> file_up(Document& document) {
  const std::optional<std::size_t> object = active_mesh(document);
  return object ? file_up_of(document.scene(), *object) : std::nullopt;
}

std::vector<std::size_t> mesh_answers(Document& document) {
  std::vector<std::size_t> objects = document.selection.objects();
  const bool has_selection = !objects.empty();
  for (const Readout& reading : document.derived().page.results) {
    if (reading.ink.object && !has_selection) objects.push_back(*reading.ink.object);
  }
  const auto has_none = [&](std::size_t object) {
    const Value* value = value_at(document.scene(), object);
    return value == nullptr || !value->on_mesh;
  };
  std::erase_if(objects, has_none);
  for (std::size_t i = document.scene().objects().size(); i-- > 0 && objects.empty() && !has_selection;) {
    if (!has_none(i)) objects.push_back(i);
  }
  return objects;
}

const MeshEvidence& evidence_of(const Scene& scene, std::size_t object) {
  return *value_at(scene, object)->on_mesh;
}

void MeshEditor::restyle_mesh(std::string_view word, const std::vector<std::string_view>& rivals) {
  const std::optional<std::size_t> object = active_mesh(documents_.current());
  if (!object) return;
  mode_.finish();
  documents_.current().rework([&](Scene& scene) { restyle(scene, *object, word, rivals); });
}

/// Close enough to see it, and far enough to see what is around it.
void MeshEditor::look_at(const std::vector<dvec3>& points, double min_distance) {
  camera_.stop_walking();
  Camera camera = camera_.framing_of(points);
  const bool is_a_point = std::ranges::adjacent_find(points, std::not_equal_to()) == points.end();
  camera.distance = std::max(is_a_point ? 0 : 1.6 * camera.distance, min_distance);
  if (camera.distance > 0) camera_.ease_to(camera);
}

void MeshEditor::take_out(std::size_t object, std::size_t triangle) {
  mode_.finish();
  Document& document = documents_.current();
  std::string name;
  document.rework([&](Scene& scene) { name = take_out_triangle(scene, object, triangle); });
  document.selection.clear();
  const std::vector<dvec3> corners = document.derived().figure.landmarks_of(document.scene().find(name));
  const bool is_a_speck = camera_.framing_of(corners).distance < camera_.goal().distance / 6;
  if (is_a_speck || camera_.is_walking()) look_at(corners, 0);
  messages_.say(
      tr("Added {}, a copy of triangle {}. Drag its corners; the mesh stays as it is.", name, triangle + 1));
}

void MeshEditor::toggle_walking() {
  if (camera_.is_walking()) {
    camera_.stop_walking();
    return;
  }
  mode_.finish();
  Document& document = documents_.current();
  const Lens lens = camera_.goal_lens();
  const std::optional<std::size_t> mesh = active_mesh(document);
  const dvec3 in_view =
      (mesh ? point_under(*value_at(document.scene(), *mesh), lens, lens.size() / 2.0) : std::nullopt)
          .value_or(lens.camera().target);
  if (mesh && walk_of(document.scene()) == nullptr)
    document.rework(
        [&](Scene& scene) { add_walker(scene, *mesh, in_view, lens.camera().azimuth + std::numbers::pi); });
  if (land_walker(document.edit(), in_view))
    messages_.say(tr("The character had no ground, so it was put on the mesh."));
  document.commit();
  document.selection.clear();
  camera_.start_walking();
}

void MeshEditor::colour(Colouring colouring) {
  restyle_mesh(kColouringNames[static_cast<std::size_t>(colouring)],
               {kColouringNames.begin(), kColouringNames.end()});
}

void MeshEditor::next_colouring() {
  Document& document = documents_.current();
  const std::optional<std::size_t> object = active_mesh(document);
  if (!object) return;
  const Colouring now = document.derived().styles.of(*object).colouring.value_or(Colouring::Plain);
  colour(static_cast<Colouring>((static_cast<std::size_t>(now) + 1) % kColouringNames.size()));
}

void MeshEditor::toggle_faults() {
  restyle_mesh(shows_faults(documents_.current()) ? "nofaults" : "faults", {"faults", "nofaults"});
}

void MeshEditor::look_at_fault(std::size_t index) {
  Document& document = documents_.current();
  if (!shows_faults(document)) toggle_faults();
  const std::optional<std::size_t> object = active_mesh(document);
  if (!object) return;
  const Mesh& mesh = mesh_of(document.scene(), *object);
  const std::vector<Fault>& faults = mesh.topology().faults;
  messages_.say(tr("The mesh has no faults."));
  if (faults.empty()) return;
  const Fault& fault = faults[index % faults.size()];
  document.view.next_fault = index % faults.size() + 1;
  look_at(landmarks_of(fault, mesh),
          12 * largest(mesh.bounds().max - mesh.bounds().min) / std::sqrt(mesh.size() + 20));
  messages_.say(tr("{} of {}: {}", document.view.next_fault, faults.size(), fault_text(fault)));
}

void MeshEditor::toggle_file_up() {
  Document& document = documents_.current();
  const std::optional<std::size_t> object = active_mesh(document);
  if (!object) return;
  const Up other = file_up(document) == Up::Y ? Up::Z : Up::Y;
  camera_.stop_walking();
  mode_.finish();
  document.rework([&](Scene& scene) { set_file_up(scene, *object, other); });
  document.reframe();
}

}  // namespace plumb
