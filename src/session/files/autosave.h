#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "session/documents/navigator.h"
#include "session/host.h"

namespace plumb {

/// Keeps a copy of unsaved work in the store, and recovers the copies that dead windows left.
class Autosave {
 public:
  using Clock = std::chrono::steady_clock;

  Autosave(Documents& documents, Navigator& navigator, Store& store, Messages& messages)
      : documents_(documents), navigator_(navigator), store_(store), messages_(messages) {}

  /// Makes the copy soon after an edit, and at once after a save or if `is_last_chance`. Throws
  /// std::runtime_error.
  void update(bool is_last_chance);
  /// Empty if the copy is up to date.
  [[nodiscard]] std::optional<Clock::time_point> due() const { return due_; }

  [[nodiscard]] const std::vector<UnsavedWork>& abandoned() const { return store_.abandoned(); }
  /// Opens it all, as unsaved changes. Throws std::runtime_error.
  void recover();
  void discard_abandoned() { store_.forget_abandoned(); }

 private:
  void copy();
  void recover(const UnsavedWork& work);

  Documents& documents_;
  Navigator& navigator_;
  Store& store_;
  Messages& messages_;
  std::uint64_t revisions_ = 0;
  std::size_t unsaved_ = 0;  ///< How many scenes had changes.
  std::optional<Clock::time_point> due_;
};

}  // namespace plumb
