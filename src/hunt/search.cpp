#include "hunt/search.h"

#include <algorithm>
#include <stdexcept>

#include "hunt/shrink.h"
#include "text/language.h"
#include "trace/frame.h"

namespace plumb::hunt {
namespace {

/// Cases are asked in blocks, so that the style of printing is known before any is judged.
constexpr std::uint64_t kBlock = 250;
constexpr std::size_t kWrongKept = 8;
constexpr Seconds kShrinkingTime{10};

/// A smaller case must not slide into another fault, or into shapes that touch where they were apart.
bool is_alike(const Judgement& a, const Judgement& b) {
  if (a.fault != b.fault || a.reply.conduct != b.reply.conduct || a.reply.ending != b.reply.ending)
    return false;

  const auto touches = [](const Value& exact) {
    const auto* closest = exact.find<ProximityEvidence>();
    return exact.type == Type::Number && closest != nullptr && closest->found.overlap;
  };
  return (a.is_fatal() || a.exact.is_defined() == b.exact.is_defined()) &&
         (touches(a.exact) || !touches(b.exact));
}

class Search {
 public:
  explicit Search(const Plan& plan)
      : plan_(plan), query_(plan.query), standard_(plan.standard), program_(plan.command, plan.timeout) {}

  HuntResult run() {
    // The first case goes alone, to find out how the program talks.
    const std::string first = line_of(query_, generate(query_, plan_.seed, 0));
    const Reply greeting = program_.ask(first, plan_.timeout);
    if (greeting.conduct != Conduct::Answered) {
      record(0, judge(query_, standard_, generate(query_, plan_.seed, 0), greeting));
    } else {
      for (std::uint64_t start = 0; start < plan_.count && ask_block(start); start += kBlock) {
      }
    }
    if (result_.counterexample) pursue(*result_.counterexample);
    if (!result_.counterexample && !has_judged_)
      throw std::runtime_error(
          tr("{} has no answer in any of the cases, so the program was not tested", query_.expression));
    return result_;
  }

 private:
  /// False if the hunt must stop.
  bool ask_block(std::uint64_t start) {
    std::vector<Case> cases;
    std::vector<std::string> lines;
    for (std::uint64_t index = start; index < std::min(start + kBlock, plan_.count); ++index) {
      cases.push_back(generate(query_, plan_.seed, index));
      lines.push_back(line_of(query_, cases.back()));
    }
    const std::vector<Reply> replies = program_.ask_all(lines);
    for (const Reply& reply : replies) {
      if (const std::optional<Answer> answer = read_answer(query_, reply.text))
        standard_.style.learn(*answer);
    }
    for (std::size_t i = 0; i < replies.size(); ++i) {
      const Judgement judgement = judge(query_, standard_, cases[i], replies[i]);
      record(start + i, judgement);
      if (judgement.is_fatal()) return false;
    }
    return true;
  }

  void record(std::uint64_t index, const Judgement& judgement) {
    Tally& tally = result_.tallies[static_cast<std::size_t>(family_of(index))];
    ++tally.asked;
    has_judged_ = has_judged_ || judgement.exact.is_defined() || is_miss(judgement.exact);
    if (judgement.fault == Fault::None) {
      result_.unknown += static_cast<std::uint64_t>(is_unknown(judgement.exact));
      if (!result_.short_printing && standard_.style.is_short(query_.conventions) &&
          judge(query_, plan_.standard, judgement.numbers, judgement.reply).fault != Fault::None)
        result_.short_printing = standard_.style;
      return;
    }
    ++tally.failed;
    if (wrong_.size() < kWrongKept) wrong_.push_back(judgement);
    // A line too many puts the answers out of step, which shows at once, though the line may come to light
    // late.
    if (!result_.counterexample || (judgement.is_fatal() && judgement.reply.conduct != Conduct::Chattered))
      result_.counterexample = {index, judgement, judgement, true, false, {}};
  }

  Judgement afresh(const Case& numbers) {
    return judge(query_, standard_, numbers, program_.ask_afresh(line_of(query_, numbers), plan_.timeout));
  }

  /// Puts the blame on the case before, if that one's answer had a line after it.
  void confirm(Counterexample& counterexample) {
    Judgement again = afresh(counterexample.first.numbers);
    if (again.fault == Fault::None && counterexample.index > 0) {
      again = afresh(generate(query_, plan_.seed, counterexample.index - 1));
      if (again.fault != Fault::Misconduct) again.fault = Fault::None;
      if (again.fault != Fault::None) --counterexample.index;
    }
    counterexample.recurs = again.fault != Fault::None;
    if (counterexample.recurs) counterexample.first = counterexample.shrunk = again;
  }

  /// Gives a program that has answered nothing a few more cases, briefly.
  bool is_mute() {
    for (std::uint64_t index = 1; index <= 4 && program_.start_time() == Seconds(0); ++index)
      program_.ask(line_of(query_, generate(query_, plan_.seed, index)),
                   std::min(plan_.timeout, Seconds(0.3)));
    return program_.start_time() == Seconds(0);
  }

  void pursue(Counterexample& counterexample) {
    const bool hangs = counterexample.first.reply.conduct == Conduct::Hung;
    counterexample.is_mute = hangs && is_mute();
    if (counterexample.is_mute) return;
    if (!hangs) confirm(counterexample);
    if (!counterexample.recurs) return;
    if (!counterexample.first.is_fatal()) counterexample.excuse = excuse();

    const Conduct conduct = counterexample.first.reply.conduct;
    const bool says_too_much = conduct == Conduct::Chattered || conduct == Conduct::Flooded;
    const Seconds brief = std::min(plan_.timeout, Seconds(0.1) + 3 * program_.start_time());
    const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
    const Case small = shrink(query_, counterexample.first.numbers, [&](const Case& numbers) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      const std::string line = line_of(query_, numbers);
      const Reply reply = says_too_much ? program_.ask_afresh(line, brief) : program_.ask(line, brief);
      return is_alike(counterexample.first, judge(query_, standard_, numbers, reply));
    });
    if (const Judgement last = afresh(small); is_alike(counterexample.first, last)) {
      counterexample.shrunk = last;
    } else if (hangs) {
      confirm(counterexample);
    }
  }

  [[nodiscard]] std::string excuse() const {
    const auto is_right_under = [&](const auto& change) {
      Query other = query_;
      change(other.conventions);
      return std::ranges::all_of(wrong_, [&](Judgement judgement) {
        make_representable(other, judgement.numbers);
        return judge(other, standard_, judgement.numbers, judgement.reply).fault == Fault::None;
      });
    };
    // Another convention would show on ordinary cases too.
    if (wrong_.size() < kWrongKept || result_.tallies[static_cast<std::size_t>(Family::Ordinary)].failed == 0)
      return {};
    if (is_right_under([](Conventions& use) { use.in_degrees = true; })) return "--degrees";
    if (is_right_under([](Conventions& use) { use.is_float = true; })) return "--float";
    if (is_right_under([](Conventions& use) { use.in_degrees = use.is_float = true; }))
      return "--float --degrees";
    return is_right_under([](Conventions& use) { use.up = Up::Y; }) ? "--up y" : "";
  }

  const Plan& plan_;
  const Query& query_;
  Standard standard_;
  ProgramUnderTest program_;
  HuntResult result_;
  bool has_judged_ = false;
  std::vector<Judgement> wrong_;
};

}  // namespace

HuntResult search(const Plan& plan) { return Search(plan).run(); }

}  // namespace plumb::hunt
