#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <map>
#include <optional>

#include "platform/event.h"

namespace plumb {

/// What happened in one pass over the interface, apart from what ImGui keeps track of.
struct Input {
  std::optional<KeyPress> press;
  std::optional<Drop> drop;
  std::optional<Pinch> pinch;  ///< In pixels.
  std::optional<Swipe> swipe;  ///< Likewise.
  std::optional<ControlRequest> request;
  std::optional<FieldEdit> field_edit;
  bool close_requested = false;
};

/// Queues the platform's events and hands them to ImGui one change at a time, since it would lose a key or
/// click that went down and up within one of its frames.
class Events {
 public:
  /// Requires an open window.
  Events();

  /// Sleeps until there is an event, for up to that long, or with no limit.
  void wait(std::optional<std::chrono::milliseconds> timeout) const;
  /// Takes whatever the platform has that could change the picture.
  void poll();
  [[nodiscard]] bool has_more() const { return !queue_.empty(); }
  /// Call before each ImGui::NewFrame.
  Input feed(float pixels_per_unit);
  /// After a key was taken as a shortcut, so that a field which it opens does not get its letter.
  void drop_its_text();
  /// For when a dialog comes or goes. A key that is down repeats no more, and the rest of a double click is
  /// dropped, since neither was meant for what is there now.
  void end_gestures();
  [[nodiscard]] HeldKeys held_keys() const;
  /// Whether it was a finger that last pointed.
  [[nodiscard]] bool has_finger() const { return has_finger_; }

 private:
  struct HeldKey {
    Key label = Key::None;
    bool may_repeat = true;
  };

  /// Whether it belongs to a gesture that has been ended.
  [[nodiscard]] bool is_left_over(const Event& event) const;
  void apply(const Event& event, float pixels_per_unit, Input& input);
  void apply_key(const KeyChange& key, Input& input);

  std::deque<Event> queue_;
  std::map<int, HeldKey> held_;
  bool drops_further_clicks_ = false;
  std::array<bool, 3> buttons_{};
  std::optional<glm::vec2> mouse_;
  glm::vec2 wheel_{0};
  bool has_finger_ = false;
  bool has_lifted_key_ = false;  ///< For the repeat at the front of the queue.
};

}  // namespace plumb
