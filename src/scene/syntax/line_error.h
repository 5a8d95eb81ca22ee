#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "text/readings.h"

namespace plumb {

/// Other text for some bytes of a line, or with begin == end, an insertion.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  friend bool operator==(const Splice&, const Splice&) = default;
};

std::string spliced(std::string_view line, std::vector<Splice> splices);

/// How to make a line read in just one of its ways.
struct Rewrite {
  std::string label;
  std::vector<Splice> splices;  ///< They do not overlap.
  /// It is what a program that wrote the line would mean: a number is radians, and a point is a point.
  bool is_literal = false;
};

/// A mistake of syntax, name or type in one line. The message says what is wrong and how to mend it.
class LineError : public std::runtime_error {
 public:
  LineError(std::size_t offset, const std::string& message, std::vector<Rewrite> rewrites = {});

  /// In bytes from the start of the line.
  [[nodiscard]] std::size_t offset() const { return offset_; }
  /// Each takes the line that the error is in. They are empty unless it reads two ways.
  [[nodiscard]] std::vector<Reading> readings(std::string_view line) const;
  [[nodiscard]] std::optional<std::string> literal_reading(std::string_view line) const;

 private:
  std::size_t offset_;
  std::shared_ptr<const std::vector<Rewrite>> rewrites_;
};

}  // namespace plumb
