#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "figure/picture.h"
#include "window/painter.h"
#include "window/workspace.h"

namespace plumb {

/// What is on the screen, as JSON: every text and handle with its place in pixels. Tests that drive the real
/// window read it to find where to click and what the user would see.
std::string screen_report(std::uint64_t frame, const Rect& picture_area, const Picture& picture,
                          const std::vector<ShownText>& texts, Workspace& workspace);

}  // namespace plumb
