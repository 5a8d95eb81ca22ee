#pragma once

#include "hunt/judge.h"

// How a program failed, and how badly.

namespace plumb::hunt {

struct Symptom {
  Fault fault = Fault::None;
  Conduct conduct = Conduct::Answered;
  std::string detail;      ///< The signal, the exit status, or the wrong verdict.
  bool is_slight = false;  ///< A number that is right to three digits, or more.

  friend bool operator==(const Symptom&, const Symptom&) = default;
};

struct Failure {
  Judgement judgement;
  Symptom symptom;
  /// Relative to the right answer, or to what the case's sizes make usual, if that is more. It is 1 for all
  /// that is not a wrong number.
  double error = 1;

  /// Higher is worse: no answer at all, then an error of a tenth or more, and then one for each power of ten.
  [[nodiscard]] int severity() const;
};

class Assessor {
 public:
  /// The query outlives it.
  explicit Assessor(const Query& query);

  /// Requires a fault.
  [[nodiscard]] Failure assess(Judgement judgement) const;

 private:
  [[nodiscard]] double error_in(const Judgement& judgement, const Answer& answer) const;

  const Query& query_;
  int dimension_ = 1;  ///< The power of length that the answer is: 0 for an angle, and 2 for an area.
};

}  // namespace plumb::hunt
