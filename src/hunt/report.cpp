#include "hunt/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "number/elementary.h"
#include "text/language.h"
#include "text/terminal.h"
#include "text/utf8.h"
#include "value/shape_table.h"
#include "value/value_text.h"

namespace plumb::hunt {
namespace {

std::string joined(const std::vector<std::string>& words, std::string_view gap) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : gap).append(word);
  return text;
}

std::string indented(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) result += "  " + printable(line) + "\n";
  return result;
}

std::string shape_of_answer(const Query& query) {
  if (query.result == Type::Boolean) return tr("true or false, or 1 or 0");
  if (query.result == Type::Text) return tr("one of these words: {}", joined(query.words, ", "));
  if (is_scalar(query.result)) return tr("one number");
  std::string axes = query.conventions.is_flat ? "x y" : "x y z";
  if (query.result == Type::Rotation) return tr("x y z w of a unit quaternion");
  if (query.result == Type::Line) return tr("{0} of any point of the line, then {0} of its direction", axes);
  return axes;
}

std::string names_in_line(const Query& query) {
  std::vector<std::string> inputs;
  for (const Input& input : query.inputs) {
    const std::string_view format = query.size_of(input.part) == 2 ? "{0}.x {0}.y" : "{0}.x {0}.y {0}.z";
    inputs.push_back(query.size_of(input.part) > 1 ? fmt::format(fmt::runtime(format), input.name)
                                                   : input.name);
  }
  return joined(inputs, "  ");
}

/// Short, and with an answer that shows something.
Case example_of(const Query& query) {
  for (std::uint64_t round = 0; round < 200; ++round) {
    Case numbers = generate(query, 1, round * kFamilyCount);
    for (Triple& v : numbers) v = {std::round(v.x), std::round(v.y), std::round(v.z)};
    make_representable(query, numbers);
    if (!is_well_formed(query, numbers)) continue;
    const Value exact = exact_answer(query, numbers);
    if (exact.is_defined() && right_line(query, exact) != "0") return numbers;
  }
  return generate(query, 1, 0);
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

/// What is most likely to mend it. Empty if there is nothing to add.
std::string advice_for(const Query& query, const Counterexample& counterexample) {
  const Judgement& judgement = counterexample.shrunk;
  if (!counterexample.recurs)
    return tr("A new process gets this case right, so the fault depends on earlier cases or on chance.");
  if (!counterexample.excuse.empty())
    return tr("The first wrong answers would be right with {}. Add that, if it fits the program.",
              counterexample.excuse);
  if (judgement.fault == Fault::NotFinite && !judgement.exact.is_defined())
    return tr("Where there is no answer, print none.");
  const Conduct conduct = judgement.reply.conduct;
  if (counterexample.is_mute)
    return tr(
        "It must read standard input, and end each answer with a newline. If it is only slow, raise "
        "--timeout.");
  if (judgement.fault != Fault::Rubbish && conduct != Conduct::Chattered &&
      (conduct != Conduct::Exited || counterexample.index > 0))
    return {};
  return tr("It is sent {}, and must print one line: {}.", names_in_line(query), shape_of_answer(query)) +
         "\n" + tr("Send anything else to standard error, or start its line with #.");
}

std::string case_report(const Plan& plan, const Counterexample& counterexample) {
  const Query& query = plan.query;
  const Judgement& judgement = counterexample.shrunk;
  std::string text =
      headline_of(plan, judgement) + "\n\n" + indented(definitions_of(query, judgement.numbers)) + "\n";
  const std::string line = line_of(query, judgement.numbers);
  text += tr("sent:     {}", line) + "\n";
  if (!judgement.reply.text.empty()) text += tr("printed:  {}", printable(judgement.reply.text)) + "\n";
  std::string right = right_line(query, judgement.exact);
  if (!judgement.exact.is_defined()) right += " (" + tr(describe(judgement.exact.reason())) + ")";
  text += tr("right:    {}", right) + "\n\n";
  if (!judgement.reply.errors.empty())
    text += tr("The end of its standard error:") + "\n" + indented(judgement.reply.errors) + "\n";
  if (const std::string advice = advice_for(query, counterexample); !advice.empty()) text += advice + "\n";
  const std::string first = line_of(query, counterexample.first.numbers);
  const std::string family = name_of(family_of(counterexample.index));
  if (first == line)
    return text + tr("This is case {} of seed {} ({}).", counterexample.index + 1, plan.seed, family) + "\n";
  return text +
         tr("Shrunk from case {} of seed {} ({}): {}", counterexample.index + 1, plan.seed, family, first) +
         "\n";
}

}  // namespace

