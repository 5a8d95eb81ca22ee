#include "hunt/exact_answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "scene/scene.h"
#include "trace/perturbation.h"
#include "value/value_text.h"

namespace plumb::hunt {

Value value_in(const std::string& definitions, const std::string& expression) {
  const UnlimitedDigits every_digit;
  Scene scene(definitions + expression);
  scene.take_literally();
  const std::optional<Value>& value = scene.value(scene.objects().size() - 1);
  if (!value) throw std::runtime_error(scene.diagnostics().front().message);
  return *value;
}

Value exact_answer(const Query& query, const Case& numbers) {
  return value_in(definitions_of(query, numbers), query.expression);
}

Triple nearest_to(const Value& value) {
  const Vec v = perturbation::parts_of(value);
  return {v.x.nearest_double(), v.y.nearest_double(), v.z.nearest_double()};
}

bool is_miss(const Value& exact) {
  constexpr std::array kMisses{Reason::Miss, Reason::Parallel, Reason::StaysInside, Reason::OffTheTriangle,
                               Reason::OffTheMesh};
  return !exact.is_defined() && std::ranges::count(kMisses, exact.reason()) > 0;
}

std::string outcome_of(const Value& exact) {
  if (!exact.is_defined()) return is_miss(exact) ? "miss" : "undefined";
  if (exact.type == Type::Boolean || exact.type == Type::Text) return readable_text(exact);
  if (const auto* closest = exact.find<ProximityEvidence>()) {
    const auto& found = closest->found;
    return found.overlap ? "overlap"
                         : fmt::format("{} {}", describe(found.a.feature), describe(found.b.feature));
  }
  if (const auto* contact = exact.find<SignedDistanceEvidence>())
    return sign(contact->found.signed_distance) < 0 ? "overlap" : "apart";
  if (exact.find<SweepEvidence>() != nullptr) return sign(exact.number()) == 0 ? "overlap" : "apart";
  return {};
}

}  // namespace plumb::hunt
