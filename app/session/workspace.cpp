#include "session/workspace.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "explain/drawing.h"
#include "interact/round_numbers.h"
#include "lesson/axes.h"
#include "scene/edit/mesh_lines.h"
#include "session/editing/lesson_axes.h"
#include "text/fonts.h"
#include "text/language.h"
#include "translations.h"

namespace plumb {
namespace {

bool is_source(const Source& source, const std::string& argument) {
  std::error_code ignored;
  return source.file().empty() ? source.name == argument
                               : std::filesystem::equivalent(source.file(), argument, ignored);
}

}  // namespace

Workspace::Workspace(std::vector<Source> sources) {
  Settings settings = load_settings();
  preferences = settings.preferences;
  scores = load_scores();
  for (Source& source : sources)
    documents_.push_back(std::make_unique<Document>(oriented(std::move(source))));
  current_ = documents_.front().get();
  recent_files = std::move(settings.recent_files);
  for (const std::unique_ptr<Document>& document : documents_) note_recent(document->source());
  if (!recovery.abandoned().empty()) dialog = Dialog::Recover;
}

std::vector<Document*> Workspace::files() const {
  std::vector<Document*> files;
  for (const std::unique_ptr<Document>& document : documents_) {
    if (document->source().lesson.empty()) files.push_back(document.get());
  }
  return files;
}

void Workspace::show(Document& document) {
  stop_walking();
  settle();
  next_fault = 0;
  current_ = &document;
  eased_from_.reset();
  pointed.reset();
  if (current_ != problem_.get()) keep_work_in_problem();
  if (problem_ && current_ != problem_.get()) dropped_.push_back(std::move(problem_));
}

void Workspace::keep_work_in_problem() {
  if (!problem_ || (!(problem_->was_built_in() && problem_->is_changed()) && !problem_->has_draft())) return;
  problem_->become_scene(unused_name(tr("Problem")));
  message = {tr("What you built in the problem is kept as the scene {}.", problem_->name())};
  documents_.push_back(std::move(problem_));
}

std::vector<Document*> Workspace::works() const {
  std::vector<Document*> all;
  for (const std::unique_ptr<Document>& document : documents_) {
    if (document->is_work()) all.push_back(document.get());
  }
  if (problem_ && problem_->was_built_in()) all.push_back(problem_.get());
  return all;
}

void Workspace::show_problem(Source source, Practice practice) {
  practised_ = &lesson();
  auto fresh = std::make_unique<Document>(std::move(source));
  fresh->study.practice = practice;
  show(*fresh);
  problem_ = std::move(fresh);
}

Source Workspace::oriented(Source source) const {
  const std::optional<std::string> turned =
      preferences.y_up && !source.lesson.empty() ? turned_to_y_up(source.scene) : std::nullopt;
  if (turned) source.scene = source.scene.with_text(*turned);
  return source;
}

void Workspace::choose_up(Up up) {
  stop_walking();
  settle();
  preferences.y_up = up == Up::Y;
  for (const std::unique_ptr<Document>& document : documents_) turn_lesson(*document, up);
  eased_from_.reset();
  Document& shown = lesson();
  if (shown.scene().up() != up && shown.source().lesson.empty())
    shown.rework([&](Scene& scene) { set_up_axis(scene, up); });
  if (shown.scene().up() != up) {
    message = {shown.was_built_in() ? tr("You have built in this lesson, so it keeps its axes.")
                                    : tr("This lesson is written for Z up, so it stays that way.")};
  } else if (current_->scene().up() != up) {
    message = {tr("This problem keeps its axes. The next will have the new ones.")};
  }
}

void Workspace::open(const std::string& argument) {
  for (const std::unique_ptr<Document>& document : documents_) {
    if (!is_source(document->source(), argument)) continue;
    show(*document);
    return;
  }
  Source source = open_source(argument, MeshStore::Manner::Background);
  if (has_loaded(source)) {
    adopt(std::move(source));
  } else {
    opening_ = std::move(source);
  }
}

void Workspace::adopt(Source source) {
  if (!source.mesh_file.empty()) {
    source.scene.refresh();
    preferences.right_panel = true;  // It asks for the up axis.
  }
  show(*documents_.emplace_back(std::make_unique<Document>(oriented(std::move(source)))));
  note_recent(current_->source());
}

std::optional<MeshStore::Loading> Workspace::loading() const {
  return (opening_ ? opening_->scene : current_->scene()).meshes()->loading();
}

void Workspace::cancel_loading() { (opening_ ? opening_->scene : current_->scene()).meshes()->cancel(); }

bool Workspace::follow_meshes(bool files_too, bool busy) {
  const bool was_loading = awaits_meshes();
  try {
    if (opening_ && has_loaded(*opening_) && !busy) {
      adopt(std::move(*opening_));
      opening_.reset();
    }
  } catch (const std::runtime_error& error) {
    message = {error.what(), true};
    opening_.reset();
  }
  return ((was_loading || files_too) && current_->follow_meshes()) || was_loading;
}

void Workspace::note_recent(const Source& source) {
  const std::string& path = source.file();
  try {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored)) recent_files = store_recent_file(path);
  } catch (const std::runtime_error& error) {
    message = {tr("The list of recent files cannot be kept: {}", error.what()), true};
  }
}

