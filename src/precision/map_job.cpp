#include "precision/map_job.h"

namespace plumb::precision {

MapJob::MapJob(std::shared_ptr<const Computation> computation, const MapPlan& plan)
    : thread_([this, computation = std::move(computation), plan] {
        const MapWatcher watcher{[this](double share) {
                                   share_ = share;
                                   return is_wanted_.load();
                                 },
                                 [this](const Map& draft) { take_draft(draft); }};
        if (std::optional<Map> map = map_of(*computation, plan, watcher)) publish(std::move(*map));
      }) {}

MapJob::~MapJob() {
  {
    const std::scoped_lock lock(mutex_);
    is_wanted_ = false;
  }
  unwanted_.notify_one();
  thread_.join();
}

std::shared_ptr<const Map> MapJob::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

/// A drag replaces the job many times a second. Pausing after the first draft leaves it the processor.
void MapJob::take_draft(const Map& draft) {
  constexpr std::chrono::milliseconds kPause(150);
  const bool is_first = !latest();
  publish(draft);
  std::unique_lock lock(mutex_);
  if (is_first) unwanted_.wait_for(lock, kPause, [this] { return !is_wanted_; });
}

void MapJob::publish(Map map) {
  auto shared = std::make_shared<const Map>(std::move(map));
  const std::scoped_lock lock(mutex_);
  latest_ = std::move(shared);
}

}  // namespace plumb::precision
