#include "hunt/saved_scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hunt/exact_answer.h"
#include "hunt/report.h"
#include "scene/scene.h"
#include "text/language.h"
#include "trace/answer_text.h"
#include "trace/perturbation.h"
#include "value/value_text.h"

namespace plumb::hunt {
namespace {

std::string expectation_of(const std::string& name, const Value& exact) {
  if (!exact.is_defined()) return fmt::format("undefined({})", name);
  if (exact.type == Type::Line)
    return fmt::format("relation({}, {}) = \"identical\"", name, readable_text(exact));
  if (const std::optional<std::string> text = exact_text(exact)) return name + " = " + *text;
  if (exact.type == Type::Rotation) return fmt::format("{} = {} +- 1e-12", name, readable_text(exact));
  const Vec parts = perturbation::parts_of(exact);
  double bound = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Bounded estimate = parts[axis].bounded();
    bound = std::max(bound, estimate.error + 1e-15 * std::abs(estimate.value));
  }
  return fmt::format("{} = {} +- {:.0e}", name, written(nearest_to(exact), exact.type, ""), 20 * bound);
}

/// Each argument with its inputs, leaving green and red for the answers.
std::string colours_of(const Query& query, const Case& numbers) {
  std::string text;
  for (std::size_t i = 0; i < query.arguments.size(); ++i) {
    const Argument& argument = query.arguments[i];
    text += "style " + argument.name;
    for (std::size_t input = argument.first_input; input < argument.end_input; ++input) {
      if (!argument.definition.empty()) text += ", " + query.inputs[input].name;
    }
    const Layout layout = layout_of(query, numbers, argument);
    for (std::size_t vertex = 0; argument.is_mesh() && vertex < layout.end - layout.first; ++vertex)
      text += fmt::format(", {}{}", argument.vertex_stem, vertex);
    text += i % 2 == 0 ? ": blue\n" : ": purple\n";
  }
  return text;
}

/// What draws a number in its place in the picture. Empty for an answer that draws itself, or has no place.
std::string drawing_of(const Query& query, const std::string& given) {
  const std::vector<std::string>& operands = query.operands;
  if (query.traits.id == Fn::Yaw) return fmt::format("|{}| forward(0°, {})", operands[0], given);
  if (query.traits.id == Fn::Pitch)
    return fmt::format("|{0}| forward({1}, if(undefined(yaw({0})), 0°, yaw({0})))", operands[0], given);
  if (query.traits.id == Fn::Height)
    return fmt::format("({0}) + ({1} - dot({0}, skyward())) skyward()", operands[0], given);
  if (query.traits.id == Fn::Sweep)
    return fmt::format("move({}, {} * ({}))", operands[0], given, operands[1]);
  if (query.traits.id == Fn::Ratio) return fmt::format("lerp({}, {}, {})", operands[1], operands[2], given);
  return {};
}

}  // namespace

std::string scene_of(const Plan& plan, const Judgement& judgement) {
  const Query& query = plan.query;
  const std::string right = query.unused_name("right");
  const std::string given = query.unused_name("program");
  std::string text = "plumbline 1\n";
  text += "title " + text_literal(tr("Hunt: {}", query.name.empty() ? query.expression : query.name)) + "\n";
  text += "text " + prose_literal(headline_of(plan, judgement)) + "\n";
  text += "text " + prose_literal(tr("It was sent: {}", line_of(query, judgement.numbers))) + "\n\n";
  text += definitions_of(query, judgement.numbers);
  text += fmt::format("{} = {}\n", right, query.expression);
  text += colours_of(query, judgement.numbers);
  text += fmt::format("style {}: green\n", right);
  if (query.traits.id == Fn::Yaw || query.traits.id == Fn::Pitch)
    text += fmt::format("draw {}: green, label {}\n", drawing_of(query, right), text_literal(right));
  if (query.conventions.is_flat) text += "view flat\n";

  const std::string caption = text_literal(tr("The program"));
  if (const std::optional<Answer>& answer = judgement.answer;
      answer && answer->is_finite() && !answer->is_none) {
    const bool is_angle = query.result == Type::Angle;
    const std::string literal = literal_of(query, *answer);
    const std::string_view unit = query.conventions.in_degrees ? "°" : " rad";
    text += fmt::format("\n{0} = {1}{2}\nstyle {0}: red\n", given, literal, is_angle ? unit : "");
    if (const std::string drawing = drawing_of(query, given); !drawing.empty())
      text += fmt::format("draw {}: red, dashed, label {}\n", drawing, text_literal(given));
    text += fmt::format("result {}: {}\n", caption, given);
  } else {
    const std::string said =
        judgement.fault == Fault::Misconduct ? tr("no answer") : printable(judgement.reply.text);
    text += fmt::format("\nresult {}: {}\n", caption, prose_literal(said));
  }
  text += fmt::format("result {}: {}\n", text_literal(tr("The right answer")), right);
  Scene scene(text + "\nexpect " + expectation_of(right, judgement.exact) + "\n");
  scene.take_literally();
  return scene.text();
}

}  // namespace plumb::hunt
