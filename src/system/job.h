#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <initializer_list>
#include <optional>
#include <thread>

#include "system/work.h"

namespace plumb {

/// Work that goes on while its owner does something else: on a thread of its own, or where has_threads() is
/// false, in slices that the main loop runs with run_slices(). The work is the same code either way.
class Job {
 public:
  using Work = std::function<Task<>(Progress&)>;

  /// The job keeps `work`, so a lambda's captures last as long as its task.
  explicit Job(Work work);
  /// Cancels the work, and waits for it to stop.
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// The work throws Cancelled at its next report or pause.
  void cancel();
  /// Ends its sleep, or else its next one. Any thread may call this.
  void wake();
  /// True if it has ended within that time. Without threads, it spends the time running this job's slices.
  bool wait(std::chrono::milliseconds timeout = {});
  /// Once it has ended, throws what the work threw, if anything.
  void rethrow() const;

  /// As wait(), for something that those jobs bring about. `is_done` is asked whenever one sleeps or ends.
  static bool wait_until(std::initializer_list<Job*> jobs, std::chrono::milliseconds timeout,
                         const std::function<bool()>& is_done);

  /// For the main loop, last thing before it sleeps. Gives the jobs that have no thread about that long in
  /// all, by turns. Returns how long the loop may sleep before it calls this again: zero if more is waiting
  /// to be done, and nothing if no job needs it. With a budget of zero, one job runs to its next pause.
  static std::optional<std::chrono::milliseconds> run_slices(std::chrono::milliseconds budget);

 private:
  using Clock = Progress::Clock;

  Task<> run();
  void resume();
  void run_on_thread();
  /// When its next slice can start: max() if it has ended, is running, or sleeps until it is woken.
  [[nodiscard]] Clock::time_point due() const;
  /// False if it is not due. However soon the end, the work runs to its next pause.
  bool run_slice(Clock::time_point end);

  Work work_;
  Progress progress_;
  Task<> task_;
  std::exception_ptr failure_;
  std::atomic<bool> has_ended_ = false;
  std::atomic<bool> is_woken_ = false;
  std::thread thread_;
};

}  // namespace plumb
