#include "hunt/program_under_test.h"

#include <algorithm>

#include <stdexcept>
#include <utility>

#include "system/child.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::hunt {
namespace {

using Clock = Child::Clock;

/// For one answer, with any comments before it.
constexpr std::size_t kMaxBytes = 1U << 18U;
constexpr Seconds kMoment{0.05};
/// A program that is silent for this long may be waiting for the end of its input.
constexpr Seconds kFirstReplyTimeout{0.5};

Clock::time_point after(Seconds wait) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

/// Some programs colour what they print to a terminal.
std::string without_escapes(std::string line) {
  for (std::size_t at = line.find("\x1b["); at != std::string::npos; at = line.find("\x1b[", at)) {
    const std::size_t last = line.find_first_not_of("0123456789;?", at + 2);
    line.erase(at, last == std::string::npos ? last : last + 1 - at);
  }
  return line;
}

}  // namespace

/// One process, and the lines that it has printed.
class ProgramUnderTest::Run {
 public:
  explicit Run(const std::vector<std::string>& command) : child(command) {}

  /// Until it has printed that many lines, or has ended or flooded, or the time is up.
  void await(std::size_t count, Seconds wait) {
    const Clock::time_point deadline = after(wait);
    while (lines.size() < count && !is_flooding()) {
      const std::string more = child.listen(deadline);
      bytes_ += more.size();
      take(more.empty() && child.ending() ? "\n" : more);
      if (more.empty() || (Clock::now() > deadline && !child.ending())) return;
    }
  }

  void send(const std::string& line) {
    child.send(line + "\n");
    ++waiting_;
  }

  [[nodiscard]] bool is_flooding() const { return bytes_ > kMaxBytes * std::max<std::size_t>(waiting_, 1); }

  /// What to make of all that has followed one line.
  Reply reply() {
    if (lines.size() == 1 && !is_flooding()) {
      ++answered;
      bytes_ = waiting_ = 0;
      return {Conduct::Answered, std::exchange(lines, {})[0], {}, {}};
    }
    if (lines.size() > 1) await(SIZE_MAX, kMoment);
    Reply reply{Conduct::Hung, {}, {}, child.errors()};
    for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 3); ++i) reply.text += lines[i] + "\n";
    reply.text += unfinished_;
    if (is_flooding() || lines.size() > 100) {
      reply.conduct = Conduct::Flooded;
    } else if (lines.size() > 1) {
      reply.conduct = Conduct::Chattered;
    } else if (const auto& ending = child.ending()) {
      reply.conduct = ending->crash.empty() ? Conduct::Exited : Conduct::Crashed;
      reply.ending = ending->crash.empty() ? std::to_string(ending->status) : ending->crash;
    }
    return reply;
  }

  Child child;
  std::vector<std::string> lines;  ///< Blank ones and comments are left out.
  std::size_t answered = 0;

 private:
  void take(std::string_view more) {
    for (std::size_t end = more.find('\n'); end != std::string_view::npos; end = more.find('\n')) {
      const std::string line = without_escapes(std::exchange(unfinished_, {}).append(more.substr(0, end)));
      more.remove_prefix(end + 1);
      if (const std::string_view said = trimmed(line, U" \t\r"); !said.empty() && said[0] != '#')
        lines.emplace_back(said);
    }
    unfinished_ += more;
  }

  std::string unfinished_;
  std::size_t bytes_ = 0;
  std::size_t waiting_ = 0;
};

ProgramUnderTest::ProgramUnderTest(std::vector<std::string> command) : command_(std::move(command)) {}

ProgramUnderTest::~ProgramUnderTest() = default;

void ProgramUnderTest::restart() {
  run_.reset();
  try {
    run_ = std::make_unique<Run>(command_);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot start {}: {}", command_[0], error.what()));
  }
}

