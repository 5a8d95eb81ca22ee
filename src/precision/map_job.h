#pragma once

#include <memory>
#include <mutex>

#include "precision/map.h"
#include "system/job.h"

namespace plumb::precision {

/// Makes a map in the background, from coarse to fine. Destroying it stops the work within one cell.
class MapJob {
 public:
  MapJob(std::shared_ptr<const Computation> computation, const MapPlan& plan);

  /// The finest so far. Null at first.
  [[nodiscard]] std::shared_ptr<const Map> latest() const;
  /// From 0 to 1.
  [[nodiscard]] double share() const { return job_.progress().share(); }

 private:
  Task<> make(const Computation& computation, MapPlan plan, Progress& progress);
  void publish(const Map& map);

  mutable std::mutex mutex_;
  std::shared_ptr<const Map> latest_;
  Job job_;  ///< Last, since it uses the rest.
};

}  // namespace plumb::precision