void Workspace::confirm(Confirmation what) {
  confirmation = std::move(what);
  confirmation.asked_from = std::exchange(dialog, Dialog::Confirm);
}

void Workspace::replace_file(const std::optional<std::string>& loss, std::function<void()> write) {
  if (loss) {
    confirm({tr("Replace the file?"), *loss, tr("Replace (R)"), std::move(write)});
  } else {
    write();
  }
}

void Workspace::save(const std::string& path) {
  settle();
  replace_file(current_->loss_in_saving(path), [this, path] { write_current(path); });
}

void Workspace::write_current(const std::string& path) {
  current_->save(path);
  if (problem_) {  // It is a scene of its own now.
    current_->become_scene(path);
    documents_.push_back(std::move(problem_));
  }
  note_recent(current_->source());
  message = {tr("Saved {}", path)};
  dialog = Dialog::None;
  leave(std::exchange(leaving, Leaving::Nothing));
}

void Workspace::copy_unsaved_work() {
  std::vector<UnsavedWork> work;
  for (const Document* document : works()) {
    std::error_code ignored;
    const std::string& path = document->source().path;
    std::optional<std::string> text = document->unsaved_text();
    if (!text) continue;
    if (path.empty() && !document->refused())
      text = text_for_folder(document->scene(), std::nullopt);  // It may be recovered anywhere.
    work.push_back({document->name(), path.empty() ? "" : std::filesystem::absolute(path, ignored).string(),
                    document->saved_text(), std::move(*text)});
  }
  recovery.keep(std::move(work));
}

void Workspace::recover(const UnsavedWork& work) {
  std::error_code ignored;
  bool has_file = std::filesystem::is_regular_file(work.path, ignored);
  try {
    if (has_file) open(work.path);
  } catch (const std::runtime_error&) {
    has_file = false;
  }
  // Two windows may each have left changes to one file. The second gets a scene of its own.
  if (!has_file || current_->source().path.empty() || current_->is_changed()) {
    open_empty(work.name);
    current_->scene().meshes()->folder = std::filesystem::path(work.path).parent_path();
  }
  current_->restore(work.text, work.saved);
}

void Workspace::recover() {
  std::string failure;
  for (const UnsavedWork& work : recovery.abandoned()) {
    try {
      recover(work);
    } catch (const std::runtime_error& error) {
      failure = tr("cannot open {}: {}", work.name, error.what());
    }
  }
  copy_unsaved_work();
  if (!failure.empty()) throw std::runtime_error(failure);  // It will be offered again.
  recovery.forget_abandoned();
  message = {tr("Recovered. It is not saved yet.")};
}

void Workspace::settle() {
  if (const std::optional<Construction> dropped = std::exchange(construction, std::nullopt);
      dropped && dropped->has_begun())
    current_->cancel();
  player.reset();
  pending_problem.reset();
  current_->commit();
}

void Workspace::choose_language(Language chosen) {
  if (const std::string missing = missing_font_message(chosen); !missing.empty())
    throw std::runtime_error(missing);
  preferences.language = chosen;
  set_language(chosen);
  if (walking) walking->obstacle = walking->gap = "";
  for (const std::unique_ptr<Document>& document : documents_) document->retranslate();
  if (problem_) {
    problem_->edit().set_translation(translation_for(practised_->source(), chosen));
    problem_->edit().refresh();
  }
}

void Workspace::choose_tool(const Tool* tool) {
  if (tool != nullptr) current_->refuse_if_recorded();
  stop_walking();
  settle();
  if (tool != nullptr) construction.emplace(*tool);
}

void Workspace::use_tool(const Aim& aim) {
  if (!construction) return;
  const std::optional<std::string> made =
      construction->click(current_->build(), Lens(camera(), view_size), aim);
  if (!made) return;
  construction.reset();
  current_->commit();
  current_->select(current_->scene().find(*made));
}

