#include "ui/panels/left/left_panel.h"

#include <algorithm>

#include "explain/notation.h"
#include "text/language.h"
#include "text/number_text.h"
#include "text/utf8.h"
#include "ui/panels/left/trace_list.h"
#include "value/export_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

constexpr float kSceneRow = 26;
constexpr float kObjectRow = 30;
constexpr float kHeading = 34;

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
  if (interact("fold", 0, area).clicked) *folded = !*folded;
  const vec2 middle(room.max.x - painter.px(5), room.centre().y);
  const float rise = painter.px(2) * (*folded ? -1.0F : 1.0F);
  for (const float side : {-1.0F, 1.0F})
    Painter::line(middle + vec2(side * painter.px(4), rise), middle - vec2(0, rise), grey,
                  1.4F * painter.scale());
}

/// For an object that is not an input: how it is made, and its value if that is short.
void show_definition(const Scene& scene, std::size_t object, Hue hue, Rect room, Painter& painter) {
  const std::optional<Value>& value = scene.objects()[object].value;
  const Palette& palette = painter.palette();
  if (!value || is_scalar(value->type) || value->type == Type::Boolean || !value->is_defined()) {
    std::string text = value ? with_minus_signs(short_text(*value)) : tr("error");
    if (value && !value->is_defined() && value->reason() == Reason::StillLoading) text = tr("loading");
    room.max.x -=
        painter.text(room, text, painter.font(13), palette[value ? hue : Hue::Red], 1) + painter.px(8);
  }
  const std::optional<std::string> equation = value ? own_equation(*value, object, scene) : std::nullopt;
  painter.text(room, valid_utf8(with_minus_signs(equation ? *equation : definition_text(scene, object))),
               painter.font(13), palette[Hue::Grey]);
}

}  // namespace

void LeftPanel::show(const Rect& area, Workspace& workspace, Painter& painter) {
  const float top = show_scenes(area, workspace, painter);
  const float bottom = input_bar_.show(area, workspace, painter);
  const bool is_trace = workspace.document().playback() != nullptr;
  section_heading(is_trace ? tr("RECORDED") : tr("OBJECTS"),
                  {{area.min.x, top}, {area.max.x, top + painter.px(kHeading)}}, nullptr, painter);
  const Rect list{{area.min.x, top + painter.px(kHeading)}, {area.max.x, bottom}};
  if (is_trace) {
    trace_list(list, workspace, painter);
  } else {
    show_objects(list, workspace, painter);
  }
}

float LeftPanel::show_scenes(const Rect& area, Workspace& workspace, Painter& painter) {
  const std::vector<Document*> files = workspace.files();
  const float top = area.min.y + painter.px(kHeading);
  section_heading(files.empty() ? tr("LESSONS") : tr("SCENES AND LESSONS"), {area.min, {area.max.x, top}},
                  &scenes_folded_, painter);
  if (scenes_folded_) return top + painter.px(4);
  const float row_height = painter.px(kSceneRow);
  const float wanted = row_height * static_cast<float>(files.size() + lessons().size());
  const float bottom =
      top +
      std::min(wanted, row_height * std::floor((workspace.document().playback() != nullptr ? 0.17F : 0.44F) *
                                               area.size().y / row_height));
  const Region region("scenes", {{area.min.x, top}, {area.max.x, bottom}}, 0);
  Column column(painter, 9);
  const Document& current = workspace.lesson();
  int index = 0;
  Rect place;
  const auto row = [&](const std::string& label, bool is_current) {
    place = column.take(row_height);
    if (is_current && std::exchange(scrolled_to_, current.id()) != current.id()) scroll_to_show(place);
    return list_row(painter, "scene", index++, place, label, is_current);
  };
  for (Document* file : files) {
    if (row(file->name() + (file->has_unsaved_work() ? " •" : ""), file == &current))
      workspace.later([&workspace, file] { workspace.show(*file); });
  }
  for (const Lesson& lesson : lessons()) {
    if (row(lesson.title.brief, lesson.name == current.source().lesson))
      workspace.later([&] { workspace.open("lesson:" + lesson.name); });
    const auto score = workspace.scores.find("lesson:" + lesson.name);
    const float taken = painter.width(lesson.title.brief, painter.font(14, Weight::Bold)) + painter.px(14);
    if (score != workspace.scores.end() && score->second.tried > 0) {
      painter.text({place.min + vec2(taken, 0), place.max - vec2(painter.px(8), 0)},
                   fmt::format("{}/{}", score->second.right, score->second.tried), painter.font(11.5F),
                   painter.palette()[Hue::Grey], 1);
    }
  }
  return bottom + painter.px(8);
}

