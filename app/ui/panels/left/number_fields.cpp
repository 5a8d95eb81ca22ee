#include "ui/panels/left/number_fields.h"

#include <algorithm>

#include "figure/ground.h"
#include "interact/round_numbers.h"
#include "number/elementary.h"
#include "scene/ambiguity/questions.h"
#include "scene/syntax/statement_parser.h"
#include "text/language.h"
#include "text/number_text.h"
#include "ui/widgets/widgets.h"
#include "value/value_text.h"

namespace plumb {
namespace {

int id_of(const Site& input, std::optional<std::size_t> axis) {
  return static_cast<int>(4 * input.object + axis.value_or(3));
}

/// The number as the field counts it: an angle is in degrees.
Number shown_number(const Value& value, std::optional<std::size_t> axis) {
  if (axis) return value.vec()[*axis];
  return value.type == Type::Angle ? to_degrees(value.number()) : value.number();
}

void set_shown(Scene& scene, const Site& input, std::optional<std::size_t> axis, const Number& number) {
  const Value value = input_value(scene, input);
  if (axis) {
    Vec changed = value.vec();
    changed[*axis] = number;
    set_coordinates(scene, input, changed);
  } else {
    set_number(scene, input, value.type == Type::Angle ? from_degrees(number) : number);
  }
}

/// Keeps the user's spelling. A bare number typed for an angle is in degrees, as the field shows it.
void enter_typed(Document& document, const Site& input, std::optional<std::size_t> axis,
                 const std::string& typed) {
  const std::string line = "n = " + typed;
  const ParsedLine parsed = parse_line(line);
  if (parsed.error) throw std::runtime_error(parsed.error->what());
  const std::optional<Expr> expr =
      parsed.statement ? std::get<Definition>(parsed.statement->body).value : std::nullopt;
  const std::optional<Value> value =
      expr ? std::optional(value_without_question(*expr, document.scene(), line)) : std::nullopt;
  if (!expr || !value || !is_scalar(value->type))
    throw std::runtime_error(tr("Type a number, such as 2.5, 1/3 or √2"));
  if (!value->is_defined())
    throw std::runtime_error(tr("That has no value: {}", tr(describe(value->reason()))));
  const std::string text = is_written_out(*expr, document.scene())
                               ? line.substr(expr->begin, expr->end - expr->begin)
                               : source_text(value->number());
  const bool is_bare = value->type == Type::Number && value->number().pi_multiple() == nullptr;
  if (axis) {
    std::array<std::optional<std::string>, 3> texts;
    texts[*axis] = text;
    write_coordinates(document.retype(), input, texts);
  } else if (is_bare && input_value(document.scene(), input).type == Type::Angle) {
    set_shown(document.retype(), input, axis, value->number());
  } else {
    write_number(document.retype(), input, text);
  }
  document.commit();
}

void play_button(const Rect& rect, std::size_t object, Workspace& workspace, Painter& painter) {
  const Interaction use = interact("play", static_cast<int>(object), rect);
  const bool is_playing =
      workspace.player && workspace.player->name == workspace.document().scene().objects()[object].name;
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
  if (use.clicked) workspace.later([&workspace, object] { workspace.toggle_playing(object); });
}

std::string text_as_written(const Scene& scene, const Site& input, std::optional<std::size_t> axis) {
  const Expr& whole = expression_at(scene, input);
  if (axis && *axis >= whole.parts.size()) return "0";
  const Expr& part = axis ? whole.parts[*axis] : whole;
  return scene.line(scene.line_of(input.object)).substr(part.begin, part.end - part.begin);
}

}  // namespace

void NumberFields::type_in(const Rect& rect, const Place& place) {
  if (std::exchange(needs_focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::PushID(id_of(place.input, place.axis));
  text_field("##number", rect, text_, "", ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopID();
  is_open_ = !ImGui::IsItemDeactivated();
}

void NumberFields::end_pass(Workspace& workspace) {
  workspace.is_typing_number = std::exchange(is_open_, false);
  if (workspace.is_typing_number) return;
  const std::optional<Place> place = std::exchange(typing_, std::nullopt);
  if (!place || text_ == written_) return;  // Escape puts the old text back.
  workspace.enter_first([&workspace, place = *place, typed = text_] {
    Document* owner = &workspace.document();
    for (const std::unique_ptr<Document>& document : workspace.documents()) {
      if (document->id() == place.document) owner = document.get();
    }
    if (owner->id() == place.document) enter_typed(*owner, place.input, place.axis, typed);
  });
}

void NumberFields::field(const Rect& rect, const Site& input, std::optional<std::size_t> axis,
                         Workspace& workspace, Painter& painter) {
  Document& document = workspace.document();
  const Place place{document.id(), input, axis};
  if (typing_ == place) {
    type_in(rect, place);
    return;
  }
  const Value value = input_value(document.scene(), input);
  const Number number = shown_number(value, axis);
  const Interaction use = interact("field", id_of(input, axis), rect);
  const Palette& palette = painter.palette();
  Painter::fill(rect, use.hovered || use.held ? mix(palette.field, palette[Hue::Blue], 0.12) : palette.field,
                painter.px(5));
  const std::string text = with_minus_signs(short_decimal(number)) + (value.type == Type::Angle ? "°" : "");
  const float shrink =
      std::clamp((rect.size().x - painter.px(5)) / painter.width(text, painter.font(13)), 0.75F, 1.0F);
  painter.text(rect.inset({painter.px(2), 0}), text, painter.font(std::floor(13 * shrink)), palette[Hue::Ink],
               0.5F);
  if (use.hovered || use.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (use.pressed) {
    held_value_ = to_double(number);
    has_moved_ = false;
  }
  const double moved =
      ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 3 * painter.scale()).x / painter.scale();
  if (use.held && (moved != 0 || has_moved_) && ImGui::GetIO().MouseDelta.x != 0) {
    has_moved_ = true;
    const double step = value.type == Type::Angle ? 0.5 : grid_step(workspace.camera()) / 50;
    const Number wanted = nearest_multiple(held_value_ + moved * step, round_step(1.01 * step));
    workspace.later([&document, input, axis, wanted] { set_shown(document.edit(), input, axis, wanted); });
  }
  if (use.released && has_moved_) workspace.later([&document] { document.commit(); });
  if (use.clicked && !has_moved_) {
    typing_ = place;
    text_ = written_ = text_as_written(document.scene(), input, axis);
    needs_focus_ = is_open_ = workspace.field_wants_focus = true;
  }
}

void NumberFields::slider(const Rect& rect, const Site& input, const SliderRange& range, Ink ink,
                          Workspace& workspace, Painter& painter) {
  Document& document = workspace.document();
  const Value value = input_value(document.scene(), input);
  const Rect bar{rect.min, rect.max - vec2(painter.px(22), 0)};
  play_button({{bar.max.x, rect.min.y}, rect.max}, input.object, workspace, painter);
  const Interaction use = interact("slider", id_of(input, {}), bar);
  if (use.pressed) workspace.later([&workspace] { workspace.settle(); });
  const Rect track = bar.inset({painter.px(7), rect.size().y / 2 - painter.px(2)});
  const double min = to_double(range.min);
  const double span = to_double(range.max) - min;
  const bool has_room = span > 0 && std::isfinite(span) && track.size().x > 0;
  const double share = has_room ? std::clamp((to_double(value.number()) - min) / span, 0.0, 1.0) : 0;
  const vec2 knob(track.min.x + static_cast<float>(share) * track.size().x, track.centre().y);
  Painter::fill(track, painter.palette().border, painter.px(2));
  Painter::fill({track.min, {knob.x, track.max.y}}, painter.tint(ink.hue, 0.55), painter.px(2));
  Painter::disc(knob, painter.px(use.hovered || use.held ? 7.5F : 6.5F), painter.palette()[ink.hue]);
  if (use.held && has_room && (use.pressed || ImGui::GetIO().MouseDelta.x != 0)) {
    const double wanted = min + span * (ImGui::GetMousePos().x - track.min.x) / track.size().x;
    workspace.later([&document, input, wanted] { slide_to(document.edit(), input, wanted); });
  }
  if (use.released) workspace.later([&document] { document.commit(); });
}

}  // namespace plumb
