#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "figure/picture.h"
#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// A frame that has just been drawn.
struct Screen {
  std::uint64_t frame;
  const Rect& picture_area;
  const Picture& picture;
  const std::vector<ShownText>& texts;
};

/// What is on the screen, as JSON: every text and handle with its place in pixels. Tests that drive the real
/// window read it to find where to click and what the user would see.
std::string screen_report(const Screen& screen, Workspace& workspace);

}  // namespace plumb
