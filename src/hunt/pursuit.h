#pragma once

#include "hunt/causes.h"
#include "hunt/search.h"

namespace plumb::hunt {

/// What follows the asking: it groups the failures, confirms each group in a new process, and shrinks it.
class Pursuit {
 public:
  /// They all outlive it.
  Pursuit(const Plan& plan, const Standard& standard, const Assessor& assessor, ProgramUnderTest& program)
      : plan_(plan), standard_(standard), assessor_(assessor), program_(program) {}

  /// The worst first. `before` is the case before the first failure. If its answer had a line after it, the
  /// answers went out of step, and that is the only fault.
  std::vector<Counterexample> counterexamples(std::vector<Bucket> buckets, Ending ending,
                                              const std::optional<NumberedCase>& before);

 private:
  /// Of a new process, with the whole timeout.
  Judgement afresh(const Case& numbers);
  /// It sends only what the plan admits, and nothing once that time has passed.
  Retry retry_for(Seconds time, bool watches_for_more);
  Counterexample pursue(Group group, bool has_rivals, Seconds time);

  const Plan& plan_;
  const Standard& standard_;
  const Assessor& assessor_;
  ProgramUnderTest& program_;
};

}  // namespace plumb::hunt
