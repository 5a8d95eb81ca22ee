#include "trace/series.h"

#include <cmath>
#include <numbers>

#include "trace/outline.h"
#include "trace/rounding_tolerance.h"

namespace plumb {
namespace {

void widen(Series::Run& run, const Series::Run& other) {
  if (other.min.value < run.min.value) run.min = other.min;
  if (other.max.value > run.max.value) run.max = other.max;
}

/// Empty unless both answers are numbers, points or vectors.
std::optional<double> error_of(const Verdict& verdict) {
  const std::optional<Value>& exact = verdict.exact;
  const std::optional<Value>& claimed = verdict.claimed;
  if (!exact || !claimed || !exact->is_defined() || !claimed->is_defined() || !is_numeric(exact->type))
    return std::nullopt;
  const double error = difference(*exact, *claimed);
  return subject_of(verdict.place).traits().wraps ? std::abs(std::remainder(error, 2 * std::numbers::pi))
                                                  : error;
}

/// Requires a definition of a number.
double number_at(const Place& place) {
  if (place.about().kind == Block::Kind::Outline) return outline_of(place.text()).value_or(Outline{}).number;
  const std::optional<Value>& value = place.bindings->value(place.entry).value;
  return value && value->is_defined() ? to_double(value->number()) : NAN;
}

}  // namespace

std::optional<Measure> measure_at(const Place& place) {
  const Block::Kind kind = place.about().kind;
  if (kind == Block::Kind::Claim)
    return Measure{Measure::Kind::Error, std::string(text_of(subject_of(place), place))};
  bool is_number = kind == Block::Kind::Outline && place.about().type == Type::Number;
  if (kind == Block::Kind::Definition && !place.name().empty()) {
    const std::optional<Value>& value = place.bindings->value(place.entry).value;
    is_number = value && is_scalar(value->type);
  }
  return is_number ? std::optional(Measure{Measure::Kind::Number, std::string(place.path())}) : std::nullopt;
}

std::vector<std::pair<Measure, double>> measures_of(const Frame& frame,
                                                    const std::vector<Verdict>& verdicts) {
  std::vector<std::pair<Measure, double>> all;
  const auto add = [&](std::optional<Measure> measure, double value) {
    if (measure && std::isfinite(value)) all.emplace_back(std::move(*measure), value);
  };
  for (std::size_t layer = frame.own; layer < frame.layers.size(); ++layer) {
    for (std::size_t entry = 0; entry < frame.layers[layer]->block()->entries().size(); ++entry) {
      const Place place{frame.layers[layer].get(), entry};
      if (place.about().kind == Block::Kind::Claim) continue;
      if (std::optional<Measure> measure = measure_at(place)) add(std::move(measure), number_at(place));
    }
  }
  for (const Verdict& verdict : verdicts) {
    if (verdict.place.about().kind != Block::Kind::Claim || !verdict.exact) continue;
    const std::optional<double> error = error_of(verdict);
    if (error) add(Measure{}, *error);
    add(measure_at(verdict.place), error.value_or(verdict.is_marked ? 1 : 0));
  }
  return all;
}

void Series::add(std::size_t frame, double value) {
  constexpr std::size_t kMaxRuns = 1024;
  add({{frame, value}, {frame, value}});
  while (runs_.size() > kMaxRuns) {
    run_length_ *= 2;
    for (const Run& run : std::exchange(runs_, {})) add(run);
  }
}

void Series::add(const Run& run) {
  if (!runs_.empty() && runs_.back().min.frame / run_length_ == run.min.frame / run_length_) {
    widen(runs_.back(), run);
  } else {
    runs_.push_back(run);
  }
}

Series::Run Series::extremes() const {
  Run all = runs_.front();
  for (const Run& run : runs_) widen(all, run);
  return all;
}

}  // namespace plumb
