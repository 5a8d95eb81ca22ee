#pragma once

#include <SDL_events.h>

#include <array>
#include <chrono>
#include <deque>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>

#include "session/input/key.h"

namespace plumb {

/// A file's path, or text with all its lines.
struct Drop {
  bool is_file = false;
  std::string content;
};

/// What happened in one pass over the interface, apart from what ImGui keeps track of.
struct Input {
  std::optional<KeyPress> press;
  std::optional<Drop> drop;
  bool close_requested = false;
};

/// Queues SDL's events and hands them to ImGui one change at a time, since it would lose a key or click that
/// went down and up within one of its frames.
class Events {
 public:
  /// Sleeps until SDL has an event, for up to that long, or with no limit.
  void wait(std::optional<std::chrono::milliseconds> timeout);
  /// Takes whatever SDL has that could change the picture.
  void poll();
  [[nodiscard]] bool has_more() const { return !queue_.empty(); }
  /// Call before each ImGui::NewFrame.
  Input feed(float pixels_per_unit);
  /// After a key was taken as a shortcut, so that a field which it opens does not get its letter.
  void drop_its_text() {
    if (!queue_.empty() && queue_.front().type == SDL_TEXTINPUT) queue_.pop_front();
  }
  /// For when a dialog comes or goes. A key that is down repeats no more, and the rest of a double click is
  /// dropped, since neither was meant for what is there now.
  void end_gestures();
  [[nodiscard]] HeldKeys held_keys() const;

 private:
  struct HeldKey {
    SDL_Keycode label = SDLK_UNKNOWN;  ///< As it was at the press, since the layout can change.
    std::optional<SDL_Keycode> sign;
    bool may_repeat = true;
  };

  /// Whether it belongs to a gesture that has been ended.
  [[nodiscard]] bool is_left_over(const SDL_Event& event) const;
  void apply_drop(const SDL_DropEvent& event, Input& input);
  void apply(const SDL_Event& event, float pixels_per_unit, Input& input);
  void apply_key(const SDL_KeyboardEvent& event, Input& input);

  std::deque<SDL_Event> queue_;
  std::map<SDL_Scancode, HeldKey> held_;
  std::optional<std::string> dropped_lines_;
  bool drops_further_clicks_ = false;
  std::array<bool, 3> buttons_{};
  std::optional<glm::vec2> mouse_;
  glm::vec2 wheel_{0};
  bool has_lifted_key_ = false;  ///< For the repeat at the front of the queue.
};

}  // namespace plumb