Reply ProgramUnderTest::first_contact(const std::string& line, Seconds timeout) {
  const Clock::time_point start = Clock::now();
  const Seconds first_timeout = std::min(kFirstReplyTimeout, timeout / 2);
  restart();
  run_->send(line);
  run_->await(1, first_timeout);
  const bool is_silent = run_->lines.empty() && !run_->child.ending();
  manner_ = is_silent ? Manner::AtTheEnd : Manner::Prompt;
  if (is_silent) {
    run_->child.close_input();
    run_->await(1, timeout - first_timeout);
  }
  if (!run_->lines.empty()) start_time_ = Clock::now() - start;
  if (!run_->lines.empty()) run_->await(2, is_silent ? kFirstReplyTimeout : kMoment);
  const bool outlives_its_input = is_silent && !run_->child.ending() && !run_->lines.empty();
  Reply reply = run_->reply();
  if (is_silent || reply.conduct != Conduct::Answered) run_.reset();
  // One that fell at once, or never spoke, has not shown how it talks.
  if (reply.conduct == Conduct::Hung || (!is_silent && reply.conduct != Conduct::Answered))
    manner_ = Manner::Unknown;
  if (!outlives_its_input) return reply;
  // It may only have been slow to start, and never look for the end.
  manner_ = Manner::Prompt;
  Reply prompt = ask_afresh(line, timeout);
  if (prompt.conduct != Conduct::Hung) return prompt;
  manner_ = Manner::AtTheEnd;
  return reply;
}

Reply ProgramUnderTest::ask(const std::string& line, Seconds timeout) {
  if (manner_ == Manner::Unknown) return first_contact(line, timeout);
  const Clock::time_point start = Clock::now();
  if (!run_) restart();
  run_->send(line);
  if (manner_ == Manner::AtTheEnd) run_->child.close_input();
  run_->await(1, timeout);
  Reply reply = run_->reply();
  if (reply.conduct == Conduct::Answered && start_time_ == Seconds(0)) start_time_ = Clock::now() - start;
  const bool answers_once = reply.conduct == Conduct::Exited && reply.ending == "0" && run_->answered == 1;
  if (manner_ == Manner::AtTheEnd || reply.conduct != Conduct::Answered) run_.reset();
  return answers_once ? ask(line, timeout) : reply;
}

Reply ProgramUnderTest::ask_afresh(const std::string& line, Seconds timeout) {
  restart();
  run_->send(line);
  if (manner_ == Manner::AtTheEnd) run_->child.close_input();
  run_->await(1, timeout);
  if (!run_->lines.empty()) run_->await(2, kMoment);
  Reply reply = run_->reply();
  run_.reset();
  return reply;
}

std::vector<Reply> ProgramUnderTest::ask_in_turn(std::span<const std::string> lines, Seconds timeout) {
  std::vector<Reply> replies;
  for (const std::string& line : lines) {
    replies.push_back(ask(line, timeout));
    if (replies.back().conduct != Conduct::Answered) break;
  }
  return replies;
}

std::vector<Reply> ProgramUnderTest::ask_all(std::span<const std::string> lines, Seconds timeout) {
  if (manner_ != Manner::AtTheEnd || start_time_ == Seconds(0)) return ask_in_turn(lines, timeout);
  restart();
  for (const std::string& line : lines) run_->send(line);
  run_->child.close_input();
  run_->await(lines.size(), timeout);
  if (run_->lines.size() == lines.size()) run_->await(lines.size() + 1, kMoment);
  std::vector<Reply> replies;
  for (std::string& line : std::exchange(run_->lines, {}))
    replies.push_back({Conduct::Answered, line, {}, {}});
  const Reply ending = run_->reply();
  run_.reset();
  if (replies.size() == lines.size()) return replies;

  // A crash loses the answers that were not flushed, so only a process for each line can show the culprit.
  const std::size_t answered = replies.size();
  replies = ask_in_turn(lines, timeout);
  const bool has_failed =
      ending.conduct == Conduct::Crashed || (ending.conduct == Conduct::Exited && ending.ending != "0");
  if (has_failed && replies.back().conduct == Conduct::Answered && answered < lines.size()) {
    replies.resize(answered);
    replies.push_back(ending);
  }
  return replies;
}

}  // namespace plumb::hunt
