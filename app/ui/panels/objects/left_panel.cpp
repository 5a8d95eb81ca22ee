#include "ui/panels/objects/left_panel.h"

#include "text/language.h"
#include "ui/panels/objects/trace_list.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

/// With `folded`, it has a chevron and folds its section.
void section_heading(const std::string& title, const Rect& area, bool* folded, Painter& painter) {
  const Region region(title.c_str(), area);
  const Rgba grey = painter.palette()[Hue::Grey];
  const Rect room{area.min + vec2(painter.px(18), painter.px(6)), area.max - vec2(painter.px(18), 0)};
  painter.text(room, title, painter.font(11, Weight::Bold), grey);
  if (folded == nullptr) {
    Painter::fill({area.min, {area.max.x, area.min.y + 1}}, painter.palette().border);
    return;
  }
  if (interact(painter, "fold", 0, area, {Role::Disclosure, title, {}, !*folded}).clicked) *folded = !*folded;
  const vec2 middle(room.max.x - painter.px(5), room.centre().y);
  const float rise = painter.px(2) * (*folded ? -1.0F : 1.0F);
  for (const float side : {-1.0F, 1.0F})
    Painter::line(middle + vec2(side * painter.px(4), rise), middle - vec2(0, rise), grey,
                  1.4F * painter.scale());
}

}  // namespace

void LeftPanel::show(const Rect& area, Document& document, Focus& focus, Painter& painter) {
  const ControlGroup group(painter.controls(), Role::Panel, tr("Left panel"), area);
  const bool is_trace = document.playback() != nullptr;
  const float heading = painter.px(34);
  float top = area.min.y + heading;
  section_heading(scenes.title(), {area.min, {area.max.x, top}}, &are_scenes_folded, painter);
  const vec2 room(area.size().x, (is_trace ? 0.17F : 0.44F) * area.size().y);
  top =
      are_scenes_folded ? top + painter.px(4) : scenes.show({area.min.x, top}, room, painter) + painter.px(8);
  const float bottom = input_bar.show(area, painter);
  const std::string title = is_trace ? tr("RECORDED") : tr("OBJECTS");
  const Rect list{{area.min.x, top + heading}, {area.max.x, bottom}};
  const ControlGroup list_group(painter.controls(), Role::Panel, title, {{area.min.x, top}, list.max});
  section_heading(title, {{area.min.x, top}, {area.max.x, list.min.y}}, nullptr, painter);
  if (is_trace) {
    trace_list(list, document, focus, painter);
  } else {
    objects.show(list, document, painter);
  }
}

}  // namespace plumb
