#include "hunt/causes.h"

#include <algorithm>
#include <tuple>

namespace plumb::hunt {
namespace {

constexpr std::size_t kSamples = 3;
/// A failure in a corner of a wide region survives about one jiggle in four, so it is taken for a coincidence
/// once in a hundred times.
constexpr std::uint64_t kJiggles = 16;
/// A wrong formula is all but never this near to right on two cases in general position.
constexpr double kMinuteError = 1e-5;

/// Wrong answers of all kinds may have one cause, but each kind of crash is a fault of its own.
bool is_same_kind(const Failure& a, const Failure& b) {
  return a.judgement.is_fatal() || b.judgement.is_fatal() ? a.symptom == b.symptom : true;
}

/// Whether the symptom of `failure` is one that a fault with the other also shows: a wrong formula is only
/// slightly wrong where it is nearly right.
bool is_shown_by(const Failure& failure, const Symptom& other) {
  Symptom gross = failure.symptom;
  gross.is_slight = false;
  return failure.symptom == other || gross == other;
}

bool is_removable(const std::optional<Condition>& cause) {
  return std::ranges::count(kRemovableConditions, cause) > 0;
}

/// A like failure in general position nearby, if there is one.
std::optional<Failure> failure_nearby(const Query& query, const Failure& failure, const Retry& retry) {
  for (std::uint64_t round = 0; round < kJiggles; ++round) {
    Random random(0, round);
    std::optional<Failure> again = retry(jiggled(query, failure.judgement.numbers, random)).failure;
    if (again && is_shown_by(failure, again->symptom)) return again;
  }
  return std::nullopt;
}

/// A group of one failure. One in general position still has its own conditions as `shared`.
Group diagnose(const Query& query, const NumberedFailure& sample, const Retry& retry) {
  Failure failure = sample.failure;
  const Conditions had = conditions_of(query, failure.judgement.numbers);
  for (const Condition condition : kRemovableConditions) {
    if (!had.has(condition)) continue;
    const Retrial again = retry(without(condition, query, failure.judgement.numbers));
    if (again.failure && is_same_kind(failure, *again.failure)) {
      failure = *again.failure;
    } else if (again.tells) {
      return {condition, {}, sample};
    }
  }
  Conditions conditions = conditions_of(query, failure.judgement.numbers);
  for (const Condition condition : kRemovableConditions) conditions.set(condition, false);
  const std::optional<Failure> nearby =
      conditions.is_out_of_proportion() ? std::nullopt : failure_nearby(query, failure, retry);
  if (!nearby) return {conditions.first(), conditions, sample};
  return {{}, conditions, sample, 0, std::max(failure.error, nearby->error) < kMinuteError};
}

bool is_worse(const NumberedFailure& a, const NumberedFailure& b) {
  return a.failure.severity() > b.failure.severity();
}

/// A fault in general position may be confined to a thin region, which a jiggle leaves. So a failure keeps
/// its coincidence as a cause only if most of the like failures that have that coincidence seem to need one.
void overrule_lone_causes(std::vector<Group>& singles) {
  const std::vector<Group> votes = singles;
  for (Group& single : singles) {
    if (!single.cause || is_removable(single.cause) || single.cause == Condition::Collapsed) continue;
    std::int64_t lead = 0;
    for (const Group& vote : votes) {
      if (is_removable(vote.cause) || vote.shared.is_out_of_proportion() ||
          !vote.shared.includes(single.shared) ||
          !is_shown_by(single.worst.failure, vote.worst.failure.symptom))
        continue;
      lead += (vote.cause ? 1 : -1) * static_cast<std::int64_t>(vote.count);
    }
    if (lead < 0) single.cause.reset();
  }
}

/// Whether a group's fault would explain the other's failures, whose cases are no less special.
bool explains(const Group& group, const Group& other) {
  const Failure& own = group.worst.failure;
  const Failure& failure = other.worst.failure;
  const bool is_named = group.cause && group.cause != Condition::Borderline;
  if (is_named && group.cause == other.cause) return is_same_kind(own, failure);
  if (is_removable(group.cause) || is_removable(other.cause)) return false;
  if (other.is_always_slight) return !group.cause && failure.symptom == own.symptom;
  if (!other.cause) return !group.cause && is_shown_by(failure, own.symptom);
  // Jiggling has shown that the other needs a coincidence, unless it was not tried.
  if (!group.cause) return other.shared.is_out_of_proportion() && is_shown_by(failure, own.symptom);
  return other.shared.includes(group.shared) && is_shown_by(failure, own.symptom);
}

}  // namespace

void add_to_buckets(std::vector<Bucket>& buckets, const Query& query, NumberedFailure failed) {
  const Conditions conditions = conditions_of(query, failed.failure.judgement.numbers);
  auto bucket = std::ranges::find_if(buckets, [&](const Bucket& known) {
    return known.symptom == failed.failure.symptom && known.conditions == conditions;
  });
  if (bucket == buckets.end()) bucket = buckets.insert(bucket, {failed.failure.symptom, conditions, {}});
  ++bucket->count;
  std::vector<NumberedFailure>& samples = bucket->samples;
  const auto place = std::ranges::upper_bound(samples, failed, is_worse);
  samples.insert(place, std::move(failed));
  if (samples.size() > kSamples) samples.pop_back();
}

std::vector<Group> groups_of(const Query& query, std::vector<Bucket> buckets, const Retry& retry) {
  // The plainest first: they tell the most, and they make the best examples.
  std::ranges::stable_sort(buckets, {}, [](const Bucket& bucket) { return bucket.conditions.count(); });
  std::vector<Group> singles;
  for (const Bucket& bucket : buckets) {
    for (std::size_t i = 0; i < bucket.samples.size(); ++i) {
      singles.push_back(diagnose(query, bucket.samples[i], retry));
      singles.back().count = (bucket.count + i) / bucket.samples.size();
    }
  }
  overrule_lone_causes(singles);
  std::ranges::stable_sort(singles, {}, [](const Group& single) {
    return std::tuple(single.cause.has_value(), single.worst.failure.symptom.is_slight,
                      !single.is_always_slight, single.shared.count());
  });
  std::vector<Group> groups;
  for (const Group& single : singles) {
    // A slight error joins a fault of its own kind before a gross one.
    auto group = std::ranges::find_if(
        groups, [&](const Group& known) { return known.is_always_slight && explains(known, single); });
    if (group == groups.end())
      group = std::ranges::find_if(groups, [&](const Group& known) { return explains(known, single); });
    if (group == groups.end()) {
      groups.push_back(single);
      continue;
    }
    group->count += single.count;
    if (group->cause == single.cause && is_worse(single.worst, group->worst)) group->worst = single.worst;
  }
  std::ranges::stable_sort(groups, [](const Group& a, const Group& b) {
    const auto key = [](const Group& group) {
      return std::tuple(group.worst.failure.severity(), !group.cause, group.count);
    };
    return key(a) > key(b);
  });
  return groups;
}

bool shows_same_fault(const Query& query, const Group& group, const Case& numbers, bool has_rivals,
                      const Retry& retry) {
  const Failure& first = group.worst.failure;
  const Conditions had = conditions_of(query, first.judgement.numbers);
  const Conditions has = conditions_of(query, numbers);
  const Condition cause = group.cause.value_or(Condition::Borderline);
  if (has.has(Condition::Collapsed) && !had.has(Condition::Collapsed)) return false;
  if (cause != Condition::Borderline && had.has(cause) && !has.has(cause)) return false;

  const std::optional<Failure> failure = retry(numbers).failure;
  if (!failure || failure->symptom != first.symptom || failure->severity() < first.severity()) return false;
  if (!first.judgement.is_fatal() &&
      outcome_of(failure->judgement.exact) != outcome_of(first.judgement.exact))
    return false;
  if (is_removable(group.cause)) return !retry(without(cause, query, numbers)).failure;
  if (!has_rivals) return true;
  // Small whole numbers are full of coincidences, at which another fault may show in place of this one.
  return has.is_out_of_proportion() ||
         group.cause.has_value() != failure_nearby(query, *failure, retry).has_value();
}

}  // namespace plumb::hunt
