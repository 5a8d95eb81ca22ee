#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plumb {

/// Finds which of the names offered to it a mistyped one was most likely meant to be.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);
  void offer(std::string_view name);
  /// Empty if nothing was close.
  [[nodiscard]] const std::string& best() const { return best_; }

 private:
  std::string typed_;
  std::string best_;
  std::size_t to_beat_;
};

}  // namespace plumb
