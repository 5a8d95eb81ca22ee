#include "commands/precision_output.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "precision/shading.h"
#include "precision/wording.h"
#include "text/language.h"

namespace plumb {
namespace {

using OrderedJson = nlohmann::ordered_json;
using precision::Program;

/// Null unless it names that object.
const Magnifier* magnifier_for(const Scene& scene, std::size_t object) {
  const Magnifier* magnifier = precision::magnifier_of(scene);
  return magnifier != nullptr && scene.find(magnifier->subject.text) == object ? magnifier : nullptr;
}

OrderedJson json_of(const precision::Finding& finding) {
  OrderedJson json = {{"verdict", name_of(finding.verdict)}};
  for (const Number& number : finding.numbers) json["value"].push_back(number.nearest_double());
  if (finding.numbers.size() == 1) json["value"] = finding.numbers[0].nearest_double();
  return json;
}

OrderedJson json_of(const precision::Attempt& attempt) {
  OrderedJson json = json_of(attempt.said);
  json["wrong"] = attempt.is_wrong;
  if (attempt.is_wrong) json["cause"] = attempt.is_inputs_fault ? "inputs" : "arithmetic";
  const auto add = [&](const std::string& key, const std::optional<precision::Error>& error) {
    if (error) json[error->is_bound ? key + "_bound" : key] = error->size;
  };
  add("error", attempt.error);
  add("input_error", attempt.input_error);
  add("arithmetic_error", attempt.arithmetic_error);
  if (attempt.ulps) json["ulps"] = *attempt.ulps;
  if (attempt.relative) json["relative_error"] = *attempt.relative;
  return json;
}

OrderedJson flips_of(const Program& program) {
  OrderedJson all = OrderedJson::array();
  for (const std::size_t point : program.points()) {
    const std::optional<precision::Flip> flip = flip_of(program, point);
    if (!flip) continue;
    all.push_back({{"point", program.nodes[point].name},
                   {"distance", flip->distance},
                   {"float_steps", flip->steps(precision::Format::Float)},
                   {"double_steps", flip->steps(precision::Format::Double)}});
    if (flip->triangle) all.back()["triangle"] = *flip->triangle + 1;
  }
  return all;
}

}  // namespace

std::string precision_lines(const Scene& scene, std::size_t object) {
  std::string text;
  const auto add = [&](const std::string& line) { text += line.empty() ? "" : "    " + line + "\n"; };
  const std::optional<Program> program = precision::program_of(scene, object);
  if (!program) return "    " + precision::no_formula_text(scene.objects()[object].name) + "\n";
  const precision::Report report = report_of(*program);
  for (const precision::Attempt& attempt : report.attempts) {
    const std::string judgement = judgement_text(attempt, report.exact);
    add(fmt::format("{:<7} {}{}", name_of(attempt.format),
                    answer_text(*program, attempt.said, attempt.format),
                    judgement.empty() ? "" : "  [" + judgement + "]"));
    if (const std::string error = error_text(attempt); !error.empty()) add("        " + error);
  }
  const Magnifier* magnifier = magnifier_for(scene, object);
  const std::optional<precision::MapPlan> plan = first_plan(*program, magnifier);
  if (plan) add(flip_text(*program, plan->input, flip_of(*program, plan->input)));
  for (const std::string& caveat : caveats(*program, report)) add(caveat);
  if (const auto map = plan && magnifier != nullptr ? map_of(*program, *plan) : std::nullopt) {
    add(grid_text(*program, map->plan));
    add(tally_text(*map, program->has_verdict()));
    for (const precision::Shade& shade : shading_of(*map, !program->has_verdict()).shades)
      add(fmt::format("{:>10}  {}", precision::count_text(shade.count), shade.label));
  }
  return text;
}

OrderedJson precision_json(const Scene& scene, std::size_t object) {
  const std::optional<Program> program = precision::program_of(scene, object);
  if (!program) return {{"has_formula", false}};
  const precision::Report report = report_of(*program);
  OrderedJson json = {{"has_formula", true}, {"exact", json_of(report.exact)}};
  for (const precision::Attempt& attempt : report.attempts)
    json[std::string(name_of(attempt.format))] = json_of(attempt);
  json["flips"] = flips_of(*program);
  if (report.triangles > 0) json["triangles"] = report.triangles;
  if (!program->taken_as_given.empty()) json["taken_as_given"] = program->taken_as_given;
  const Magnifier* magnifier = magnifier_for(scene, object);
  const std::optional<precision::MapPlan> plan =
      magnifier != nullptr ? first_plan(*program, magnifier) : std::nullopt;
  if (const auto map = plan ? map_of(*program, *plan) : std::nullopt) {
    json["map"] = {{"format", name_of(map->plan.format)},
                   {"point", program->nodes[map->plan.input].name},
                   {"axes", std::string{"xyz"[map->plan.axes[0]], "xyz"[map->plan.axes[1]]}},
                   {"first", point_at(*program, map->plan, 0, 0)},
                   {"cells", map->cells.size()},
                   {"wrong", map->wrong_count()},
                   {"worst_error", map->worst_error()}};
  }
  return json;
}

}  // namespace plumb
