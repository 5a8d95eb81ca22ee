#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace plumb {

/// A mistake of syntax, name or type in one line. The message says what is wrong and how to mend it.
class LineError : public std::runtime_error {
 public:
  LineError(std::size_t offset, const std::string& message) : std::runtime_error(message), offset_(offset) {}
  /// In bytes from the start of the line.
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

}  // namespace plumb
