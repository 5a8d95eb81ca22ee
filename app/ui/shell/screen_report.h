#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "figure/picture.h"
#include "scene/scene.h"
#include "ui/widgets/control_tree.h"

namespace plumb {

/// A frame that has just been drawn.
struct Screen {
  std::uint64_t frame;
  const Rect& picture_area;
  const Picture& picture;
  const ControlTree& controls;
  const Scene& scene;
  bool is_easing;   ///< The camera is on its way somewhere.
  bool is_working;  ///< Something else will change the screen with no further input.
};

/// The tree's roots, each with its children.
nlohmann::json controls_json(const ControlTree& controls);

/// What is on the screen, as JSON: the tree of controls, and lists of its texts, labels and handles, with
/// their places in pixels. Tests that drive the real window read it to find where to click and what the user
/// would see.
std::string screen_report(const Screen& screen);

}  // namespace plumb
