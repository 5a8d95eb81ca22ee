#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

#include "session/workspace.h"

namespace plumb {

/// What happens with time rather than with input: copying unsaved work, following files and meshes, playing a
/// slider, and storing the settings.
class PeriodicTasks {
 public:
  explicit PeriodicTasks(const Preferences& preferences) : stored_(preferences) {}

  /// How long the window may sleep. Empty for as long as it likes.
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout(const Workspace& workspace) const;
  /// Does whatever is due. True if the screen should change. While `busy`, no scene is replaced.
  bool run(Workspace& workspace, bool busy);

 private:
  using Clock = std::chrono::steady_clock;

  void copy_unsaved_work(Workspace& workspace);

  Preferences stored_;
  std::uint64_t revisions_ = 0;
  std::size_t unsaved_ = 0;  ///< How many scenes had changes.
  std::optional<Clock::time_point> copy_due_;
  Clock::time_point look_due_;
  Clock::time_point loading_due_;
  std::set<std::string_view> warnings_;  ///< Each is given once.
};

}  // namespace plumb
