#include "precision/report.h"

#include <algorithm>

namespace plumb::precision {

Report report_of(const Computation& computation) {
  const SignAudit unreported;
  Report report{result_of(computation, computation.answer().value), {}, 0};
  const Result& exact = report.exact;
  for (const Format format : kFormats) {
    const std::unique_ptr<Trial> trial = Trial::make(computation, format);
    const Result for_rounded = trial->exact();
    Attempt& attempt = report.attempts[static_cast<std::size_t>(format)];
    attempt.format = format;
    attempt.said = trial->computed();
    attempt.is_wrong = is_wrong(attempt.said.verdict, exact.verdict);
    attempt.is_inputs_fault = attempt.is_wrong && attempt.said.verdict == for_rounded.verdict;
    attempt.error = error_between(attempt.said, exact);
    attempt.input_error = error_between(for_rounded, exact);
    attempt.arithmetic_error = error_between(attempt.said, for_rounded);
    if (attempt.error &&
        std::ranges::any_of(exact.numbers, [](const Number& one) { return excludes_zero(one); })) {
      attempt.ulps = attempt.error->size / step_at(format, exact.size());
      attempt.relative = attempt.error->size / exact.size();
    }
    report.triangles = trial->triangle_count();
  }
  return report;
}

}  // namespace plumb::precision
