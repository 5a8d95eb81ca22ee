#include "ui/panels/answer/see_inside_section.h"

#include <fmt/format.h>

#include <algorithm>

#include "figure/mesh_facets.h"
#include "text/language.h"
#include "text/number_text.h"
#include "ui/widgets/slider.h"

namespace plumb {
namespace {

void show_slider(const std::optional<Cutaway>& cutaway, Column& column, const SeeInsideSection& section,
                 Painter& painter) {
  Control control{Role::Slider, tr("Place of the cutaway")};
  control.is_enabled = cutaway.has_value();
  glm::dvec3 range(0, 1, 1);
  if (cutaway) {
    const auto [min, max] = section.inside.cutaway_range();
    range = {min, std::clamp(cutaway->level, min, max), max};
    control.range = range;
    control.value = fmt::format("{} {} {}", "xyz"[cutaway->axis], cutaway -> side > 0 ? '>' : '<',
                                with_minus_signs(short_decimal(Number::from_double(cutaway->level))));
  }
  painter.text(column.take(painter.px(22)),
               cutaway ? tr("Cut away where {}", control.value) : tr("Nothing is cut away"), painter.font(13),
               painter.palette().prose);
  const Rect bar = column.take(painter.target(24));
  const Interaction use = interact(painter, "cutaway", 0, bar, std::move(control));
  if (use.steps != 0) section.actions.perform(use.steps > 0 ? action::kRaiseCutaway : action::kLowerCutaway);
  if (const std::optional<double> wanted =
          slider_track(bar, range, use, cutaway ? Hue::Blue : Hue::Grey, painter))
    section.edits.later([&section, level = *wanted] { section.inside.move_cutaway(level); });
}

void show_cutaway(const std::optional<Cutaway>& cutaway, Column& column, const SeeInsideSection& section,
                  Painter& painter) {
  show_slider(cutaway, column, section, painter);
  column.skip(4);
  constexpr std::array kAxisActions{action::kCutAcrossX, action::kCutAcrossY, action::kCutAcrossZ};
  Chips chips(column, painter, "cut across");
  for (std::size_t axis = 0; axis < kAxisActions.size(); ++axis) {
    if (chips.add({Role::Option, {"xyz"[axis]}, {}, cutaway && axis == cutaway->axis, kAxisActions[axis]}))
      section.actions.perform(kAxisActions[axis]);
  }
  chips.add(section.actions, action::kFlipCutaway, tr("Other side"));
}

void show_face_colours(Column& column, Painter& painter) {
  Rect room = column.take(painter.px(22));
  for (const auto& [colour, label] :
       {std::pair(kFrontFace, tr("front face")), std::pair(kBackFace, tr("back face"))}) {
    Painter::disc({room.min.x + painter.px(6), room.centre().y}, painter.px(6), colour);
    room.min.x += painter.px(18);
    room.min.x += painter.text(room, label, painter.font(12), painter.palette()[Hue::Grey]) + painter.px(16);
  }
}

}  // namespace

void SeeInsideSection::show(Column& column, Painter& painter, bool keeps_its_height) const {
  if (!inside.has_meshes()) return;
  const MeshView view = inside.view();
  column.heading(tr("SEE INSIDE"));
  Chips ways(column, painter, "see inside");
  ways.add(actions, action::kCutaway, tr("Cutaway (F6)"));
  ways.add(actions, action::kSeeThrough, tr("See-through (F7)"));
  if (view.cutaway || keeps_its_height) show_cutaway(view.cutaway, column, *this, painter);
  painter.text(column.take(painter.px(24)), tr("Back faces (F8)"), painter.font(13), painter.palette().prose);
  Chips faces(column, painter, "back faces");
  for (const auto& [choice, label] : {std::pair(BackFaces::Shown, tr_as("back faces", "Shown")),
                                      std::pair(BackFaces::Hidden, tr_as("back faces", "Hidden")),
                                      std::pair(BackFaces::Coloured, tr_as("back faces", "Coloured"))}) {
    if (faces.add_option(label, choice == view.back_faces))
      edits.later([this, wanted = choice] { inside.set_back_faces(wanted); });
  }
  if (view.back_faces == BackFaces::Coloured) show_face_colours(column, painter);
  column.skip(6);
}

}  // namespace plumb
