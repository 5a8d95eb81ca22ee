#include "window/workspace.h"

#include <filesystem>
#include <stdexcept>
#include <utility>

#include "explain/drawing.h"

namespace plumb {
namespace {

constexpr std::chrono::duration<double> kEasing(0.3);

bool is_source(const Source& source, const std::string& argument) {
  std::error_code ignored;
  return source.path.empty() ? source.name == argument
                             : std::filesystem::equivalent(source.path, argument, ignored);
}

}  // namespace

Workspace::Workspace(std::vector<Source> sources) {
  for (Source& source : sources) documents_.push_back(std::make_unique<Document>(std::move(source)));
  current_ = documents_.front().get();
}

void Workspace::show(Document& document) {
  current_ = &document;
  eased_from_.reset();
  pointed.reset();
}

void Workspace::open(const std::string& argument) {
  for (std::unique_ptr<Document>& document : documents_) {
    if (!is_source(document->source(), argument)) continue;
    // With nothing to lose, opening a file again shows what is in it now.
    if (!document->source().path.empty() && !document->is_changed()) {
      Source fresh = open_source(argument);
      if (fresh.scene.text() != document->history().committed())
        document = std::make_unique<Document>(std::move(fresh));
    }
    show(*document);
    return;
  }
  show(*documents_.emplace_back(std::make_unique<Document>(open_source(argument))));
}

void Workspace::open_empty() {
  show(*documents_.emplace_back(
      std::make_unique<Document>(Source{"Untitled", {}, {}, Scene("plumbline 1\n")})));
}

void Workspace::run_pending() {
  for (const std::function<void()>& action : std::exchange(pending_, {})) {
    try {
      action();
    } catch (const std::runtime_error& error) {
      message = {error.what(), true};
      quitting = false;
    }
  }
}

Camera Workspace::camera_goal() {
  std::optional<Camera>& camera = current_->camera;
  if (!camera || camera->up != current_->scene().up())
    camera = opening_camera(current_->scene(), current_->derived().figure, view_size);
  return *camera;
}

Camera Workspace::camera() {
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

void Workspace::apply_preset(std::size_t statement) {
  const Preset preset = std::get<Preset>(current_->scene().statements()[statement].body);
  plumb::apply_preset(current_->edit(), preset);
  current_->commit();
  Camera goal = camera_after_preset(preset.view, current_->scene(), current_->derived().figure, view_size);
  goal.orthographic = camera_goal().orthographic;
  ease_to(goal);
}

void Workspace::reset_scene() {
  current_->reset();
  ease_to(opening_camera(current_->scene(), current_->derived().figure, view_size));
}

void Workspace::request_quit() {
  for (const std::unique_ptr<Document>& document : documents_) {
    if (!document->has_unsaved_work()) continue;
    show(*document);
    dialog = Dialog::Unsaved;
    return;
  }
  closed = true;
}

}  // namespace plumb
