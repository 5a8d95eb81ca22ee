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
bool is_alike(const Finding& a, const Finding& b) {
  if (a.fault != b.fault || a.reply.conduct != b.reply.conduct || a.reply.ending != b.reply.ending)
    return false;

  const auto touches = [](const Value& exact) {
    const auto* near = exact.find<ProximityEvidence>();
    return exact.type == Type::Number && near != nullptr && near->found.overlap;
  };
  return (a.is_fatal() || a.exact.is_defined() == b.exact.is_defined()) &&
         (touches(a.exact) || !touches(b.exact));
}

class Search {
 public:
  explicit Search(const Plan& plan)
      : plan_(plan), query_(plan.query), standard_(plan.standard), program_(plan.command, plan.timeout) {}

  Bag run() {
    // The first case goes alone, to find out how the program talks.
    const std::string first = line_of(query_, generate(query_, plan_.seed, 0));
    const Reply greeting = program_.ask(first, plan_.timeout);
    if (greeting.conduct != Conduct::Answered) {
      record(0, appraise(query_, standard_, generate(query_, plan_.seed, 0), greeting));
    } else {
      for (std::uint64_t start = 0; start < plan_.count && ask_block(start); start += kBlock) {
      }
    }
    if (bag_.caught) pursue(*bag_.caught);
    if (!bag_.caught && !has_judged_)
      throw std::runtime_error(
          tr("{} has no answer in any of the cases, so the program was not tested", query_.expression));
    return bag_;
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
      const Finding finding = appraise(query_, standard_, cases[i], replies[i]);
      record(start + i, finding);
      if (finding.is_fatal()) return false;
    }
    return true;
  }

  void record(std::uint64_t index, const Finding& finding) {
    Tally& tally = bag_.tallies[static_cast<std::size_t>(family_of(index))];
    ++tally.asked;
    has_judged_ = has_judged_ || finding.exact.is_defined() || is_miss(finding.exact);
    if (finding.fault == Fault::None) {
      bag_.unknown += static_cast<std::uint64_t>(is_unknown(finding.exact));
      if (!bag_.short_printing && standard_.style.is_short(query_.conventions) &&
          appraise(query_, plan_.standard, finding.numbers, finding.reply).fault != Fault::None)
        bag_.short_printing = standard_.style;
      return;
    }
    ++tally.failed;
    if (wrong_.size() < kWrongKept) wrong_.push_back(finding);
    // A line too many puts the answers out of step, which shows at once, though the line may come to light
    // late.
    if (!bag_.caught || (finding.is_fatal() && finding.reply.conduct != Conduct::Chattered))
      bag_.caught = {index, finding, finding, true, false, {}};
  }

  Finding afresh(const Case& numbers) {
    return appraise(query_, standard_, numbers, program_.ask_afresh(line_of(query_, numbers), plan_.timeout));
  }

  /// Puts the blame on the case before, if that one's answer had a line after it.
  void confirm(Catch& caught) {
    Finding again = afresh(caught.first.numbers);
    if (again.fault == Fault::None && caught.index > 0) {
      again = afresh(generate(query_, plan_.seed, caught.index - 1));
      if (again.fault != Fault::Misconduct) again.fault = Fault::None;
      if (again.fault != Fault::None) --caught.index;
    }
    caught.recurs = again.fault != Fault::None;
    if (caught.recurs) caught.first = caught.shrunk = again;
  }

  /// Gives a program that has answered nothing a few more cases, briefly.
  bool is_mute() {
    for (std::uint64_t index = 1; index <= 4 && program_.start_time() == Seconds(0); ++index)
      program_.ask(line_of(query_, generate(query_, plan_.seed, index)),
                   std::min(plan_.timeout, Seconds(0.3)));
    return program_.start_time() == Seconds(0);
  }

  void pursue(Catch& caught) {
    const bool hangs = caught.first.reply.conduct == Conduct::Hung;
    caught.is_mute = hangs && is_mute();
    if (caught.is_mute) return;
    if (!hangs) confirm(caught);
    if (!caught.recurs) return;
    if (!caught.first.is_fatal()) caught.excuse = excuse();

    const Conduct conduct = caught.first.reply.conduct;
    const bool says_too_much = conduct == Conduct::Chattered || conduct == Conduct::Flooded;
    const Seconds brief = std::min(plan_.timeout, Seconds(0.1) + 3 * program_.start_time());
    const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
    const Case small = shrink(query_, caught.first.numbers, [&](const Case& numbers) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      const std::string line = line_of(query_, numbers);
      const Reply reply = says_too_much ? program_.ask_afresh(line, brief) : program_.ask(line, brief);
      return is_alike(caught.first, appraise(query_, standard_, numbers, reply));
    });
    if (const Finding last = afresh(small); is_alike(caught.first, last)) {
      caught.shrunk = last;
    } else if (hangs) {
      confirm(caught);
    }
  }

  [[nodiscard]] std::string excuse() const {
    const auto is_right_under = [&](const auto& change) {
      Query other = query_;
      change(other.conventions);
      return std::ranges::all_of(wrong_, [&](Finding finding) {
        make_representable(other, finding.numbers);
        return appraise(other, standard_, finding.numbers, finding.reply).fault == Fault::None;
      });
    };
    // Another convention would show on ordinary cases too.
    if (wrong_.size() < kWrongKept || bag_.tallies[static_cast<std::size_t>(Family::Ordinary)].failed == 0)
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
  Program program_;
  Bag bag_;
  bool has_judged_ = false;
  std::vector<Finding> wrong_;
};

}  // namespace

Bag search(const Plan& plan) { return Search(plan).run(); }

}  // namespace plumb::hunt
