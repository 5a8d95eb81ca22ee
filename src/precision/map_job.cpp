#include "precision/map_job.h"

namespace plumb::precision {

MapJob::MapJob(std::shared_ptr<const Computation> computation, const MapPlan& plan)
    : job_([this, computation = std::move(computation), plan](Progress& progress) {
        return make(*computation, plan, progress);
      }) {}

std::shared_ptr<const Map> MapJob::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

Task<> MapJob::make(const Computation& computation, MapPlan plan, Progress& progress) {
  constexpr std::chrono::milliseconds kRest(150);
  MapMaker maker(computation, plan);
  for (int pass = 0; !maker.is_finished(); ++pass) {
    // A drag replaces the job many times a second. Resting after the first draft leaves it the processor.
    if (pass == 1) co_await progress.sleep(kRest);
    co_await maker.refine(progress);
    publish(maker.map());
  }
}

void MapJob::publish(const Map& map) {
  auto shared = std::make_shared<const Map>(map);
  const std::scoped_lock lock(mutex_);
  latest_ = std::move(shared);
}

}  // namespace plumb::precision
