#include "window/text_view.h"

#include <imgui_internal.h>

#include <algorithm>

#include "scene/edit/restructure.h"
#include "text/language.h"
#include "window/actions.h"

namespace plumb {
namespace {

void show_line_numbers(const Rect& gutter, float scroll, const Scene& scene, Painter& painter) {
  const float height = ImGui::GetFontSize();
  const float top = gutter.least.y + ImGui::GetStyle().FramePadding.y - scroll;
  for (auto line = static_cast<std::size_t>(scroll / height); line < scene.line_count(); ++line) {
    const Rect row{{gutter.least.x, top + height * static_cast<float>(line)},
                   {gutter.most.x - painter.px(5), top + height * static_cast<float>(line + 1)}};
    if (row.most.y > gutter.most.y) break;
    if (row.least.y < gutter.least.y) continue;
    const bool is_bad = scene.is_bad(line);
    if (is_bad) Painter::fill(row.inset({painter.px(2), 0}), painter.tint(Hue::Red, 0.18), painter.px(3));
    painter.text(row.inset({painter.px(4), 0}), (is_bad ? "! " : "") + std::to_string(line + 1),
                 painter.font(11, is_bad ? Weight::Bold : Weight::Regular),
                 painter.palette()[is_bad ? Hue::Red : Hue::Grey], 1);
  }
}

}  // namespace

void TextView::show(const Rect& area, Workspace& workspace, Painter& painter) {
  Document& document = workspace.document();
  if (owner_ != document.id() || revision_ != document.revision()) {
    if (is_active_) ImGui::ClearActiveID();  // An active field keeps a copy of its own, which is now stale.
    owner_ = document.id();
    revision_ = document.revision();
    text_ = document.refused() ? document.refused()->text : editable_text(document.scene());
  }
  const Region region("text view", area);
  const Rect title{area.least + vec2(painter.px(18), painter.px(6)),
                   {area.most.x - painter.px(8), area.least.y + painter.px(34)}};
  painter.text(title, tr("THE SCENE AS TEXT"), painter.font(11, Weight::Bold), painter.palette()[Hue::Grey]);
  if (button(painter, "close", 0,
             {{title.most.x - button_width(painter, tr("Objects (F4)")), title.least.y}, title.most},
             tr("Objects (F4)"), ButtonLook::Plain))
    perform(action("Text view"), workspace);
  const float gutter =
      painter.width("! " + std::to_string(document.scene().line_count()), painter.font(11, Weight::Bold)) +
      painter.px(22);
  const Rect field{{area.least.x + gutter, title.most.y + painter.px(4)}, area.most - painter.px(8)};
  if (std::exchange(workspace.text_view_wants_focus, false)) {
    ImGui::SetWindowFocus();
    ImGui::SetKeyboardFocusHere();
  }
  const bool changed = text_area("##scene", field, text_);
  is_active_ = ImGui::IsItemActive();
  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  show_line_numbers({{area.least.x, field.least.y}, {field.least.x, field.most.y}},
                    children.empty() ? 0 : children.back()->Scroll.y, document.scene(), painter);
  if (ImGui::IsItemDeactivated()) {
    // Escape makes ImGui put back the text that the stint began with. The document keeps what was typed.
    owner_ = 0;
    workspace.later([&document] { document.commit(); });
  } else if (changed) {
    workspace.later([this, &document] {
      document.type_text(text_);
      revision_ = document.revision();
    });
  }
}

}  // namespace plumb
