#include "system/work.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace plumb {

unsigned processor_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto take_tasks = [&] {
    for (std::size_t i = next++; i < count; i = next++) task(i);
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min<std::size_t>(threads, count))
    others.push_back(std::async(std::launch::async, take_tasks));
  take_tasks();
  for (std::future<void>& other : others) other.get();
}

}  // namespace plumb
