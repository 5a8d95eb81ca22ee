#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <utility>
#include <vector>

#include "system/files.h"

// The small JSON files that the program keeps between runs.

namespace plumb {

/// Empty if it cannot be read.
std::string whole_file(const std::string& path);

/// STEM.json in a folder. With an empty folder, nothing is kept.
class JsonFile {
 public:
  using Change = std::function<void(nlohmann::json&)>;

  JsonFile(std::string folder, std::string stem) : folder_(std::move(folder)), stem_(std::move(stem)) {}
  /// Waits to write any changes that are left.
  ~JsonFile();
  JsonFile(const JsonFile&) = delete;
  JsonFile& operator=(const JsonFile&) = delete;

  /// Of a damaged file, what comes before the fault. An empty object if the file is missing or is not one.
  [[nodiscard]] nlohmann::json read() const;
  /// Changes the file as it is now, so that two windows keep each other's changes, and keys that this version
  /// does not know are kept. A damaged file is first copied aside. While another window is changing it, the
  /// change is left for catch_up(). Returns what the file then holds, or is to hold. Throws
  /// std::runtime_error.
  nlohmann::json change(Change how);
  [[nodiscard]] bool is_behind() const { return !waiting_.empty(); }
  /// Throws std::runtime_error.
  void catch_up();

 private:
  nlohmann::json write(FolderLock::Manner manner);

  std::string folder_;
  std::string stem_;
  std::vector<Change> waiting_;
};

}  // namespace plumb
