#include "hunt/search.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "hunt/pursuit.h"
#include "text/language.h"
#include "trace/frame.h"

namespace plumb::hunt {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// Cases are asked in blocks, so that the style of printing is known before any is judged.
constexpr std::uint64_t kBlock = 250;
constexpr std::size_t kWrongKept = 8;
/// A program that has answered none of this many is not worth asking more.
constexpr std::uint64_t kMaxUnanswered = kFamilyCount;
constexpr std::uint64_t kMaxUnansweredHangs = 5;
constexpr std::uint64_t kMaxHangs = 10;
/// For starting the program again after its crashes, and for judging its wrong answers.
constexpr Seconds kTimeForFailures{20};

class Search {
 public:
  explicit Search(const Plan& plan)
      : plan_(plan),
        query_(plan.query),
        standard_(plan.standard),
        program_(plan.command),
        stream_(query_, plan.selection, plan.seed),
        assessor_(query_) {}

  HuntResult run() {
    while (result_.ending == Ending::Complete && result_.total().asked < plan_.count) ask_block();
    result_.tried = stream_.tried();
    if (result_.total().asked == 0)
      throw std::runtime_error(
          tr("none of the first {} cases meets --where and --sizes, so the program was not tested",
             result_.tried));
    if (buckets_.empty() && !has_judged_)
      throw std::runtime_error(
          tr("{} has no answer in any of the cases, so the program was not tested", query_.expression));
    result_.excuse = excuse();
    result_.counterexamples = Pursuit(plan_, standard_, assessor_, program_)
                                  .counterexamples(std::move(buckets_), result_.ending, last_right_);
    return result_;
  }

 private:
  [[nodiscard]] bool has_answered() const { return program_.start_time() > Seconds(0); }

  /// Once it has hung, there is no need to be so sure of the next time.
  [[nodiscard]] Seconds timeout() const {
    return hangs_ == 0 ? plan_.timeout : std::min(plan_.timeout, Seconds(0.3) + 3 * program_.start_time());
  }

  void ask_block() {
    // Until it has answered, cases go alone, to find out how the program talks.
    const std::uint64_t size = has_answered() ? std::min(kBlock, plan_.count - result_.total().asked) : 1;
    std::vector<NumberedCase> cases;
    std::vector<std::string> lines;
    while (cases.size() < size) {
      std::optional<NumberedCase> next = greeting_ ? std::exchange(greeting_, {}) : stream_.next();
      if (!next) break;
      lines.push_back(line_of(query_, next->numbers));
      cases.push_back(std::move(*next));
    }
    const bool is_greeting = !has_answered();
    const std::vector<Reply> replies = replies_to(lines);
    if (is_greeting && has_answered()) {
      greeting_ = cases[0];
      return;
    }
    for (const Reply& reply : replies) {
      if (const std::optional<Answer> answer = read_answer(query_, reply.text))
        standard_.style.learn(*answer);
    }
    for (std::size_t i = 0; i < replies.size() && record(cases[i], replies[i]); ++i) {
    }
    if (result_.ending == Ending::Complete)
      result_.ending = cases.size() < size ? Ending::FewCases : reason_to_stop();
  }

  /// It starts the program again after a crash, an exit or a hang. There are fewer replies if the hunt must
  /// stop.
  std::vector<Reply> replies_to(std::span<const std::string> lines) {
    std::vector<Reply> replies;
    while (replies.size() < lines.size()) {
      const Stopwatch::time_point start = Stopwatch::now();
      std::ranges::move(program_.ask_all(lines.subspan(replies.size()), timeout()),
                        std::back_inserter(replies));
      const Conduct conduct = replies.back().conduct;
      if (conduct == Conduct::Answered || says_too_much(conduct)) break;
      if (conduct == Conduct::Hung) {
        ++hangs_;
      } else {
        time_lost_ += Stopwatch::now() - start;
      }
      if (is_too_slow()) break;
    }
    return replies;
  }

  [[nodiscard]] bool is_too_slow() const { return hangs_ >= kMaxHangs || time_lost_ > kTimeForFailures; }

  [[nodiscard]] Ending reason_to_stop() const {
    const std::uint64_t asked = result_.total().asked;
    if (!has_answered() && (asked >= std::min(kMaxUnanswered, plan_.count) || hangs_ >= kMaxUnansweredHangs))
      return Ending::Mute;
    return is_too_slow() && asked < plan_.count ? Ending::TooSlow : Ending::Complete;
  }

  /// False if the answers that follow cannot be trusted to be for their own cases.
  bool record(const NumberedCase& asked, const Reply& reply) {
    const Stopwatch::time_point start = Stopwatch::now();
    const Judgement judgement = judge(query_, standard_, asked.numbers, reply);
    Tally& tally = result_.tallies[static_cast<std::size_t>(family_of(asked.index))];
    ++tally.asked;
    tally.excused += static_cast<std::uint64_t>(judgement.is_excused);
    has_judged_ = has_judged_ || judgement.exact.is_defined() || is_miss(judgement.exact);
    if (judgement.fault == Fault::None) {
      result_.unknown += static_cast<std::uint64_t>(is_unknown(judgement.exact));
      if (!result_.short_printing && standard_.style.is_short(query_.conventions) &&
          judge(query_, plan_.standard, judgement.numbers, judgement.reply).fault != Fault::None)
        result_.short_printing = standard_.style;
      if (buckets_.empty()) last_right_ = asked;
      return true;
    }
    time_lost_ += Stopwatch::now() - start;
    ++tally.failed;
    if (wrong_.size() < kWrongKept && !judgement.is_fatal()) wrong_.push_back(judgement);
    add_to_buckets(buckets_, query_, {asked.index, assessor_.assess(judgement)});
    if (judgement.fault == Fault::Rubbish || says_too_much(reply.conduct)) result_.ending = Ending::OutOfStep;
    return result_.ending != Ending::OutOfStep;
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
    const Tally& ordinary = result_.tallies[static_cast<std::size_t>(Family::Ordinary)];
    if (wrong_.size() < kWrongKept || (ordinary.failed == 0 && ordinary.asked > 0)) return {};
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
  CaseStream stream_;
  Assessor assessor_;
  HuntResult result_;
  std::vector<Bucket> buckets_;
  std::vector<Judgement> wrong_;
  std::optional<NumberedCase>
      greeting_;  ///< The first case that it answered, which is asked again in a block.
  std::optional<NumberedCase> last_right_;  ///< Before its first failure.
  bool has_judged_ = false;
  std::uint64_t hangs_ = 0;
  Seconds time_lost_{0};
};

}  // namespace

Tally HuntResult::total() const {
  Tally all;
  for (const Tally& tally : tallies)
    all = {all.asked + tally.asked, all.failed + tally.failed, all.excused + tally.excused};
  return all;
}

HuntResult search(const Plan& plan) { return Search(plan).run(); }

}  // namespace plumb::hunt