void Workspace::toggle_playing(std::size_t object) {
  const Object slider = current_->scene().objects()[object];
  const bool was_playing = player && player->name == slider.name;
  settle();
  const SliderRange* range = slider.value ? slider.value->find<SliderRange>() : nullptr;
  if (was_playing || range == nullptr || !slider.value || compare(range->min, range->max) == 0) return;
  const double share = to_double((slider.value->number() - range->min) / (range->max - range->min));
  player = {slider.name, Clock::now(), std::clamp(share, 0.0, 1.0)};
}

bool Workspace::advance_player() {
  constexpr std::chrono::duration<double> kOneWay(4);
  if (!player) return false;
  const std::vector<Object>& objects = current_->scene().objects();
  const auto slider = std::ranges::find(objects, player->name, &Object::name);
  const std::optional<Value> value = slider != objects.end() ? slider->value : std::nullopt;
  const SliderRange* range = value ? value->find<SliderRange>() : nullptr;
  const std::optional<Site> input =
      range != nullptr ? input_at(current_->scene(), {static_cast<std::size_t>(slider - objects.begin()), {}})
                       : std::nullopt;
  if (!input) {
    player.reset();
    return true;
  }
  const double share =
      1 - std::abs(std::fmod(player->phase + (Clock::now() - player->since) / kOneWay, 2.0) - 1);
  slide_to(current_->edit(), *input, std::lerp(to_double(range->min), to_double(range->max), share), true);
  return true;
}

void Workspace::open_empty(const std::string& name) {
  Scene scene = empty_source(name).scene;
  if (preferences.y_up) set_up_axis(scene, Up::Y);
  open_scene(name, std::move(scene));
}

std::string Workspace::unused_name(const std::string& name) const {
  std::string unused = name;
  const auto is_taken = [&] {
    return std::ranges::any_of(documents_,
                               [&](const auto& document) { return document->name() == unused; }) ||
           std::ranges::any_of(lessons(), [&](const Lesson& lesson) { return lesson.title.brief == unused; });
  };
  for (int number = 2; is_taken(); ++number) unused = name + " " + std::to_string(number);
  return unused;
}

void Workspace::open_scene(const std::string& name, Scene scene) {
  show(*documents_.emplace_back(
      std::make_unique<Document>(Source{unused_name(name), {}, {}, std::move(scene), {}})));
}

void Workspace::run_pending() {
  if (walking && !current_->derived().styles.walk_settings()) walking.reset();
  const auto succeeds = [this](const std::function<void()>& action) {
    try {
      action();
      return true;
    } catch (const std::runtime_error& error) {
      message = {error.what(), true};
      leaving = Leaving::Nothing;
      return false;
    }
  };
  if (typed_ && !succeeds(std::exchange(typed_, nullptr))) pending_.clear();
  for (const std::function<void()>& action : std::exchange(pending_, {})) succeeds(action);
  if (pending_.empty()) dropped_.clear();
}

void Workspace::apply_preset(std::size_t statement) {
  const Preset preset = std::get<Preset>(current_->scene().statements()[statement].body);
  settle();
  plumb::apply_preset(current_->edit(), preset);
  current_->commit();
  Camera goal = camera_after_preset(preset.view, current_->scene(), current_->derived().figure, clear_size());
  goal.orthographic = camera_goal().orthographic;
  ease_to(goal);
}

void Workspace::reset_scene() {
  settle();
  if (current_->is_work())
    message = {tr("Back to the scene as it was opened. Ctrl+Z brings your changes back.")};
  current_->reset();
  ease_to(opening_view());
}

void Workspace::leave(Leaving what) {
  if (what == Leaving::Nothing) return;
  if (what == Leaving::Scene && problem_) {
    show(lesson());
    return;
  }
  settle();
  keep_work_in_problem();
  for (const std::unique_ptr<Document>& document : documents_) {
    if (!document->has_unsaved_work() || (what == Leaving::Scene && document.get() != current_)) continue;
    show(*document);
    dialog = Dialog::Unsaved;
    leaving = what;
    return;
  }
  if (what == Leaving::Scene) close_current();
  closed = what == Leaving::Program;
}

void Workspace::close_current() {
  const Document* closing = current_;
  auto place = std::ranges::find(documents_, closing, &std::unique_ptr<Document>::get);
  std::erase(slides, closing);
  precision.reset();
  dropped_.push_back(std::move(*place));
  place = documents_.erase(place);
  if (documents_.empty()) {
    open_empty();
  } else {
    show(place == documents_.begin() ? **place : *place[-1]);
  }
}

}  // namespace plumb
