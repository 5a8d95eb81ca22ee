#include "ui/shell/swiping.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

namespace plumb {
namespace {

/// Null if nothing there scrolls.
ImGuiWindow* scrolling_window_at(glm::vec2 place) {
  ImGuiWindow* found = nullptr;
  for (ImGuiWindow* window : GImGui->Windows) {  // From the back.
    const bool takes_mouse = (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0;
    if ((window->Active || window->WasActive) && takes_mouse &&
        window->OuterRectClipped.Contains({place.x, place.y}))
      found = window;
  }
  const auto scrolls = [](const ImGuiWindow& window) {
    return window.ScrollMax.y > 0 && (window.Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0;
  };
  while (found != nullptr && !scrolls(*found))
    found = (found->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? found->ParentWindow : nullptr;
  return found;
}

}  // namespace

bool can_swipe_at(glm::vec2 place) { return scrolling_window_at(place) != nullptr; }

void scroll_by_swipe(const Swipe& swipe) {
  if (ImGuiWindow* window = scrolling_window_at(swipe.from))
    ImGui::SetScrollY(window, std::clamp(window->Scroll.y - swipe.down, 0.0F, window->ScrollMax.y));
}

}  // namespace plumb
