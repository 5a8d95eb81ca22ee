#include "ui/panels/objects/text_view.h"

#include <imgui_internal.h>

#include <algorithm>

#include "scene/edit/restructure.h"
#include "text/language.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text_field.h"

namespace plumb {
namespace {

void show_line_numbers(const Rect& gutter, float scroll, const Scene& scene, Painter& painter) {
  const float height = ImGui::GetFontSize();
  const float top = gutter.min.y + ImGui::GetStyle().FramePadding.y - scroll;
  for (auto line = static_cast<std::size_t>(scroll / height); line < scene.line_count(); ++line) {
    const Rect row{{gutter.min.x, top + height * static_cast<float>(line)},
                   {gutter.max.x - painter.px(5), top + height * static_cast<float>(line + 1)}};
    if (row.max.y > gutter.max.y) break;
    if (row.min.y < gutter.min.y) continue;
    const bool is_bad = scene.is_bad(line);
    if (is_bad) Painter::fill(row.inset({painter.px(2), 0}), painter.tint(Hue::Red, 0.18), painter.px(3));
    painter.text(row.inset({painter.px(4), 0}), (is_bad ? "! " : "") + std::to_string(line + 1),
                 painter.font(11, is_bad ? Weight::Bold : Weight::Regular),
                 painter.palette()[is_bad ? Hue::Red : Hue::Grey], 1);
  }
}

}  // namespace

void TextView::show(const Rect& area, Document& document, Painter& painter) {
  if (owner_ != document.id() || revision_ != document.revision()) {
    if (is_active_) ImGui::ClearActiveID();  // An active field keeps a copy of its own, which is now stale.
    owner_ = document.id();
    revision_ = document.revision();
    text_ = document.refused() ? document.refused()->text : editable_text(document.scene());
  }
  const Region region("text view", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Text view"), area);
  const Rect title{area.min + vec2(painter.px(18), painter.px(6)),
                   {area.max.x - painter.px(8), area.min.y + painter.px(6) + painter.target(28)}};
  painter.text(title, tr("THE SCENE AS TEXT"), painter.font(11, Weight::Bold), painter.palette()[Hue::Grey]);
  const Control close{Role::Button, tr("Objects (F4)"), {}, false, action::kTextView};
  action_button(painter, parts_.actions,
                {{title.max.x - button_width(painter, close.name), title.min.y}, title.max}, close,
                ButtonLook::Plain);
  const float gutter =
      painter.width("! " + std::to_string(document.scene().line_count()), painter.font(11, Weight::Bold)) +
      painter.px(22);
  const Rect field{{area.min.x + gutter, title.max.y + painter.px(4)}, area.max - painter.px(8)};
  if (parts_.focus.take(Field::TextView)) focus_next_field();
  float scroll = 0;
  const bool changed = text_area(painter, "##scene", tr("Text view"), field, text_, scroll);
  is_active_ = ImGui::IsItemActive();
  show_line_numbers({{area.min.x, field.min.y}, {field.min.x, field.max.y}}, scroll, document.scene(),
                    painter);
  if (ImGui::IsItemDeactivated()) {
    // Escape makes ImGui put back the text that the typing began with. The document keeps what was typed.
    owner_ = 0;
    parts_.edits.later([&document] { document.commit(); });
  } else if (changed) {
    parts_.edits.later([this, &document] {
      document.type_text(text_);
      revision_ = document.revision();
    });
  }
}

}  // namespace plumb
