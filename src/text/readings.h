#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// Input that reads two ways is never guessed at. A scene's line, an answer and a paste are all refused with
// the same kind of error, which carries each way to read them.

namespace plumb {

struct Reading {
  std::string label;  ///< A few characters or words that tell it from the others: "30°".
  std::string text;   ///< The whole input, rewritten so that it reads only this way.
  /// What a paste then gives, in one line: "a rotation of 90° about the z axis".
  std::string outcome{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
};

/// A mistake in what a user typed or pasted. The message names the readings too, for where nothing can be
/// clicked.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, std::vector<Reading> readings = {})
      : std::runtime_error(message),
        readings_(readings.empty() ? nullptr
                                   : std::make_shared<const std::vector<Reading>>(std::move(readings))) {}

  /// The likeliest first. Empty for any other mistake.
  [[nodiscard]] std::span<const Reading> readings() const {
    return readings_ ? std::span<const Reading>(*readings_) : std::span<const Reading>();
  }

 private:
  std::shared_ptr<const std::vector<Reading>> readings_;  ///< Shared, so that copying cannot throw.
};

}  // namespace plumb
