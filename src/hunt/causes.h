#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "hunt/conditions.h"
#include "hunt/severity.h"

// Telling one fault from another, by trying the program on variations of the cases that it failed.

namespace plumb::hunt {

struct NumberedFailure {
  std::uint64_t index = 0;  ///< Of the case among the seed's.
  Failure failure;
};

/// Failures that look alike before anything more is tried. A few stand for the rest.
struct Bucket {
  Symptom symptom;
  Conditions conditions;
  std::vector<NumberedFailure> samples;  ///< The worst, and of those the first.
  std::uint64_t count = 0;
};
void add_to_buckets(std::vector<Bucket>& buckets, const Query& query, NumberedFailure failed);

/// Failures that seem to have one cause.
struct Group {
  std::optional<Condition> cause;  ///< Empty if they need nothing special.
  Conditions shared;               ///< What a failure must have to join.
  NumberedFailure worst;
  std::uint64_t count = 0;
  bool is_always_slight = false;  ///< So it is no wrong formula that happens to be nearly right.
};

/// What came of sending the program another case.
struct Retrial {
  bool tells = false;  ///< It does not if it is no case to send, if time is up, or if the answer is excused.
  std::optional<Failure> failure;
};
using Retry = std::function<Retrial(const Case&)>;

/// The worst first.
std::vector<Group> groups_of(const Query& query, std::vector<Bucket> buckets, const Retry& retry);

/// Whether a smaller case fails for the group's cause, and as badly. `has_rivals` says that the program has
/// other faults, or may have among the cases that it was not sent.
bool shows_same_fault(const Query& query, const Group& group, const Case& numbers, bool has_rivals,
                      const Retry& retry);

}  // namespace plumb::hunt
