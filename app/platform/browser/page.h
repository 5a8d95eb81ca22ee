#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "platform/event.h"

// The page round the program, which app/web/page implements. Both sides speak JSON.

namespace plumb {

/// Calls one of the page's services, and returns its answer. Under node there is no page, and that is null.
nlohmann::json ask_page(const char* service, const nlohmann::json& argument);

/// What the page has told the program.
struct PageState {
  glm::ivec2 pixels{1};
  float pixel_ratio = 1;
  bool has_context = true;
  std::optional<std::string> pasted;  ///< While the user is pasting.
};

PageState& page_state();

/// Takes an event as app/web/page/messages.ts defines it.
void queue_page_event(const nlohmann::json& event);
/// The shortcut that such an event of a key would be.
KeyPress key_press_of(const nlohmann::json& event);

}  // namespace plumb
