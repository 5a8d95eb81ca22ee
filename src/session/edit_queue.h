#pragma once

#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace plumb {

/// Edits from a panel wait here until the pass over the panels is done, since the panels hold on to what they
/// show.
class EditQueue {
 public:
  using Edit = std::function<void()>;

  /// An edit that throws std::runtime_error is reported to `on_failure`, and the rest go on.
  explicit EditQueue(std::function<void(const std::runtime_error&)> on_failure)
      : on_failure_(std::move(on_failure)) {}

  void later(Edit edit) { edits_.push_back(std::move(edit)); }
  /// For what was typed in a field, which comes before the edit that took the keyboard from it. If it throws,
  /// that edit is called off.
  void first(Edit edit) { first_ = std::move(edit); }
  [[nodiscard]] bool is_empty() const { return edits_.empty() && !first_; }
  /// What they queue in their turn waits for the next call.
  void run();

 private:
  [[nodiscard]] bool succeeds(const Edit& edit) const;

  std::function<void(const std::runtime_error&)> on_failure_;
  std::vector<Edit> edits_;
  Edit first_;
};

}  // namespace plumb
