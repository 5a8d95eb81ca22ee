#include "system/job.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace plumb {
namespace {

using namespace std::chrono_literals;

constexpr Progress::Clock::time_point kNever = Progress::Clock::time_point::max();
/// How long a job runs while others wait their turn.
constexpr auto kTurn = 4ms;

/// Tells the threads that wait when any job has slept, ended or been woken. There are few of them.
struct JobEvents {
  std::mutex mutex;
  std::condition_variable changed;
  std::uint64_t count = 0;

  void announce() {
    const std::scoped_lock lock(mutex);
    ++count;
    changed.notify_all();
  }

  /// `is_done` is asked with no lock held, since it may take one of its own.
  bool wait_until(Progress::Clock::time_point end, const std::function<bool()>& is_done) {
    std::unique_lock lock(mutex);
    while (true) {
      const std::uint64_t seen = count;
      lock.unlock();
      if (is_done()) return true;
      if (Progress::Clock::now() >= end) return false;
      lock.lock();
      // Some libraries overflow on a time as late as kNever.
      changed.wait_until(lock, std::min(end, Progress::Clock::now() + 1h), [&] { return count != seen; });
    }
  }
};

JobEvents job_events;
/// Those with no thread. The next to have a turn is first.
std::vector<Job*> sliced_jobs;

}  // namespace

Job::Job(Work work) : work_(std::move(work)), task_(run()) {
  if (has_threads()) {
    thread_ = std::thread([this] { run_on_thread(); });
  } else {
    sliced_jobs.push_back(this);
  }
}

Job::~Job() {
  if (thread_.joinable()) {
    cancel();
    thread_.join();
  } else {
    std::erase(sliced_jobs, this);
  }
}

Task<> Job::run() {
  try {
    co_await work_(progress_);
  } catch (...) {
    failure_ = std::current_exception();
  }
}

void Job::resume() {
  if (progress_.sleep_end_ != Clock::time_point()) is_woken_ = false;
  progress_.sleep_end_ = {};
  has_ended_ = task_.resume();
}

void Job::run_on_thread() {
  while (!has_ended_) {
    job_events.wait_until(progress_.sleep_end_, [this] { return is_woken_ || progress_.cancelled_; });
    resume();
    job_events.announce();
  }
}

Job::Clock::time_point Job::due() const {
  if (has_ended_ || progress_.is_sliced()) return kNever;
  return is_woken_ || progress_.cancelled_ ? Clock::time_point() : progress_.sleep_end_;
}

bool Job::run_slice(Clock::time_point end) {
  const Clock::time_point now = Clock::now();
  if (due() > now) return false;
  progress_.slice_end_ = std::min(end, now + kTurn);
  resume();
  progress_.slice_end_.reset();
  return true;
}

void Job::cancel() {
  progress_.cancel();
  wake();
}

void Job::wake() {
  is_woken_ = true;
  job_events.announce();
}

bool Job::wait(std::chrono::milliseconds timeout) {
  return wait_until({this}, timeout, [this] { return has_ended_.load(); });
}

void Job::rethrow() const {
  if (failure_) std::rethrow_exception(failure_);
}

bool Job::wait_until(std::initializer_list<Job*> jobs, std::chrono::milliseconds timeout,
                     const std::function<bool()>& is_done) {
  const Clock::time_point end = Clock::now() + timeout;
  if (has_threads()) return job_events.wait_until(end, is_done);
  while (!is_done()) {
    const Clock::time_point next = std::ranges::min(jobs, {}, &Job::due)->due();
    if (std::max(next, Clock::now()) >= end) return false;
    std::this_thread::sleep_until(next);
    for (Job* job : jobs) job->run_slice(end);
  }
  return true;
}

std::optional<std::chrono::milliseconds> Job::run_slices(std::chrono::milliseconds budget) {
  const Clock::time_point end = Clock::now() + budget;
  // A slice may start or destroy other jobs, so the list is looked at afresh each time.
  for (std::size_t idle = 0; idle < sliced_jobs.size();) {
    std::ranges::rotate(sliced_jobs, sliced_jobs.begin() + 1);
    idle = sliced_jobs.back()->run_slice(end) ? 0 : idle + 1;
    if (idle == 0 && Clock::now() >= end) break;
  }
  Clock::time_point next = kNever;
  for (const Job* job : sliced_jobs) next = std::min(next, job->due());
  if (next == kNever) return std::nullopt;
  return std::max(std::chrono::ceil<std::chrono::milliseconds>(next - Clock::now()), 0ms);
}

}  // namespace plumb
