#include "hunt/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "hunt/protocol.h"
#include "text/language.h"
#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb::hunt {
namespace {

/// The program's own lines are cut short.
std::string indented(const std::string& text, bool is_ours) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    result += "  " + (is_ours ? line : printable(line)) + "\n";
  return result;
}

std::string misconduct_of(const std::string& program, const Reply& reply, Seconds timeout) {
  switch (reply.conduct) {
    case Conduct::Crashed: return tr("{} crashed with {}.", program, reply.ending);
    case Conduct::Exited: return tr("{} exited with status {}, and gave no answer.", program, reply.ending);
    case Conduct::Hung: return tr("{} hung: it gave no answer in {} s.", program, timeout.count());
    case Conduct::Flooded: return tr("{} flooded its output.", program);
    default: return tr("{} printed more than one line for one case.", program);
  }
}

/// In English.
std::string_view symptom_of(const Counterexample& counterexample) {
  const Judgement& judgement = counterexample.shrunk;
  switch (judgement.fault) {
    case Fault::FalseMiss: return phrase("a false miss");
    case Fault::FalseHit: return phrase("a false hit");
    case Fault::NotFinite: return phrase("NaN or infinity");
    case Fault::Wrong: return counterexample.is_slight ? phrase("a slight error") : phrase("a wrong answer");
    default: break;
  }
  switch (judgement.reply.conduct) {
    case Conduct::Crashed: return phrase("a crash");
    case Conduct::Exited: return phrase("an exit");
    case Conduct::Hung: return phrase("a hang");
    default: return phrase("stray output");
  }
}

/// What the trials showed. Empty for a fault that needs nothing special.
std::string evidence_for(const std::optional<Condition>& cause) {
  if (cause == Condition::NegativeZero) return tr("With 0 for each -0, it passes.");
  if (cause == Condition::FarAway) return tr("The same figure passes near the origin.");
  if (cause == Condition::Small)
    return tr("The same figure passes with larger numbers, so look for a fixed epsilon.");
  if (cause == Condition::Large)
    return tr("The same figure passes with smaller numbers, so look for a fixed limit.");
  if (cause == Condition::Collapsed)
    return tr("If the program need not handle collapsed shapes, add --skip collapsed.");
  return {};
}

/// What is most likely to mend it. Empty if there is nothing to add.
std::string advice_for(const Query& query, const HuntResult& result, const Counterexample& counterexample) {
  const Judgement& judgement = counterexample.shrunk;
  const Conduct conduct = judgement.reply.conduct;
  if (!counterexample.recurs)
    return tr("A new process gets this case right, so the fault depends on earlier cases or on chance.");
  if (judgement.fault == Fault::NotFinite && !judgement.exact.is_defined())
    return tr("Where there is no answer, print none.");
  if (result.ending == Ending::Mute && conduct == Conduct::Hung)
    return tr(
        "It must read standard input, and end each answer with a newline. If it is only slow, raise "
        "--timeout.");
  if (judgement.fault != Fault::Rubbish && conduct != Conduct::Chattered &&
      (conduct != Conduct::Exited || result.ending != Ending::Mute))
    return evidence_for(counterexample.cause);
  return tr("It is sent {}, and must print one line: {}.", names_in_line(query), shape_of_answer(query)) +
         "\n" + tr("Send anything else to standard error, or start its line with #.");
}

std::string origin_of(const Plan& plan, const Counterexample& counterexample) {
  constexpr std::size_t kLongestLine = 1000;
  const std::string first = line_of(plan.query, counterexample.first.numbers);
  const std::string family = name_of(family_of(counterexample.index));
  if (first == line_of(plan.query, counterexample.shrunk.numbers))
    return tr("This is case {} of seed {} ({}).", counterexample.index + 1, plan.seed, family);
  return tr("Shrunk from case {} of seed {} ({}): {}", counterexample.index + 1, plan.seed, family,
            first.size() > kLongestLine ? printable(first) : first);
}

std::string ending_of(const Plan& plan, const HuntResult& result) {
  const std::uint64_t asked = result.total().asked;
  switch (result.ending) {
    case Ending::FewCases:
      return tr(
          "Only {} of {} cases met --where and --sizes, so fewer than {} were sent. Choose the --families "
          "that meet them.",
          asked, result.tried, plan.count);
    case Ending::Mute: return tr("It answered none of the first {} cases, so the hunt stopped.", asked);
    case Ending::OutOfStep:
      return tr("The hunt stopped after {} cases, since the answers may be out of step.", asked);
    case Ending::TooSlow:
      return tr("The hunt stopped after {} cases, since the failures were taking too long.", asked);
    case Ending::Complete: break;
  }
  return {};
}

