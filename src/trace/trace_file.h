#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace plumb {

/// A trace's bytes, which are read from its file as they are needed. Any thread may use it.
class TraceBytes {
 public:
  /// A pipe, UTF-16 or lines that end in a lone CR are read whole, and are not followed. Throws
  /// std::runtime_error naming the cause, but not the file.
  explicit TraceBytes(std::string path);
  /// Of text that has been read already.
  static TraceBytes of_text(std::string text);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Fewer if the file is shorter now, and none if it has gone.
  [[nodiscard]] std::string read(std::uint64_t begin, std::uint64_t count) const;

 private:
  TraceBytes() = default;
  void hold(std::string text);

  std::string path_;
  std::shared_ptr<const std::string> held_;
};

/// As substr(), with a file's offsets, which may not fit a size_t. Empty past the end.
std::string part_of(std::string_view text, std::uint64_t begin, std::uint64_t count);

/// Whether its first statement is `plumbline trace`.
bool starts_as_trace(std::string_view text);
/// By its extension, or else by the first statement of a regular file.
bool is_trace_file(const std::string& path);

}  // namespace plumb
