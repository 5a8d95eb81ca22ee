#include "session/see_inside.h"

#include <algorithm>

#include "interact/cutaway_choice.h"
#include "interact/round_numbers.h"
#include "interact/walking.h"

namespace plumb {

std::vector<dvec3> SeeInside::subject() const {
  Document& document = documents_.current();
  const Derived& derived = document.derived();
  std::vector<dvec3> points;
  for (const std::size_t object : document.selection.objects()) {
    if (std::ranges::none_of(meshes(), [&](const MeshPart& part) { return part.ink.object == object; }))
      std::ranges::copy(without_outliers(derived.figure.landmarks_of(object)), std::back_inserter(points));
  }
  const std::optional<WalkSettings>& settings = derived.styles.walk_settings();
  return settings && points.empty() ? landmarks_of(*settings, document.scene().up()) : points;
}

void SeeInside::toggle_cutaway() {
  MeshView changed = view();
  if (!changed.cutaway) {
    cut_across(geo::axis_of(documents_.current().scene().up()));
    return;
  }
  changed.cutaway.reset();
  camera_.show_meshes(changed);
}

void SeeInside::cut_across(std::size_t axis) {
  if (!has_meshes()) return;
  const Lens lens = camera_.is_walking() ? camera_.lens() : camera_.goal_lens();
  Cutaway cutaway = cutaway_for_view(axis, lens, meshes());
  if (const std::vector<dvec3> points = subject(); !points.empty()) {
    const Cutaway beyond = cutaway_beyond(points, axis, cutaway.side, meshes(), lens.camera().up);
    const geo::Box<double> box = bounds_of(meshes());
    // One beyond the meshes would remove nothing, or all.
    if (camera_.is_walking() || (beyond.level > box.min[axis] && beyond.level < box.max[axis]))
      cutaway = beyond;
  }
  MeshView changed = view();
  changed.cutaway = cutaway;
  camera_.show_meshes(changed);
}

void SeeInside::flip_cutaway() {
  MeshView changed = view();
  if (!changed.cutaway) return;
  changed.cutaway = {changed.cutaway->axis, changed.cutaway->level, -changed.cutaway->side};
  camera_.show_meshes(changed);
}

double SeeInside::step_along(std::size_t axis) const {
  constexpr double kSteps = 40;
  const geo::Box<double> box = bounds_of(meshes());
  const double extent = box.max[axis] - box.min[axis];
  const double distance = camera_.now().distance;
  return round_step((extent > 0 ? std::min(extent, distance) : distance) / kSteps);
}

std::pair<double, double> SeeInside::cutaway_range() const {
  const std::size_t axis = view().cutaway.value_or(Cutaway()).axis;
  const geo::Box<double> box = bounds_of(meshes());
  return {box.min[axis], box.max[axis]};
}

void SeeInside::move_cutaway(double level) {
  MeshView changed = view();
  if (!changed.cutaway || !has_meshes()) return;
  const auto [min, max] = cutaway_range();
  const double tidy = to_double(nearest_multiple(level, round_step(step_along(changed.cutaway->axis) / 9)));
  changed.cutaway = {changed.cutaway->axis, std::clamp(tidy, min, max), changed.cutaway->side};
  camera_.show_meshes(changed);
}

void SeeInside::step_cutaway(int steps) {
  if (const std::optional<Cutaway> cutaway = view().cutaway; cutaway && has_meshes()) {
    move_cutaway(cutaway->level + steps * step_along(cutaway->axis));
  } else if (!cutaway) {
    toggle_cutaway();
  }
}

void SeeInside::toggle_see_through() {
  MeshView changed = view();
  changed.is_see_through = !changed.is_see_through;
  camera_.show_meshes(changed);
}

void SeeInside::set_back_faces(BackFaces faces) {
  MeshView changed = view();
  changed.back_faces = faces;
  camera_.show_meshes(changed);
}

void SeeInside::next_back_faces() {
  const BackFaces now = view().back_faces;
  set_back_faces(now == BackFaces::Coloured ? BackFaces::Shown
                                            : static_cast<BackFaces>(static_cast<int>(now) + 1));
}

}  // namespace plumb
