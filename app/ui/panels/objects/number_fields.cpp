#include "ui/panels/objects/number_fields.h"

#include <algorithm>

#include "figure/ground.h"
#include "interact/round_numbers.h"
#include "precision/wording.h"
#include "text/conventions.h"
#include "text/language.h"
#include "text/number_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/text_field.h"

namespace plumb {
namespace {

int id_of(const Site& input, std::optional<std::size_t> axis) {
  return static_cast<int>(4 * input.object + axis.value_or(3));
}

/// To two figures: "0.012", "1.2e7".
std::string rough_text(double value) { return precision::with_plain_exponent(fmt::format("{:.2g}", value)); }

std::string field_text(const Scene& scene, const InputNumber& number) {
  return as_printed(short_decimal(number.value(scene))) +
         (input_value(scene, number.input).type == Type::Angle ? "°" : "");
}

}  // namespace

void NumberFields::play_button(const Rect& rect, std::size_t object, Painter& painter) {
  const std::string& name = parts_.documents.current().scene().objects()[object].name;
  const auto* animation = parts_.mode.get<SliderAnimation>();
  const bool is_playing = animation != nullptr && animation->name == name;
  const Interaction use = interact(painter, "play", static_cast<int>(object), rect,
                                   {Role::Switch, tr("Play {}", name), {}, is_playing});
  const Rgba colour = painter.palette()[use.hovered || is_playing ? Hue::Blue : Hue::Grey];
  const vec2 middle = rect.centre();
  const float size = painter.px(5);
  if (is_playing) {
    for (const float side : {-0.9F, 0.25F})
      Painter::fill({middle + size * vec2(side, -1), middle + size * vec2(side + 0.65F, 1)}, colour);
  } else {
    Painter::triangle(
        {middle + size * vec2(-0.7F, -1), middle + size * vec2(1, 0), middle + size * vec2(-0.7F, 1)},
        colour);
  }
  if (use.clicked) parts_.edits.later([this, object] { parts_.mode.toggle_animation(object); });
}

void NumberFields::type_in(const Rect& rect, const InputNumber& number, const std::string& name,
                           Painter& painter) {
  if (parts_.focus.take(Field::Number)) ImGui::SetKeyboardFocusHere();
  ImGui::PushID(id_of(number.input, number.axis));
  text_field(painter, {"##number", name, "", ImGuiInputTextFlags_AutoSelectAll, {}, Role::NumberField}, rect,
             text_);
  ImGui::PopID();
  Painter::outline(rect, painter.palette()[Hue::Blue], painter.px(5));
  is_open_ = !ImGui::IsItemDeactivated();
}

void NumberFields::end_pass() {
  if (std::exchange(is_open_, false)) {
    parts_.focus.set_typing(Field::Number);
    return;
  }
  const std::optional<Place> place = std::exchange(typing_, std::nullopt);
  if (!place || text_ == written_) return;  // Escape puts the old text back.
  parts_.edits.first([this, place = *place, typed = text_] {
    Document* owner = &parts_.documents.current();
    for (const std::unique_ptr<Document>& document : parts_.documents.all()) {
      if (document->id() == place.document) owner = document.get();
    }
    if (owner->id() == place.document) place.number.enter(*owner, typed);
  });
}

void NumberFields::field(const Rect& rect, const InputNumber& number, Painter& painter) {
  Document& document = parts_.documents.current();
  const Scene& scene = document.scene();
  std::string name = scene.objects()[number.input.object].name;
  if (number.axis) name += {'.', "xyz"[*number.axis]};
  const Place place{document.id(), number};
  if (typing_ == place) {
    type_in(rect, number, name, painter);
    return;
  }
  const std::string text = field_text(scene, number);
  const Interaction use =
      interact(painter, "field", id_of(number.input, number.axis), rect, {Role::NumberField, name, text});
  const Palette& palette = painter.palette();
  Painter::fill(rect, use.hovered || use.held ? mix(palette.field, palette[Hue::Blue], 0.12) : palette.field,
                painter.px(5));
  const float shrink =
      std::clamp((rect.size().x - painter.px(5)) / painter.width(text, painter.font(13)), 0.75F, 1.0F);
  const TextStyle style = painter.font(std::floor(13 * shrink));
  const Rect room = rect.inset({painter.px(2), 0});
  const bool fits = painter.width(text, style) <= room.size().x;
  // Cut short, a number would read as another.
  painter.text(room, fits ? text : "≈" + as_printed(rough_text(to_double(number.value(scene)))), style,
               palette[Hue::Ink], 0.5F);
  if (use.hovered && !use.held && !fits) painter.tooltip = {rect, text};
  if (use.hovered || use.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (use.pressed) {
    held_value_ = to_double(number.value(scene));
    has_moved_ = false;
  }
  const double moved =
      ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 3 * painter.scale()).x / painter.scale();
  if (use.held && (moved != 0 || has_moved_) && ImGui::GetIO().MouseDelta.x != 0) {
    has_moved_ = true;
    const double step =
        input_value(scene, number.input).type == Type::Angle ? 0.5 : grid_step(parts_.camera.now()) / 50;
    const Number wanted = nearest_multiple(held_value_ + moved * step, round_step(1.01 * step));
    parts_.edits.later([&document, number, wanted] { number.set(document.edit(), wanted); });
  }
  if (use.released && has_moved_) parts_.edits.later([&document] { document.commit(); });
  if (use.clicked && !has_moved_) {
    typing_ = place;
    text_ = written_ = number.spelling(scene);
    is_open_ = true;
    parts_.focus.request(Field::Number);
  }
}

void NumberFields::slider(const Rect& rect, const Site& input, const SliderRange& range, Ink ink,
                          Painter& painter) {
  Document& document = parts_.documents.current();
  const Value value = input_value(document.scene(), input);
  const Rect bar{rect.min, rect.max - vec2(painter.target(22), 0)};
  play_button({{bar.max.x, rect.min.y}, rect.max}, input.object, painter);
  Control control{Role::Slider, document.scene().objects()[input.object].name,
                  field_text(document.scene(), {input, {}})};
  const glm::dvec3 values(to_double(range.min), to_double(value.number()), to_double(range.max));
  control.range = values;
  const Interaction use = interact(painter, "slider", id_of(input, {}), bar, std::move(control));
  if (use.steps != 0) {
    parts_.edits.later([&document, input, steps = use.steps] {
      step_number(document.edit(), input, steps);
      document.commit();
    });
  }
  if (use.pressed) parts_.edits.later([this] { parts_.mode.finish(); });
  if (const std::optional<double> wanted = slider_track(bar, values, use, ink.hue, painter))
    parts_.edits.later([&document, input, to = *wanted] { slide_to(document.edit(), input, to); });
  if (use.released) parts_.edits.later([&document] { document.commit(); });
}

}  // namespace plumb
