#include "precision/wording.h"

#include <fmt/format.h>

#include <cmath>

#include "text/language.h"

namespace plumb::precision {
namespace {

std::string size_text(const Error& error) {
  return error.is_bound ? tr("under {}", rough_text(error.size)) : rough_text(error.size);
}

std::string cause_text(const Error& input, const Error& arithmetic) {
  if (input.size == 0) return tr("All from the arithmetic.");
  if (arithmetic.size == 0) return tr("All from input rounding.");
  if (input.is_bound && arithmetic.is_bound) return {};
  return tr("Input rounding gives {}, and the arithmetic {}.", size_text(input), size_text(arithmetic));
}

std::string sentences(const std::string& first, const std::string& second) {
  const bool needs_space = !first.empty() && !second.empty() && language() != Language::Japanese;
  return first + (needs_space ? " " : "") + second;
}

}  // namespace

std::string with_plain_exponent(const std::string& text) {
  const std::size_t e = text.find('e');
  return e == std::string::npos ? text
                                : text.substr(0, e + 1) + std::to_string(std::stoi(text.substr(e + 1)));
}

std::string count_text(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string rough_text(double size) {
  if (size >= 9.95 && size < 1e6) return count_text(static_cast<std::size_t>(std::llround(size)));
  return with_plain_exponent(fmt::format("{:.2g}", size));
}

std::string held_text(double value, Format format) {
  if (value == 0) return "0";
  return with_plain_exponent(format == Format::Float ? fmt::format("{:.9g}", value)
                                                     : fmt::format("{}", value));
}

std::string point_text(const Point& point, Format format) {
  return fmt::format("({}, {}, {})", held_text(point[0], format), held_text(point[1], format),
                     held_text(point[2], format));
}

std::string verdict_text(Verdict verdict) { return tr_as("verdict", name_of(verdict)); }

std::string answer_text(const Computation& computation, const Result& result, std::optional<Format> format) {
  if (result.numbers.empty()) return verdict_text(result.verdict);
  std::string text;
  for (const Number& number : result.numbers)
    text += (text.empty() ? "" : ", ") + held_text(number.nearest_double(), format.value_or(Format::Double));
  if (computation.answer().value.type == Type::Angle) return text + " rad";
  return result.numbers.size() == 1 ? text : "(" + text + ")";
}

std::string judgement_text(const Attempt& attempt, const Result& exact) {
  const bool needs_word = !attempt.said.numbers.empty() && attempt.said.verdict != Verdict::Plain;
  if (attempt.is_wrong)
    return needs_word ? tr("{}: wrong", verdict_text(attempt.said.verdict)) : tr_as("verdict", "wrong");
  if (exact.verdict == Verdict::Plain || exact.verdict == Verdict::Unknown) return {};
  return needs_word ? tr("{}: correct", verdict_text(attempt.said.verdict)) : tr_as("verdict", "correct");
}

std::string error_text(const Attempt& attempt) {
  if (!attempt.error) {
    if (!attempt.is_wrong || attempt.said.verdict == Verdict::NotFinite) return {};
    return attempt.is_inputs_fault ? tr("Rounding the inputs flipped it, before any arithmetic.")
                                   : tr("Rounding in the arithmetic flipped it.");
  }
  if (attempt.error->size == 0) return tr("No error.");
  const std::string size = size_text(*attempt.error);
  const bool has_ulps = attempt.ulps && !attempt.error->is_bound;
  return sentences(has_ulps ? tr("Error {}, or {} ulps.", size, rough_text(attempt.ulps.value_or(0)))
                            : tr("Error {}.", size),
                   attempt.input_error && attempt.arithmetic_error
                       ? cause_text(*attempt.input_error, *attempt.arithmetic_error)
                       : "");
}

std::string flip_text(const Computation& computation, std::size_t input, const std::optional<Flip>& flip) {
  const std::string& name = computation.nodes[input].name;
  if (!computation.has_verdict()) return {};
  if (!flip) return tr("A small move of {} brings the verdict no nearer to flipping.", name);
  if (flip->distance == 0) {
    if (flip->triangle)
      return tr("{} is right on the border of triangle {}: the least move can flip its verdict.", name,
                *flip->triangle + 1);
    return tr("{} is right on the border: the least move can flip the verdict.", name);
  }
  const std::string distance = rough_text(flip->distance);
  const std::string floats = rough_text(flip->steps(Format::Float));
  const std::string doubles = rough_text(flip->steps(Format::Double));
  if (flip->triangle)
    return tr("{} is {} from flipping the verdict of triangle {}: {} float steps, or {} double steps.", name,
              distance, *flip->triangle + 1, floats, doubles);
  return tr("{} is {} from flipping the verdict: {} float steps, or {} double steps.", name, distance, floats,
            doubles);
}

std::vector<std::string> caveats(const Computation& computation, const Report& report) {
  std::vector<std::string> all;
  if (report.triangles > 0)
    all.push_back(tr("Triangles around the answer that the formula was run on: {}.", report.triangles));
  for (const std::string& name : computation.taken_as_given)
    all.push_back(tr("{} has no textbook formula, so its exact value is taken as an input.", name));
  if (computation.answer().value.within_rounding)
    all.push_back(tr("The exact verdict itself holds only within rounding."));
  return all;
}

std::string no_formula_text(const std::string& name) {
  return tr("{} has no short textbook formula, so there is nothing to run in float or double.", name);
}

std::string grid_text(const Computation& computation, const MapPlan& plan) {
  const Point home = point_at(computation, plan, plan.home(), plan.home());
  const Point next = point_at(computation, plan, plan.home() + 1, plan.home() + 1);
  const auto [across, up] = plan.axes;
  const std::string& name = computation.nodes[plan.input].name;
  const std::string cells = plan.stride == 1
                                ? tr("Each cell is one {} that {} could be.", name_of(plan.format), name)
                                : tr("Each cell is one {} in {} that {} could be.", name_of(plan.format),
                                     count_text(static_cast<std::size_t>(plan.stride)), name);
  return sentences(
      cells, tr("They are {} apart in {}, across, and {} in {}, up.", rough_text(next[across] - home[across]),
                "xyz"[across], rough_text(next[up] - home[up]), "xyz"[up]));
}

std::string tally_text(const Map& map, bool of_verdicts) {
  const std::size_t wrong = map.wrong_count();
  const std::string_view format = name_of(map.plan.format);
  if (of_verdicts || wrong > 0)
    return tr("In {}, {} of {} are wrong", format, count_text(wrong), count_text(map.cells.size()));
  if (map.worst_error() == 0 && map.has_untold_errors)
    return tr("In {}, the errors are too small to tell", format);
  return tr("In {}, the worst error is {}", format, rough_text(map.worst_error()));
}

}  // namespace plumb::precision
