#pragma once

#include <optional>

#include "hunt/answer.h"
#include "hunt/exact_answer.h"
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
  double tolerance = 0;    ///< In the answer's units.
  bool is_exact = false;   ///< Nothing is allowed for rounding, but that of the answer itself.
  bool is_strict = false;  ///< Nothing is allowed for the textbook_loss().
  PrintStyle style;
};

struct Judgement {
  Fault fault = Fault::None;
  Case numbers;
  Reply reply;
  std::optional<Answer> answer;  ///< Empty for rubbish or misconduct.
  Value exact;
  bool is_excused = false;  ///< It has no fault only because textbooks' formulas lose as much.

  /// Whether the program gave no answer that can be judged.
  [[nodiscard]] bool is_fatal() const { return !answer; }
};

/// A number, point or vector in the scene language, with all its digits and the suffix after each number.
std::string written(const Triple& v, Type type, std::string_view suffix);

/// Its first three numbers, with an angle in radians, and a yaw in whichever turn is nearest to the exact
/// one.
Triple in_scene_units(const Query& query, const Answer& answer, const Value& exact);

/// The answer in the scene language, in the program's unit of angle. Requires a finite one.
std::string literal_of(const Query& query, const Answer& answer);

Judgement judge(const Query& query, const Standard& standard, const Case& numbers, const Reply& reply);

}  // namespace plumb::hunt
