#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

// The conversation with the program under test: one line in, and one line out.

namespace plumb::hunt {

using Seconds = std::chrono::duration<double>;

enum class Conduct : std::uint8_t { Answered, Crashed, Exited, Hung, Flooded, Chattered };

constexpr bool says_too_much(Conduct conduct) {
  return conduct == Conduct::Flooded || conduct == Conduct::Chattered;
}

struct Reply {
  Conduct conduct = Conduct::Answered;
  std::string text;    ///< The answer, or else the start of what it printed.
  std::string ending;  ///< The signal's name, or the exit status.
  std::string errors;  ///< The end of its standard error, if it did not answer.
};

/// Finds out whether the program answers each line at once, answers one and exits, or answers only when its
/// input ends, and talks to it accordingly. Each method throws std::runtime_error if it cannot start.
class ProgramUnderTest {
 public:
  explicit ProgramUnderTest(std::vector<std::string> command);
  ~ProgramUnderTest();
  ProgramUnderTest(const ProgramUnderTest&) = delete;
  ProgramUnderTest& operator=(const ProgramUnderTest&) = delete;

  /// A reply for each line, up to the first that is not an answer.
  std::vector<Reply> ask_all(std::span<const std::string> lines, Seconds timeout);
  Reply ask(const std::string& line, Seconds timeout);
  /// Of a new process, which is then watched a moment for lines too many.
  Reply ask_afresh(const std::string& line, Seconds timeout);

  /// How long the first answer took. Zero until there is one.
  [[nodiscard]] Seconds start_time() const { return start_time_; }

 private:
  class Run;
  enum class Manner : std::uint8_t { Unknown, Prompt, AtTheEnd };

  Reply first_contact(const std::string& line, Seconds timeout);
  std::vector<Reply> ask_in_turn(std::span<const std::string> lines, Seconds timeout);
  void restart();

  std::vector<std::string> command_;
  Seconds start_time_{0};
  Manner manner_ = Manner::Unknown;
  std::unique_ptr<Run> run_;
};

}  // namespace plumb::hunt