/// Each on a line, and empty if there is nothing to add.
std::string notes_on(const Plan& plan, const HuntResult& result) {
  std::string text;
  const auto add = [&](const std::string& line) { text += line.empty() ? "" : line + "\n"; };
  if (!result.excuse.empty())
    add(tr("The first wrong answers would be right with {}. Add that, if it fits the program.",
           result.excuse));
  add(ending_of(plan, result));
  if (result.unknown > 0)
    add(tr("{} of the cases could not be judged, since their exact answers could not be worked out.",
           result.unknown));
  if (const std::uint64_t excused = result.total().excused; excused > 0 && result.counterexamples.empty())
    add(
        tr("{} of the answers passed only because textbook formulas lose as much on such cases. To see them, "
           "add --strict.",
           excused));
  if (const std::optional<PrintStyle>& style = result.short_printing) {
    add(style->decimals() > 0
            ? tr("The program prints only {} decimals, so no more were checked. Print with %.17g.",
                 style->decimals())
            : tr("The program prints only {} digits, so no more were checked. Print with %.17g.",
                 style->digits()));
  }
  return text;
}

}  // namespace

std::string title_of(const Counterexample& counterexample) {
  constexpr auto kCauses = std::to_array<std::string_view>(
      {phrase("with a negative zero"), phrase("far from the origin"), phrase("with very small numbers"),
       phrase("with very large numbers"), phrase("with a collapsed shape"), phrase("at long range"),
       phrase("with mixed scales"), phrase("with a thin shape"), phrase("where things are parallel"),
       phrase("at a shallow or zero angle"), phrase("along an axis"),
       phrase("on a borderline, such as a touch or a tie")});
  static_assert(kCauses.size() == static_cast<std::size_t>(Condition::Borderline) + 1);
  const std::optional<Condition>& cause = counterexample.cause;
  std::string where = cause ? tr(kCauses[static_cast<std::size_t>(*cause)]) : tr("in general position");
  if (!counterexample.recurs) where = tr("that a new process does not repeat");
  return tr_as("fault", "{} {}", tr(symptom_of(counterexample)), where);
}

std::string case_report(const Plan& plan, const HuntResult& result, const Counterexample& counterexample) {
  const Query& query = plan.query;
  const Judgement& judgement = counterexample.shrunk;
  std::string text =
      headline_of(plan, judgement) + "\n\n" + indented(definitions_of(query, judgement.numbers), true) + "\n";
  text += tr("sent:     {}", line_of(query, judgement.numbers)) + "\n";
  if (!judgement.reply.text.empty()) text += tr("printed:  {}", printable(judgement.reply.text)) + "\n";
  std::string right = right_line(query, judgement.exact);
  if (!judgement.exact.is_defined()) right += " (" + tr(describe(judgement.exact.reason())) + ")";
  text += tr("right:    {}", right) + "\n\n";
  if (!judgement.reply.errors.empty())
    text += tr("The end of its standard error:") + "\n" + indented(judgement.reply.errors, false) + "\n";
  if (const std::string advice = advice_for(query, result, counterexample); !advice.empty())
    text += advice + "\n";
  return text + origin_of(plan, counterexample) + "\n";
}

std::string headline_of(const Plan& plan, const Judgement& judgement) {
  const std::string program = printable(fmt::to_string(fmt::join(plan.command, " ")));
  const std::string& asked = plan.query.expression;
  switch (judgement.fault) {
    case Fault::Misconduct: return misconduct_of(program, judgement.reply, plan.timeout);
    case Fault::Rubbish: return tr("{} printed rubbish: its line is not an answer to {}.", program, asked);
    case Fault::NotFinite: return tr("{} gave NaN or infinity for {}.", program, asked);
    case Fault::FalseMiss: return tr("{} gave no answer to {}, but there is one.", program, asked);
    case Fault::FalseHit: return tr("{} gave an answer to {}, but it is a miss.", program, asked);
    default: return tr("{} gave a wrong answer to {}.", program, asked);
  }
}

std::string printable(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    if (at >= kLongest) return shown + "…";
    const char32_t c = next_character(text, at);
    if (c == '\n') {
      shown += "\\n";
    } else {
      append_character(shown, is_terminal_control(c) || c == kBadByte ? U'?' : c);
    }
  }
  return shown;
}

std::string report_of(const Plan& plan, const HuntResult& result) {
  const Tally all = result.total();
  const std::vector<Counterexample>& found = result.counterexamples;
  std::string text;
  if (found.empty())
    text = tr("{}: no fault in {} cases of seed {}.", plan.query.expression, all.asked - result.unknown,
              plan.seed) +
           "\n";
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found.size() > 1)
      text += "== " +
              tr("Fault {} of {}: {} ({} of the failures)", i + 1, found.size(), title_of(found[i]),
                 found[i].count) +
              "\n";
    text += case_report(plan, result, found[i]) + (found.size() > 1 ? "\n" : "");
  }
  if (!found.empty() && result.ending != Ending::Mute && result.ending != Ending::OutOfStep) {
    text += tr("{} of {} cases failed:", all.failed, all.asked) + "\n";
    for (std::size_t i = 0; i < kFamilyCount; ++i) {
      if (const Tally& tally = result.tallies[i]; tally.failed > 0)
        text += "  " + tr("{}: {} of {}", name_of(family_of(i)), tally.failed, tally.asked) + "\n";
    }
  }
  return for_terminal(text + notes_on(plan, result), Newlines::Kept);
}

}  // namespace plumb::hunt
