#include "hunt/severity.h"

#include <algorithm>
#include <cmath>

#include "hunt/generator.h"
#include "hunt/proportions.h"
#include "mesh/mesh.h"
#include "value/shape_table.h"

namespace plumb::hunt {
namespace {

constexpr double kSlightError = 1e-3;

/// By how many times the answer doubles when an ordinary case does.
int dimension_of(const Query& query) {
  constexpr std::uint64_t kMaxTries = 20;
  if (!is_scalar(query.result) && query.result != Type::Vector) return 1;
  for (std::uint64_t round = 0; round < kMaxTries; ++round) {
    Case numbers = generate(query, 1, round * kFamilyCount);
    const Value before = exact_answer(query, numbers);
    scale_lengths(query, numbers, 2);
    const Value after = exact_answer(query, numbers);
    if (!before.is_defined() || !after.is_defined()) continue;
    const double growth = largest(nearest_to(after)) / largest(nearest_to(before));
    if (std::isnormal(growth)) return static_cast<int>(std::lround(std::log2(growth)));
  }
  return 1;
}

/// The distance between the unit quaternions, of whichever signs are nearer.
double error_in_rotation(const Answer& answer, const Value& exact) {
  const geo::Quaternion right = geo::normalised(geo::quaternion_of(exact.rotation()));
  const auto apart = [&](double sign) {
    return std::max(largest(sign * triple_at(answer, 0) - geo::to_double(right.v)),
                    std::abs(sign * answer.numbers[3].value - to_double(right.w)));
  };
  return std::min(apart(1), apart(-1));
}

double error_in_line(const Answer& answer, const Value& exact, double unit) {
  const std::vector<Value> parts = shape_parts(exact);
  const Triple along = nearest_to(parts[1]) / length_of(nearest_to(parts[1]));
  const Triple given = triple_at(answer, 3);
  const double tilt = largest(given) > 0 ? length_of(cross(along, given / largest(given))) : 1;
  return std::max(tilt, length_of(cross(along, triple_at(answer, 0) - nearest_to(parts[0]))) / unit);
}

}  // namespace

int Failure::severity() const {
  if (judgement.is_fatal()) return 0;
  int severity = -1;
  double least = 0.1;
  while (error < least && least > 1e-30) {
    least /= 10;
    --severity;
  }
  return severity;
}

Assessor::Assessor(const Query& query) : query_(query), dimension_(dimension_of(query)) {}

double Assessor::error_in(const Judgement& judgement, const Answer& answer) const {
  const Value& exact = judgement.exact;
  const double unit = proportions_of(query_, judgement.numbers).unit();
  if (query_.result == Type::Rotation) return error_in_rotation(answer, exact);
  if (query_.result == Type::Line) return error_in_line(answer, exact, unit);
  const Triple right = nearest_to(exact);
  const double size = query_.result == Type::Point ? 0 : largest(right);
  return largest(in_scene_units(query_, answer, exact) - right) / std::max(size, std::pow(unit, dimension_));
}

Failure Assessor::assess(Judgement judgement) const {
  Symptom symptom{judgement.fault, judgement.reply.conduct, judgement.reply.ending};
  double error = 1;
  if (const std::optional<Answer>& answer = judgement.answer; answer && judgement.fault == Fault::Wrong) {
    symptom.detail = answer->word;
    if (!answer->numbers.empty()) error = error_in(judgement, *answer);
  }
  symptom.is_slight = error < kSlightError;
  return {std::move(judgement), symptom, std::isnan(error) ? 1 : error};
}

}  // namespace plumb::hunt
