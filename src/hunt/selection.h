#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hunt/generator.h"

// Which of a seed's cases a program is sent, since real code has preconditions.

namespace plumb::hunt {

/// Each side, radius and plain vector is this long, and no coordinate is further than `max` from 0. A
/// direction or a normal may also be between this and 1 long.
struct SizeRange {
  double min = 0;
  double max = 0;
};

struct Selection {
  Families families = Families().set();
  std::optional<SizeRange> sizes;
  std::vector<std::string> tests;  ///< From test_of().

  /// Whether the case has the sizes, and passes the tests. One that is undefined does not pass.
  [[nodiscard]] bool admits(const Query& query, const Case& numbers) const;
};

/// From an expression of the query's names. Throws std::runtime_error unless it is a test.
std::string test_of(const Query& query, const std::string& text);

struct NumberedCase {
  std::uint64_t index = 0;  ///< Among all of the seed's cases, from 0.
  Case numbers;
};

/// The selected cases, in order.
class CaseStream {
 public:
  /// The query and the selection outlive it. The families are not empty.
  CaseStream(const Query& query, const Selection& selection, std::uint64_t seed)
      : query_(query), selection_(selection), seed_(seed) {}

  /// Empty once so few have been admitted that it gives up.
  std::optional<NumberedCase> next();
  /// How many cases of the families it has looked at.
  [[nodiscard]] std::uint64_t tried() const { return tried_; }

 private:
  const Query& query_;
  const Selection& selection_;
  std::uint64_t seed_;
  std::uint64_t index_ = 0;
  std::uint64_t tried_ = 0;
  std::uint64_t admitted_ = 0;
};

}  // namespace plumb::hunt
