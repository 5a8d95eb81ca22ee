#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <variant>

#include "session/input/key.h"

// What a user does, in the same terms on every platform. Places are in the window's units.

namespace plumb {

/// Those that change what the mouse does.
struct Modifiers {
  bool ctrl = false;
  bool shift = false;
};

struct KeyChange {
  int place = 0;          ///< Tells one key of the keyboard from another.
  Key label = Key::None;  ///< As it was at the press, since the layout can change.
  bool is_down = false;
  Modifiers held;
  KeyPress press;  ///< The shortcut that it would be.
};

struct TypedText {
  std::string text;
};

struct PointerMove {
  glm::vec2 at{0};
  bool is_finger = false;
};

struct PointerButton {
  glm::vec2 at{0};
  std::size_t button = 0;  ///< Left, right or middle.
  bool is_down = false;
  int clicks = 1;
};

struct PointerLeave {};

/// In notches, up and to the left.
struct Wheel {
  glm::vec2 turn{0};
};

/// A move of two fingers. One that moves nothing calls off what the first finger began.
struct Pinch {
  glm::vec2 middle{0};
  glm::vec2 shift{0};
  float spread = 1;  ///< Their distance apart, over what it was.
};

/// A finger's move over a panel that scrolls.
struct Swipe {
  glm::vec2 from{0};  ///< Where it landed.
  float down = 0;
};

/// A file's path, or text with all its lines.
struct Drop {
  bool is_file = false;
  std::string content;
};

/// What the keyboard or a screen reader asks of a control, through a page's mirror of them.
struct ControlRequest {
  enum class Kind : std::uint8_t { Reveal, Activate, Increase, Decrease, LeaveField };

  Kind kind = Kind::Reveal;
  std::uint32_t control = 0;
};

/// All that the field with the keyboard now holds, where the page edits it. The selection is in bytes.
struct FieldEdit {
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
  float scroll = 0;  ///< In pixels.
};

struct CloseRequest {};

/// Anything else that calls for a frame.
struct WindowChange {};

using Event = std::variant<Modifiers, KeyChange, TypedText, PointerMove, PointerButton, PointerLeave, Wheel,
                           Pinch, Swipe, Drop, ControlRequest, FieldEdit, CloseRequest, WindowChange>;

}  // namespace plumb