void LeftPanel::show_objects(const Rect& area, Workspace& workspace, Painter& painter) {
  const Region region("objects", area, 0);
  Column column(painter, 9);
  Document& document = workspace.document();
  const std::vector<Object>& objects = document.scene().objects();
  const Styles& styles = document.derived().styles;
  float name_width = painter.px(20);
  for (std::size_t i = 0; i < std::min<std::size_t>(objects.size(), 200); ++i) {
    if (!styles.of(i).unlisted)
      name_width = std::max(name_width, painter.width(objects[i].name, painter.font(13.5F, Weight::Bold)));
  }
  name_width = std::ceil(std::min(name_width, 0.3F * column.width()));
  const bool newly_selected = std::exchange(revealed_, document.selected()) != document.selected();
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (styles.of(i).unlisted || styles.is_veiled(i)) continue;
    const Rect row = column.take(painter.px(kObjectRow));
    if (newly_selected && revealed_ == i) scroll_to_show(row);
    if (row.max.y >= area.min.y && row.min.y <= area.max.y)
      show_object(i, row, name_width, workspace, painter);
  }
}

void LeftPanel::show_object(std::size_t object, const Rect& row, float name_width, Workspace& workspace,
                            Painter& painter) {
  Document& document = workspace.document();
  const Scene& scene = document.scene();
  const Object& shown = scene.objects()[object];
  const Palette& palette = painter.palette();
  const Ink ink = document.derived().styles.ink(object);
  const bool is_defined = shown.value && shown.value->is_defined();
  const std::optional<Site> input = is_defined ? input_at(scene, {object, {}}) : std::nullopt;
  if (ImGui::IsWindowHovered() && row.contains(from_im(ImGui::GetMousePos()))) painter.point_at(object);
  if (document.is_selected(object) || painter.is_lit(object))
    Painter::fill(row, painter.tint(ink.hue, document.is_selected(object) ? 0.17 : 0.09), painter.px(6));

  const vec2 dot(row.min.x + painter.px(14), row.centre().y);
  Painter::disc(dot, painter.px(5), palette[shown.value ? ink.hue : Hue::Red]);
  if (!is_defined || document.derived().styles.of(object).hidden)
    Painter::disc(dot, painter.px(3), palette.panel);
  const Rect name{{row.min.x + painter.px(27), row.min.y},
                  {row.min.x + painter.px(27) + name_width, row.max.y}};
  painter.text(name, shown.name, painter.font(13.5F, Weight::Bold), palette[Hue::Ink]);
  const Rect rest{{name.max.x + painter.px(10), row.min.y + painter.px(3)},
                  row.max - vec2(painter.px(4), painter.px(3))};
  if (interact("object", static_cast<int>(object), {row.min, {input ? rest.min.x : row.max.x, row.max.y}})
          .clicked) {
    const bool is_only_one = document.selection() == std::vector{object};
    if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl && !is_only_one) document.select(std::nullopt);
    document.toggle_selected(object);
  }

  const float gap = painter.px(4);
  if (!input || !shown.value) {
    show_definition(scene, object, ink.hue, rest, painter);
  } else if (const Styles& styles = document.derived().styles; styles.is_fixed(object)) {
    painter.text(rest, plain_text(notation(*shown.value, {}, styles.is_flat()).formula), painter.font(13),
                 palette[Hue::Grey]);
  } else if (has_coordinates(shown.value->type)) {
    const std::size_t count =
        document.derived().styles.is_flat() && expression_at(scene, *input).parts.size() == 2 ? 2 : 3;
    const float pitch = std::floor((rest.size().x + gap) / static_cast<float>(count));
    for (std::size_t axis = 0; axis < count; ++axis) {
      const float x = rest.min.x + pitch * static_cast<float>(axis);
      fields_.field({{x, rest.min.y}, {x + pitch - gap, rest.max.y}}, *input, axis, workspace, painter);
    }
  } else {
    const float split = rest.min.x + std::floor((rest.size().x + gap) / 3) - gap;
    fields_.field({rest.min, {split, rest.max.y}}, *input, std::nullopt, workspace, painter);
    if (const auto* range = shown.value->find<SliderRange>())
      NumberFields::slider({{split + gap, rest.min.y}, rest.max}, *input, *range, ink, workspace, painter);
  }
}

}  // namespace plumb
