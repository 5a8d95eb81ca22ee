#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>

#include "system/task.h"
#include "text/language.h"

// Long work from the inside: how it reports, pauses and is cancelled, and how it is shared between threads.

namespace plumb {

class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error(tr("loading was cancelled; open or enter it again to retry")) {}
};

/// The worker writes it, and any other thread may read it or cancel the work.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;
  enum class Stage : std::uint8_t { Reading, Parsing, Indexing, Topology, Simplifying };

  /// For a Task to await, which throws Cancelled once cancel() has been called.
  struct [[nodiscard]] Pause {
    const Progress* progress;
    bool is_taken;

    [[nodiscard]] bool await_ready() const { return !is_taken; }
    void await_suspend(std::coroutine_handle<> /*task*/) const {}
    void await_resume() const { progress->throw_if_cancelled(); }
  };

  /// Each throws Cancelled once cancel() has been called.
  void begin(Stage stage) {
    stage_ = stage;
    report(0, 1);
  }
  void report(std::uint64_t done, std::uint64_t total) {
    throw_if_cancelled();
    share_ = done >= total ? 1 : static_cast<double>(done) / static_cast<double>(total);
  }

  /// Whether the work is a Job's that runs in slices.
  [[nodiscard]] bool is_sliced() const { return slice_end_.has_value(); }
  [[nodiscard]] bool is_slice_over() const { return slice_end_ && Clock::now() >= *slice_end_; }
  /// Pauses if the slice is over.
  Pause pause() const { return {this, is_slice_over()}; }
  /// The same after a step too small to be worth a look at the clock, such as a line of a file.
  Pause tick() { return {this, is_sliced() && ++ticks_ % kTicksPerLook == 0 && is_slice_over()}; }
  /// Pauses a Job until it is woken, or for that long at most.
  Pause sleep(std::optional<std::chrono::milliseconds> time = std::nullopt) {
    sleep_end_ = time ? Clock::now() + *time : Clock::time_point::max();
    return {this, true};
  }

  void cancel() { cancelled_ = true; }
  [[nodiscard]] Stage stage() const { return stage_; }
  /// Of the stage, from 0 to 1.
  [[nodiscard]] double share() const { return share_; }

 private:
  static constexpr std::size_t kTicksPerLook = 256;
  friend class Job;

  void throw_if_cancelled() const {
    if (cancelled_) throw Cancelled();
  }

  std::atomic<Stage> stage_ = Stage::Reading;
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
  // Only the thread that runs the task uses these.
  std::optional<Clock::time_point> slice_end_;
  Clock::time_point sleep_end_;
  std::size_t ticks_ = 0;
};

/// Without them, nothing starts a thread or waits for one. They start off if the environment has
/// PLUMBLINE_THREADS=0, which is for tests and is not a public interface.
bool has_threads();
/// Requires that no Job exists.
void allow_threads(bool is_allowed);

/// At least 1, and just that without threads.
unsigned processor_count();

/// Calls `task` on 0 to count - 1, in any order, on up to that many threads. Rethrows what a task throws.
void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& task);

/// The same as a task: if the work is sliced, one after another with pauses between.
template <class Step>
Task<> for_each_in_parallel(std::size_t count, unsigned threads, Progress& progress, Step step) {
  if (!progress.is_sliced()) {
    in_parallel(count, threads, step);
    co_return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    step(i);
    co_await progress.pause();
  }
}

/// Calls `step` on 0 to count - 1 in order, with pauses. A coroutine keeps its variables in memory, so this
/// is quicker than a tight loop of its own.
template <class Index, class Step>
Task<> for_each_index(Index count, Progress& progress, Step step) {
  constexpr Index kRun = 4096;
  const auto run = [&step](Index first, Index last) {
    for (Index i = first; i < last; ++i) step(i);
  };
  for (Index first = 0; first < count; first += kRun) {
    run(first, count - first < kRun ? count : first + kRun);
    co_await progress.pause();
  }
}

}  // namespace plumb
