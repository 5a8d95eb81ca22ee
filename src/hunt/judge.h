#pragma once

#include <optional>

#include "hunt/answer.h"
#include "hunt/case.h"
#include "hunt/program_under_test.h"

// Whether a reply is right. Numbers are compared by the judge of traces.

namespace plumb::hunt {

enum class Fault : std::uint8_t {
  None,
  Wrong,
  FalseMiss,
  FalseHit,
  NotFinite,
  Rubbish,
  Misconduct,  ///< The reply says what kind.
};

struct Standard {
  double tolerance = 0;   ///< In the answer's units.
  bool is_exact = false;  ///< Nothing is allowed for rounding, but that of the answer itself.
  PrintStyle style;
};

struct Judgement {
  Fault fault = Fault::None;
  Case numbers;
  Reply reply;
  std::optional<Answer> answer;  ///< Empty for rubbish or misconduct.
  Value exact;

  /// Whether the program can be trusted to go on.
  [[nodiscard]] bool is_fatal() const { return !answer; }
};

Value exact_answer(const Query& query, const Case& numbers);

/// Whether it is undefined because the shapes do not meet, which a program must notice. Any other undefined
/// value, such as the yaw of straight up, is the answer to a question that makes no sense.
bool is_miss(const Value& exact);

/// The answer in the scene language, in the program's unit of angle. Requires a finite one.
std::string literal_of(const Query& query, const Answer& answer);

Judgement judge(const Query& query, const Standard& standard, const Case& numbers, const Reply& reply);

}  // namespace plumb::hunt
