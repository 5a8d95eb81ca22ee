#include "commands/precision_output.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "precision/shading.h"
#include "precision/wording.h"
#include "text/language.h"

namespace plumb {
namespace {

using OrderedJson = nlohmann::ordered_json;
using precision::Computation;

/// Null unless it names that object.
const Magnifier* magnifier_for(const Scene& scene, std::size_t object) {
  const Magnifier* magnifier = precision::magnifier_of(scene);
  return magnifier != nullptr && scene.find(magnifier->subject.text) == object ? magnifier : nullptr;
}

OrderedJson json_of(const precision::Result& result) {
  OrderedJson json = {{"verdict", name_of(result.verdict)}};
  for (const Number& number : result.numbers) json["value"].push_back(number.nearest_double());
  if (result.numbers.size() == 1) json["value"] = result.numbers[0].nearest_double();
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

OrderedJson flips_of(const Computation& computation) {
  OrderedJson all = OrderedJson::array();
  for (const std::size_t point : computation.points()) {
    const std::optional<precision::Flip> flip = flip_of(computation, point);
    if (!flip) continue;
    all.push_back({{"point", computation.nodes[point].name},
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
  const std::optional<Computation> computation = precision::computation_of(scene, object);
  if (!computation) return "    " + precision::no_formula_text(scene.objects()[object].name) + "\n";
  const precision::Report report = report_of(*computation);
  for (const precision::Attempt& attempt : report.attempts) {
    const std::string judgement = judgement_text(attempt, report.exact);
    add(fmt::format("{:<7} {}{}", name_of(attempt.format),
                    answer_text(*computation, attempt.said, attempt.format),
                    judgement.empty() ? "" : "  [" + judgement + "]"));
    if (const std::string error = error_text(attempt); !error.empty()) add("        " + error);
  }
  const Magnifier* magnifier = magnifier_for(scene, object);
  const std::optional<precision::MapPlan> plan = first_plan(*computation, magnifier);
  if (plan) add(flip_text(*computation, plan->input, flip_of(*computation, plan->input)));
  for (const std::string& caveat : caveats(*computation, report)) add(caveat);
  if (plan && magnifier != nullptr) {
    const precision::Map map = map_of(*computation, *plan);
    add(grid_text(*computation, map.plan));
    add(tally_text(map, computation->has_verdict()));
    for (const precision::Shade& shade : shading_of(map, !computation->has_verdict()).shades)
      add(fmt::format("{:>10}  {}", precision::count_text(shade.count), shade.label));
  }
  return text;
}

OrderedJson precision_json(const Scene& scene, std::size_t object) {
  const std::optional<Computation> computation = precision::computation_of(scene, object);
  if (!computation) return {{"has_formula", false}};
  const precision::Report report = report_of(*computation);
  OrderedJson json = {{"has_formula", true}, {"exact", json_of(report.exact)}};
  for (const precision::Attempt& attempt : report.attempts)
    json[std::string(name_of(attempt.format))] = json_of(attempt);
  json["flips"] = flips_of(*computation);
  if (report.triangles > 0) json["triangles"] = report.triangles;
  if (!computation->taken_as_given.empty()) json["taken_as_given"] = computation->taken_as_given;
  const Magnifier* magnifier = magnifier_for(scene, object);
  const std::optional<precision::MapPlan> plan =
      magnifier != nullptr ? first_plan(*computation, magnifier) : std::nullopt;
  if (plan) {
    const precision::Map map = map_of(*computation, *plan);
    json["map"] = {{"format", name_of(map.plan.format)},
                   {"point", computation->nodes[map.plan.input].name},
                   {"axes", std::string{"xyz"[map.plan.axes[0]], "xyz"[map.plan.axes[1]]}},
                   {"first", point_at(*computation, map.plan, 0, 0)},
                   {"cells", map.cells.size()},
                   {"wrong", map.wrong_count()},
                   {"worst_error", map.worst_error()}};
  }
  return json;
}

}  // namespace plumb
