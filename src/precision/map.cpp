#include "precision/map.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace plumb::precision {
namespace {

/// Numbers of one sign are in the order of their bits. It stops at the largest.
template <class T, class Bits>
double stepped(double from, std::int64_t steps) {
  const auto max = static_cast<std::int64_t>(std::bit_cast<Bits>(std::numeric_limits<T>::max()));
  const std::int64_t size = std::min<std::int64_t>(std::bit_cast<Bits>(static_cast<T>(std::abs(from))), max);
  const std::int64_t place = std::clamp((from < 0 ? -size : size) + steps, -max, max);
  const auto found = std::bit_cast<T>(static_cast<Bits>(std::abs(place)));
  return place < 0 ? -found : found;
}

Point home_of(const Computation& computation, const MapPlan& plan) {
  const Vec& exact = computation.nodes[plan.input].value.vec();
  return {rounded_to(plan.format, exact.x), rounded_to(plan.format, exact.y),
          rounded_to(plan.format, exact.z)};
}

double usual_step(const Point& home, Format format) {
  const double max = std::max({std::abs(home[0]), std::abs(home[1]), std::abs(home[2])});
  return step_at(format, max > 0 && std::isfinite(max) ? max : 1);
}

Point point_of_cell(const Point& home, const MapPlan& plan, int column, int row) {
  Point point = home;
  for (std::size_t i = 0; i < 2; ++i) {
    const std::int64_t steps = ((i == 0 ? column : row) - plan.home()) * plan.stride;
    double& coordinate = point[plan.axes[i]];
    if (coordinate == 0) {
      coordinate = static_cast<double>(steps) * usual_step(home, plan.format);
    } else {
      coordinate = plan.format == Format::Float ? stepped<float, std::int32_t>(coordinate, steps)
                                                : stepped<double, std::int64_t>(coordinate, steps);
    }
  }
  return point;
}

std::unique_ptr<Trial> trial_for(const Computation& computation, const MapPlan& plan) {
  const double width =
      static_cast<double>(plan.side * plan.stride) * usual_step(home_of(computation, plan), plan.format);
  return Trial::make(computation, plan.format, 1.5 * width);
}

}  // namespace

std::array<std::size_t, 2> best_axes(const Computation& computation, std::size_t input) {
  const std::size_t up = geo::axis_of(computation.up);
  const std::size_t across = 3 - up;
  const Point pull = flip_of(computation, input).value_or(Flip{}).pull;
  if (pull[up] <= 4 * std::max(pull[0], pull[across])) return {0, across};
  const std::size_t level = pull[across] > pull[0] ? across : 0;
  return {std::min(level, up), std::max(level, up)};
}

std::optional<MapPlan> first_plan(const Computation& computation, const Magnifier* magnifier) {
  const std::vector<std::size_t> points = computation.points();
  if (points.empty()) return std::nullopt;
  MapPlan plan;
  plan.input = points[0];
  if (magnifier != nullptr) {
    plan.format = magnifier->is_double ? Format::Double : Format::Float;
    plan.starts_at_point = magnifier->starts_at_point;
    for (const std::size_t point : points) {
      if (magnifier->point && computation.nodes[point].name == magnifier->point->text) plan.input = point;
    }
  }
  plan.axes = best_axes(computation, plan.input);
  return plan;
}

Point point_at(const Computation& computation, const MapPlan& plan, int column, int row) {
  return point_of_cell(home_of(computation, plan), plan, column, row);
}

std::size_t Map::wrong_count() const {
  return static_cast<std::size_t>(std::ranges::count_if(cells, &Cell::is_wrong));
}

double Map::worst_error() const { return std::ranges::max(cells, {}, &Cell::error).error; }

MapMaker::MapMaker(const Computation& computation, const MapPlan& plan) : map_{plan, {}, 1, false, false} {
  constexpr int kFirstSide = 16;
  const SignAudit unreported;
  trial_ = trial_for(computation, plan);
  home_ = home_of(computation, plan);
  map_.cells.resize(static_cast<std::size_t>(plan.side) * plan.side);
  map_.block = std::max(plan.side / kFirstSide, 1);
}

Task<> MapMaker::refine(Progress& progress) {
  const bool is_first = done_ == 0;
  if (!is_first) map_.block /= 2;
  const int across = map_.plan.side / map_.block;
  for (int i = 0; i < across * across; ++i) {
    if (!is_first && i % 2 == 0 && i / across % 2 == 0) continue;  // A coarser pass has tried that cell.
    progress.report(done_++, map_.cells.size());
    fill_block(i % across * map_.block, i / across * map_.block);
    co_await progress.pause();
  }
}

void MapMaker::fill_block(int column, int row) {
  const SignAudit unreported;
  trial_->move(map_.plan.input, point_of_cell(home_, map_.plan, column, row));
  const Result said = trial_->computed();
  const Result exact = trial_->exact_enough(said);
  Cell cell{exact.verdict, said.verdict, 0};
  if (const std::optional<Error> error = error_between(said, exact)) {
    cell.error = error->is_bound ? 0 : error->size;
    map_.has_numbers = true;
    map_.has_untold_errors = map_.has_untold_errors || error->is_bound;
  }
  for (std::ptrdiff_t y = row; y < row + map_.block; ++y)
    std::fill_n(map_.cells.begin() + y * map_.plan.side + column, map_.block, cell);
}

Map map_of(const Computation& computation, const MapPlan& plan) {
  Progress unwatched;
  MapMaker maker(computation, plan);
  while (!maker.is_finished()) maker.refine(unwatched).finish();
  return maker.map();
}

Sample sample_at(const Computation& computation, const MapPlan& plan, int column, int row) {
  const SignAudit unreported;
  const std::unique_ptr<Trial> trial = trial_for(computation, plan);
  const Point point = point_at(computation, plan, column, row);
  trial->move(plan.input, point);
  return {point, trial->computed(), trial->exact()};
}

}  // namespace plumb::precision
