#pragma once

#include <string>
#include <utility>
#include <vector>

#include "session/documents/source.h"
#include "session/host.h"
#include "session/messages.h"

namespace plumb {

/// The files that the File menu offers.
class RecentFiles {
 public:
  RecentFiles(std::vector<std::string> paths, Store& store, Messages& messages)
      : paths_(std::move(paths)), store_(store), messages_(messages) {}

  /// Absolute, the latest first.
  [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }
  /// Does nothing unless it came from a file.
  void add(const Source& source);

 private:
  std::vector<std::string> paths_;
  Store& store_;
  Messages& messages_;
};

}  // namespace plumb
