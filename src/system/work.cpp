#include "system/work.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "system/environment.h"
#include "system/platform.h"

namespace plumb {
namespace {

std::atomic<bool>& thread_switch() {
  static std::atomic<bool> is_on = !kIsBrowser && environment_variable("PLUMBLINE_THREADS") != "0";
  return is_on;
}

}  // namespace

bool has_threads() { return thread_switch(); }

void allow_threads(bool is_allowed) { thread_switch() = is_allowed; }

unsigned processor_count() { return has_threads() ? std::max(std::thread::hardware_concurrency(), 1U) : 1; }

void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto take_tasks = [&] {
    for (std::size_t i = next++; i < count; i = next++) task(i);
  };
  std::vector<std::future<void>> others;
  while (has_threads() && others.size() + 1 < std::min<std::size_t>(threads, count))
    others.push_back(std::async(std::launch::async, take_tasks));
  take_tasks();
  for (std::future<void>& other : others) other.get();
}

}  // namespace plumb
