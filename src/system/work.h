#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>

#include "text/language.h"

// Long work: how far it has come, how it is cancelled, and how it is shared between threads.

namespace plumb {

class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error(tr("loading was cancelled; open or enter it again to retry")) {}
};

/// The worker writes it, and any other thread may read it or cancel the work.
class Progress {
 public:
  enum class Stage : std::uint8_t { Reading, Parsing, Indexing, Topology, Simplifying };

  /// Each throws Cancelled once cancel() has been called.
  void begin(Stage stage) {
    stage_ = stage;
    report(0, 1);
  }
  void report(std::uint64_t done, std::uint64_t total) {
    if (cancelled_) throw Cancelled();
    share_ = done >= total ? 1 : static_cast<double>(done) / static_cast<double>(total);
  }

  void cancel() { cancelled_ = true; }
  [[nodiscard]] Stage stage() const { return stage_; }
  /// Of the stage, from 0 to 1.
  [[nodiscard]] double share() const { return share_; }

 private:
  std::atomic<Stage> stage_ = Stage::Reading;
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
};

/// At least 1.
unsigned processor_count();

/// Calls `task` on 0 to count - 1, in any order, on up to that many threads. Rethrows what a task throws.
void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& task);

}  // namespace plumb
