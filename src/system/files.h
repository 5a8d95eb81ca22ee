#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

// Reading and writing whole files.

namespace plumb {

class Progress;

/// The bytes of a file, or of standard input for "-". Throws std::runtime_error naming the cause, but not the
/// file.
std::string read_file(const std::string& path, std::size_t limit, Progress* progress = nullptr);

/// Whether writing to it passes the bytes on and replaces nothing: a device, a pipe, or a descriptor such as
/// /dev/stdout, even one that leads to a file.
bool is_stream(const std::string& path);

/// Replaces the file in one step, so that a failure leaves the old one whole. Follows a symbolic link, and
/// keeps the file's owner, group, mode and extended attributes. A file that would lose one of those, or its
/// hard links, is written in place, once a whole copy is on the disk beside it. Throws std::runtime_error
/// naming the cause, but not the file.
void write_file(const std::string& path, std::string_view bytes);

/// Waits its turn among the processes that lock this folder, and holds it until this goes.
class FolderLock {
 public:
  explicit FolderLock(const std::string& path);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

/// A lock that the system drops when this goes or the process dies. It creates the file if need be.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  /// False if another process has it, or the file cannot be made.
  [[nodiscard]] bool is_held() const { return is_held_; }

 private:
  int descriptor_;
  bool is_held_;
};

/// The system's message, translated if it is a common one.
std::string error_text(const std::error_code& error);

}  // namespace plumb
