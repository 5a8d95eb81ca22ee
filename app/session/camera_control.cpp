// The workspace's camera: where it is, and its easing from view to view.

#include <algorithm>

#include "explain/drawing.h"
#include "interact/walking.h"
#include "session/workspace.h"

namespace plumb {
namespace {

constexpr std::chrono::duration<double> kEasing(0.3);

}  // namespace

void Workspace::stop_walking() {
  if (!walking) return;
  walking->through_eyes = false;
  walking->behind = std::max(walking->behind, 3.5);
  Camera behind = camera();
  behind.distance *= behind.is_wide ? 2.2 : 1;  // The usual view is that much narrower.
  behind.is_wide = false;
  walking.reset();
  set_camera(behind);
  current_->commit();
}

void Workspace::reveal_all() {
  const Figure& figure = current_->figure();
  std::vector<dvec3> points;
  // Someone who has zoomed in on a map wants to stay there, unless the map is what was just added.
  for (const Landmark& landmark : figure.landmarks) {
    const bool is_mesh = std::ranges::any_of(
        figure.meshes, [&](const MeshPart& part) { return part.ink.object == landmark.object; });
    if (landmark.object && current_->derived().styles.is_veiled(*landmark.object)) continue;
    if (!is_mesh || landmark.object == current_->selected()) points.push_back(landmark.at);
  }
  if (walking || current_->playback() != nullptr) return;
  const Lens lens(camera_goal(), view_size);
  const bool fits = std::ranges::all_of(without_outliers(points), [&](const dvec3& point) {
    const dvec2 pixel = lens.pixel_of(point).value_or(dvec2(-1));
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x <= lens.clear_size().x && pixel.y <= view_size.y;
  });
  const Camera framed = framing(points, lens.camera(), view_size);
  if (!fits || framed.distance < lens.camera().distance / 30) ease_to(framed);
}

Camera Workspace::camera_goal() {
  std::optional<Camera>& camera = current_->camera;
  if (!camera || camera->up != current_->scene().up()) camera = opening_view();
  return adapted(*camera);
}

Camera Workspace::adapted(Camera camera) const {
  camera.is_left_handed = preferences.left_handed && !current_->scene().is_right_handed();
  camera.covered = presenting ? Presenting::kCovered : 0;
  return camera;
}

Camera Workspace::opening_view() {
  const Derived& derived = current_->derived();
  const std::optional<Practice>& practice = current_->study.practice;
  if (const auto exercise = practice ? practice->statement_in(current_->scene()) : std::nullopt)
    return camera_for_problem(*exercise, derived.styles, derived.figure, clear_size());
  return opening_camera(current_->scene(), derived.figure, clear_size(), preferences.left_handed);
}

Camera Workspace::camera() {
  if (walking) {
    if (const std::optional<WalkSettings>& settings = current_->derived().styles.walk_settings())
      return adapted(
          walking_camera(*settings, current_->scene().up(), walking->through_eyes ? 0 : walking->behind));
  }
  const double progress = (Clock::now() - eased_since_) / kEasing;
  if (progress >= 1) eased_from_.reset();
  return eased_from_ ? eased(*eased_from_, camera_goal(), progress) : camera_goal();
}

bool Workspace::is_easing() const { return eased_from_.has_value(); }

void Workspace::set_camera(const Camera& camera) {
  current_->camera = camera;
  eased_from_.reset();
}

void Workspace::ease_to(const Camera& goal) {
  stop_walking();
  eased_from_ = camera();
  eased_since_ = Clock::now();
  current_->camera = goal;
}

void Workspace::frame() {
  const Figure& figure = current_->derived().figure;
  std::vector<dvec3> points = figure.landmarks_of(current_->selected());
  if (points.empty()) points = figure.landmarks_of();
  ease_to(framing(points, camera_goal(), view_size));
}

}  // namespace plumb
