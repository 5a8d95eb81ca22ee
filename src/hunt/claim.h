#pragma once

#include <string>

#include "hunt/textbook_loss.h"

namespace plumb::hunt {

/// What a program says of an expression, as a line of a trace would.
struct Claim {
  std::string expression;
  Value value;  ///< Undefined for a miss.
  double tolerance = 0;
};

/// Judges claims about one case, as a trace's are judged.
class ClaimJudge {
 public:
  ClaimJudge(const Query& query, const Case& numbers);

  /// Whether rounding the inputs, and moving them by the loss, could explain it.
  [[nodiscard]] bool explains(const Claim& claim, const Loss& loss) const;
  [[nodiscard]] const std::string& definitions() const { return definitions_; }

 private:
  Conventions conventions_;
  std::string definitions_;
  double extent_;  ///< What the rounding of positions scales with.
};

}  // namespace plumb::hunt
