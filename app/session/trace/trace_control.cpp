#include "session/trace/trace_control.h"

#include <imgui.h>

#include <algorithm>

#include "commands/traces.h"
#include "interact/camera_occlusion.h"
#include "session/trace/playback.h"
#include "trace/regression.h"
#include "trace/whole_frame.h"

namespace plumb {
namespace {

Playback& playback_of(Workspace& w) { return *w.document().playback(); }

bool shows_trace(Workspace& w) { return w.document().playback() != nullptr; }

template <std::int64_t Frames>
void step(Workspace& w) {
  playback_of(w).step(Frames);
}

template <bool IsNext, bool ByRun = false>
void go_to_mark(Workspace& w) {
  Playback& playback = playback_of(w);
  const std::optional<std::size_t> frame = ByRun ? playback.next_run() : playback.mark(IsNext);
  if (!frame) {
    w.message = {playback.is_judging() ? tr("Nothing is marked yet. The frames are still being checked.")
                                       : tr("Nothing is marked.")};
    return;
  }
  playback.go_to(*frame);
  playback.line_to_select = 0;
  playback.shows_top = w.preferences.right_panel = true;
}

void copy_test(Workspace& w) {
  Playback& playback = playback_of(w);
  FrameReader reader(playback.watch().trace(), playback.watch().rules());
  const Frame& frame = reader.frame(playback.frame());
  ImGui::SetClipboardText(regression_test(frame).c_str());
  w.message = {tr("Copied frame {} as a GoogleTest case", frame.number)};
}

void focus_left_panel(Workspace& w, bool on_filter) {
  w.preferences.left_panel = true;
  playback_of(w).filter_wants_focus = w.field_wants_focus = on_filter;
  if (!on_filter) w.entry_request = "";
}

/// Turns to the object and what it needs, unless they are in plain sight.
void look_at_place(Workspace& w, std::size_t object) {
  Document& document = w.document();
  const Figure& figure = document.derived().figure;
  std::vector<dvec3> points = figure.landmarks_of(object);
  const std::vector<std::size_t>& needs = document.scene().objects()[object].needs;
  for (const Landmark& landmark : figure.landmarks) {
    const std::optional<Value>& value = document.scene().objects()[landmark.object.value_or(object)].value;
    if (value && value->type != Type::Mesh &&
        (!landmark.object || std::ranges::find(needs, landmark.object) != needs.end()))
      points.push_back(landmark.at);
  }
  if (points.empty() || is_well_framed(points, w.camera_goal(), w.view_size)) return;
  Camera camera = framing(points, w.camera_goal(), w.view_size);
  camera.distance *= 1.5;  // With some of its surroundings.
  w.ease_to(with_clear_view(camera, figure.meshes));
}

void select_line(Workspace& w, const FrameView& view, std::size_t line) {
  Document& document = w.document();
  if (line == 0) {
    const bool has_mark = !view.reports.empty() && view.reports.front().verdict.is_marked;
    document.select(has_mark ? document.scene().find(view.reports.front().object) : std::nullopt);
    if (const std::optional<std::size_t> object = document.selected()) look_at_place(w, *object);
    return;
  }
  for (const auto& [where, name] : view.objects) {
    const Block& block = *view.blocks[where.first];
    if (block.file().empty() && block.entries()[where.second].line == line)
      document.select(document.scene().find(name));
  }
}

}  // namespace

std::vector<Action> trace_actions() {
  const auto item = [](std::string_view label, KeyPress shortcut, void (*run)(Workspace&),
                       bool (*is_on)(Workspace&) = nullptr, bool starts_group = false) {
    return Action{"Trace", label, shortcut, run, shows_trace, is_on, starts_group};
  };
  return {
      item(phrase("Next mark"), repeating({SDLK_n}), go_to_mark<true>),
      item(phrase("Previous mark"), repeating({SDLK_n, false, true}), go_to_mark<false>),
      item(phrase("Next run of marks"), repeating({SDLK_m}), go_to_mark<true, true>),
      item(
          phrase("Play the frames"), {SDLK_SPACE}, [](Workspace& w) { playback_of(w).toggle_playing(); },
          [](Workspace& w) { return shows_trace(w) && playback_of(w).is_playing(); }, true),
      item(phrase("Next frame"), repeating({SDLK_RIGHT}), step<1>),
      item(phrase("Previous frame"), repeating({SDLK_LEFT}), step<-1>),
      item(phrase("A hundred frames on"), repeating({SDLK_RIGHT, false, true}), step<100>),
      item(phrase("A hundred frames back"), repeating({SDLK_LEFT, false, true}), step<-100>),
      item(phrase("First frame"), {SDLK_HOME}, [](Workspace& w) { playback_of(w).go_to(1); }),
      item(
          phrase("Follow the last frame"), {SDLK_END}, [](Workspace& w) { playback_of(w).follow(); },
          [](Workspace& w) { return shows_trace(w) && playback_of(w).is_following(); }),
      item(
          phrase("Filter by name"), {SDLK_SLASH}, [](Workspace& w) { focus_left_panel(w, true); }, nullptr,
          true),
      item(
          phrase("Trails"), {SDLK_w}, [](Workspace& w) { playback_of(w).toggle_trails(); },
          [](Workspace& w) { return shows_trace(w) && playback_of(w).request().has_trails; }),
      item(phrase("Add a rule"), {SDLK_RETURN}, [](Workspace& w) { focus_left_panel(w, false); }),
      item(phrase("Open the frame as a scene"), {SDLK_o, true, true}, open_frame, nullptr, true),
      item(phrase("Copy the frame as a test"), {SDLK_t, true, true}, copy_test),
  };
}

bool follow_trace(Workspace& workspace, std::chrono::milliseconds wait) {
  Document& document = workspace.document();
  Playback* playback = document.playback();
  if (playback == nullptr) return false;
  const Playback::News news = playback->update(wait);
  if (news.has_view) {
    document.show_frame();
    workspace.pointed.reset();
  }
  const std::optional<std::size_t> line =
      playback->is_current() ? std::exchange(playback->line_to_select, std::nullopt) : std::nullopt;
  if (line) select_line(workspace, *playback->view(), *line);
  return news.has_status || news.has_view || line;
}

void open_frame(Workspace& workspace) {
  if (!shows_trace(workspace)) return;
  Playback& playback = playback_of(workspace);
  Trace& trace = playback.watch().trace();
  FrameReader reader(trace, playback.watch().rules());
  const Frame& frame = reader.frame(playback.frame());
  const WholeFrame whole(frame, workspace.document().source().trace_file(), trace.folder);
  write_recorded_meshes(whole, false);
  const Camera camera = workspace.camera_goal();
  const std::optional<std::size_t> selected = workspace.document().selected();
  const std::string name = selected ? workspace.document().scene().objects()[*selected].name : "";
  workspace.open_scene(tr("Frame {}", frame.number), whole.scene);
  workspace.set_camera(camera);
  workspace.document().select(workspace.document().scene().find(name));
  workspace.message = {tr("This is a copy of frame {}, to drag and measure. Ctrl+S saves it.", frame.number)};
}

}  // namespace plumb
