#include "session/trace/follow_trace.h"

#include <algorithm>
#include <utility>

#include "interact/camera_occlusion.h"
#include "session/trace/playback.h"

namespace plumb {
namespace {

/// Turns to the object and what it needs, unless they are in plain sight.
void look_at_place(Document& document, std::size_t object, CameraControl& camera) {
  const Figure& figure = document.derived().figure;
  std::vector<dvec3> points = figure.landmarks_of(object);
  const std::vector<std::size_t>& needs = document.scene().objects()[object].needs;
  for (const Landmark& landmark : figure.landmarks) {
    const std::optional<Value>& value = document.scene().objects()[landmark.object.value_or(object)].value;
    if (value && value->type != Type::Mesh &&
        (!landmark.object || std::ranges::find(needs, landmark.object) != needs.end()))
      points.push_back(landmark.at);
  }
  if (points.empty() || is_well_framed(points, camera.goal(), camera.size())) return;
  Camera framed = camera.framing_of(points);
  framed.distance *= 1.5;  // With some of its surroundings.
  camera.ease_to(with_clear_view(framed, figure.meshes));
}

void select_line(Document& document, const FrameView& view, std::size_t line, CameraControl& camera) {
  if (line == 0) {
    const bool has_mark = !view.reports.empty() && view.reports.front().verdict.is_marked;
    document.selection.select(has_mark ? document.scene().find(view.reports.front().object) : std::nullopt);
    if (const std::optional<std::size_t> object = document.selection.last())
      look_at_place(document, *object, camera);
    return;
  }
  for (const auto& [where, name] : view.objects) {
    const Block& block = *view.blocks[where.first];
    if (block.file().empty() && block.entries()[where.second].line == line)
      document.selection.select(document.scene().find(name));
  }
}

}  // namespace

bool follow_trace(Document& document, CameraControl& camera) {
  Playback* playback = document.playback();
  if (playback == nullptr) return false;
  const Playback::News news = playback->update();
  if (news.has_view) {
    document.reframe_if_empty();
    document.replace_scene(playback->view()->scene);
    document.view.hovered.reset();
  }
  const std::optional<std::size_t> line =
      playback->is_current() ? std::exchange(playback->line_to_select, std::nullopt) : std::nullopt;
  if (line) select_line(document, *playback->view(), *line, camera);
  return news.has_status || news.has_view || line;
}

}  // namespace plumb
