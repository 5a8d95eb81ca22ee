#include "precision/map_job.h"

namespace plumb::precision {

MapJob::MapJob(std::shared_ptr<const Program> program, const MapPlan& plan)
    : thread_([this, program = std::move(program), plan] {
        const MapWatcher watcher{[this](double share) {
                                   share_ = share;
                                   return is_wanted_.load();
                                 },
                                 [this](const Map& draft) { publish(draft); }};
        if (std::optional<Map> map = map_of(*program, plan, watcher)) publish(std::move(*map));
      }) {}

MapJob::~MapJob() {
  is_wanted_ = false;
  thread_.join();
}

std::shared_ptr<const Map> MapJob::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

void MapJob::publish(Map map) {
  auto shared = std::make_shared<const Map>(std::move(map));
  const std::scoped_lock lock(mutex_);
  latest_ = std::move(shared);
}

}  // namespace plumb::precision
