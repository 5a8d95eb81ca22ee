#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "precision/map.h"

namespace plumb::precision {

/// Makes a map on a thread of its own, from coarse to fine. Destroying it stops the work within one cell.
class MapJob {
 public:
  MapJob(std::shared_ptr<const Computation> computation, const MapPlan& plan);
  ~MapJob();
  MapJob(const MapJob&) = delete;
  MapJob& operator=(const MapJob&) = delete;

  /// The finest so far. Null at first.
  [[nodiscard]] std::shared_ptr<const Map> latest() const;
  /// From 0 to 1.
  [[nodiscard]] double share() const { return share_; }

 private:
  void publish(Map map);
  void take_draft(const Map& draft);

  mutable std::mutex mutex_;
  std::condition_variable unwanted_;
  std::shared_ptr<const Map> latest_;
  std::atomic<double> share_ = 0;
  std::atomic<bool> is_wanted_ = true;
  std::thread thread_;  ///< Last, since it uses the rest.
};

}  // namespace plumb::precision
