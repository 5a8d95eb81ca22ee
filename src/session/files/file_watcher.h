#pragma once

#include <optional>
#include <string>
#include <utility>

#include "system/files.h"

namespace plumb {

/// Notices another program's change to a scene's file, and holds the new text until it is taken.
class FileWatcher {
 public:
  /// Reads the file if its date or size has changed. True if it holds a new text that is not `saved`. Throws
  /// std::runtime_error.
  bool look(const std::string& path, const std::string& saved);
  /// Makes the next look read the file.
  void forget_stamp() { stamp_.reset(); }

  [[nodiscard]] const std::optional<std::string>& new_text() const { return new_text_; }
  std::optional<std::string> take_new_text() { return std::exchange(new_text_, std::nullopt); }

 private:
  std::optional<FileStamp> stamp_;
  std::optional<std::string> new_text_;
};

}  // namespace plumb
