#include "hunt/pursuit.h"

#include <algorithm>

#include "hunt/shrink.h"

namespace plumb::hunt {
namespace {

constexpr Seconds kGroupingTime{10};
/// The worst group has half of it, and the others share the rest.
constexpr Seconds kShrinkingTime{20};

Counterexample unshrunk(const Group& group) {
  const Failure& failure = group.worst.failure;
  return {group.worst.index, failure.judgement, failure.judgement,
          group.cause,       group.count,       failure.symptom.is_slight};
}

/// All of them as one, shown by the first of the worst.
Group lumped(const std::vector<Bucket>& buckets) {
  Group all{{}, {}, buckets[0].samples[0]};
  for (const Bucket& bucket : buckets) {
    all.count += bucket.count;
    if (bucket.samples[0].failure.severity() > all.worst.failure.severity()) all.worst = bucket.samples[0];
  }
  return all;
}

/// What a new process gets right has no cause in its own numbers, so it is all one fault for each kind.
void add_counterexample(std::vector<Counterexample>& found, Counterexample next) {
  const auto alike = std::ranges::find_if(found, [&](const Counterexample& known) {
    return !known.recurs && !next.recurs && known.first.reply.conduct == next.first.reply.conduct;
  });
  if (alike == found.end()) {
    found.push_back(std::move(next));
  } else {
    alike->count += next.count;
  }
}

}  // namespace

Judgement Pursuit::afresh(const Case& numbers) {
  return judge(plan_.query, standard_, numbers,
               program_.ask_afresh(line_of(plan_.query, numbers), plan_.timeout));
}

Retry Pursuit::retry_for(Seconds time, bool watches_for_more) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  const Seconds brief = std::min(plan_.timeout, Seconds(0.1) + 3 * program_.start_time());
  return [this, deadline, brief, watches_for_more](const Case& numbers) -> Retrial {
    const Query& query = plan_.query;
    if (std::chrono::steady_clock::now() > deadline || !is_well_formed(query, numbers) ||
        !plan_.selection.admits(query, numbers))
      return {};
    const std::string line = line_of(query, numbers);
    Judgement judgement =
        judge(query, standard_, numbers,
              watches_for_more ? program_.ask_afresh(line, brief) : program_.ask(line, brief));
    if (judgement.fault == Fault::None) return {!judgement.is_excused, {}};
    return {true, assessor_.assess(std::move(judgement))};
  };
}

Counterexample Pursuit::pursue(Group group, bool has_rivals, Seconds time) {
  const Case start = group.worst.failure.judgement.numbers;
  const auto confirm = [&] {
    const Judgement again = afresh(start);
    if (again.fault != Fault::None) group.worst.failure = assessor_.assess(again);
    Counterexample found = unshrunk(group);
    found.recurs = again.fault != Fault::None;
    if (!found.recurs) found.cause.reset();
    return found;
  };
  // To be sure of a hang takes the whole timeout, so that is done once, at the end.
  const bool hangs = group.worst.failure.symptom.conduct == Conduct::Hung;
  Counterexample found = hangs ? unshrunk(group) : confirm();
  if (!found.recurs) return found;
  const Retry retry = retry_for(time, says_too_much(group.worst.failure.symptom.conduct));
  const Judgement last = afresh(shrink(plan_.query, start, [&](const Case& numbers) {
    return shows_same_fault(plan_.query, group, numbers, has_rivals, retry);
  }));
  if (last.fault == Fault::None || assessor_.assess(last).symptom != group.worst.failure.symptom)
    return hangs ? confirm() : found;
  found.shrunk = last;
  return found;
}

std::vector<Counterexample> Pursuit::counterexamples(std::vector<Bucket> buckets, Ending ending,
                                                     const std::optional<NumberedCase>& before) {
  if (buckets.empty()) return {};
  const bool is_silent = buckets[0].symptom.conduct == Conduct::Hung;
  if (ending == Ending::Mute && is_silent) return {unshrunk(lumped(buckets))};
  if (ending == Ending::Mute) return {pursue(lumped(buckets), false, kShrinkingTime / 2)};
  if (before) {
    if (const Judgement stray = afresh(before->numbers); says_too_much(stray.reply.conduct))
      return {pursue({{}, {}, {before->index, assessor_.assess(stray)}, 1}, false, kShrinkingTime / 2)};
  }
  // What ended the conversation is left out of the trials, which it would put out of step too.
  std::vector<Group> groups;
  if (ending == Ending::OutOfStep) {
    groups.push_back(lumped({buckets.back()}));
    buckets.pop_back();
  }
  std::ranges::move(groups_of(plan_.query, std::move(buckets), retry_for(kGroupingTime, false)),
                    std::back_inserter(groups));
  const bool has_rivals = groups.size() > 1 || !plan_.selection.families.all();
  std::vector<Counterexample> found;
  for (const Group& group : groups) {
    const std::size_t sharers = found.empty() ? 1 : groups.size() - 1;
    Counterexample next = pursue(group, has_rivals, kShrinkingTime / 2 / static_cast<double>(sharers));
    if (next.recurs || found.empty() || ending != Ending::OutOfStep)
      add_counterexample(found, std::move(next));
  }
  return found;
}

}  // namespace plumb::hunt
