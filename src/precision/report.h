#pragma once

#include "precision/trial.h"

namespace plumb::precision {

/// How the textbook formula fares in one format.
struct Attempt {
  Format format = Format::Float;
  Result said;
  bool is_wrong = false;  ///< Its verdict is not the exact one, or it is not finite.
  /// The true verdict for the rounded inputs is what it said, so no better arithmetic would have helped.
  bool is_inputs_fault = false;
  /// Each is empty unless both of its answers have numbers.
  std::optional<Error> error;             ///< From the exact answer.
  std::optional<Error> input_error;       ///< From that to the true answer for the rounded inputs,
  std::optional<Error> arithmetic_error;  ///< and from there to what it said.
  /// The error in units in the last place of the exact answer, and as a share of it. Empty if that is zero.
  std::optional<double> ulps;
  std::optional<double> relative;
};

struct Report {
  Result exact;
  std::array<Attempt, 2> attempts;  ///< In the order of kFormats.
  std::size_t triangles = 0;        ///< Of a mesh, that the formula was run on.
};

Report report_of(const Computation& computation);

}  // namespace plumb::precision
