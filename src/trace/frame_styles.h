#pragma once

#include <map>

#include "trace/frame.h"

namespace plumb {

/// How the recorded names of one frame look. The frame outlives this.
class FrameStyles {
 public:
  explicit FrameStyles(const Frame& frame);

  /// The `style` lines that name it or one of its groups, in order.
  [[nodiscard]] std::vector<Place> lines_for(std::string_view path) const;

  /// What those lines come to, leaving out any with a condition.
  struct Look {
    Hue hue = Hue::Grey;
    bool is_hidden = false;
    std::string_view label{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
  };
  [[nodiscard]] Look look_of(const Place& definition) const;
  /// Before any of those lines.
  [[nodiscard]] Hue usual_hue(const Place& definition) const;
  /// Whether it is a mesh that is scenery.
  [[nodiscard]] bool is_ground(const Place& definition) const;
  /// Whether bodies pose it, and are drawn in its place.
  [[nodiscard]] bool is_model(const Place& definition) const;

 private:
  const Roster& roster_;
  std::vector<Place> lines_;
  std::multimap<std::string_view, std::size_t> by_name_;
};

/// Whether it is a call of `posed`.
bool is_body(const Place& definition);

/// Without evaluating a line in plain numerals. A body's is that of its model. Empty if it has an error.
std::optional<Type> type_of(const Place& definition);

}  // namespace plumb