std::string query_list() {
  std::string text;
  for (const NamedQuery& row : named_queries())
    text += fmt::format("{:<17}{}{}\n", row.name, row.expression, row.is_flat ? " --flat" : "");
  return text;
}

std::string protocol_of(const Query& query) {
  std::string text = query.expression + "\n";
  for (const Argument& argument : query.arguments) {
    if (!argument.definition.empty()) text += fmt::format("  {} = {}\n", argument.name, argument.definition);
  }
  text +=
      "\n" + tr("in:   {}", names_in_line(query)) + "\n" + tr("out:  {}", shape_of_answer(query)) + "\n\n";
  if (query.result == Type::Angle || query.has(Type::Angle)) {
    text += query.conventions.in_degrees ? tr("Angles are in degrees.")
                                         : tr("Angles are in radians, unless you add --degrees.");
    text += "\n";
  }
  text +=
      tr("Print none for a miss. Where the question has no answer, print none or any finite answer.") + "\n";
  const Case example = example_of(query);
  return text + "\n" + tr("For example:") + "\n" + tr("in:   {}", line_of(query, example)) + "\n" +
         tr("out:  {}", right_line(query, exact_answer(query, example))) + "\n";
}

std::string right_line(const Query& query, const Value& exact) {
  if (!exact.is_defined()) return "none";
  if (exact.type == Type::Boolean) return exact.boolean() ? "true" : "false";
  if (exact.type == Type::Text) return exact.text();
  std::vector<std::string> words;
  const auto add = [&](const Number& number) {
    const double nearest = sign(number) == 0 ? 0 : number.nearest_double();
    words.push_back(query.conventions.is_float ? fmt::format("{}", static_cast<float>(nearest))
                                               : fmt::format("{}", nearest));
  };
  const auto add_all = [&](const Vec& v) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (axis < query.size_of(Part::Point) || sign(v.z) != 0) add(v[axis]);
    }
  };
  if (is_scalar(exact.type)) {
    add(exact.type == Type::Angle && query.conventions.in_degrees ? to_degrees(exact.number())
                                                                  : exact.number());
  } else if (has_coordinates(exact.type)) {
    add_all(exact.vec());
  } else if (exact.type == Type::Rotation) {
    const auto [w, v] = geo::normalised(geo::quaternion_of(exact.rotation()));
    add_all(v);
    add(w);
  } else {
    for (const Value& part : shape_parts(exact)) add_all(part.vec());
  }
  return joined(words, " ");
}

std::string headline_of(const Plan& plan, const Judgement& judgement) {
  const std::string program = printable(joined(plan.command, " "));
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
  Tally all;
  std::string by_family;
  for (std::size_t i = 0; i < kFamilyCount; ++i) {
    const Tally& tally = result.tallies[i];
    all = {all.asked + tally.asked, all.failed + tally.failed};
    if (tally.failed > 0)
      by_family += "  " + tr("{}: {} of {}", name_of(family_of(i)), tally.failed, tally.asked) + "\n";
  }
  std::string text;
  if (!result.counterexample) {
    text = tr("{}: no fault in {} cases of seed {}.", plan.query.expression, all.asked - result.unknown,
              plan.seed) +
           "\n";
  } else {
    text = case_report(plan, *result.counterexample);
    if (!result.counterexample->shrunk.is_fatal())
      text += tr("{} of {} cases failed:", all.failed, all.asked) + "\n" + by_family;
  }
  if (result.unknown > 0)
    text += tr("{} of the cases could not be judged, since their exact answers could not be worked out.",
               result.unknown) +
            "\n";
  if (const std::optional<PrintStyle>& style = result.short_printing) {
    text += style->decimals() > 0
                ? tr("The program prints only {} decimals, so no more were checked. Print with %.17g.",
                     style->decimals())
                : tr("The program prints only {} digits, so no more were checked. Print with %.17g.",
                     style->digits());
    text += "\n";
  }
  return for_terminal(text, Newlines::Kept);
}

}  // namespace plumb::hunt
