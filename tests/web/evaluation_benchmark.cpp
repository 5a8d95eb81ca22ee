// Prints how many milliseconds it takes to read and evaluate all the scenes that it is given: the least of 15
// tries.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <span>

#include "scene/scene.h"
#include "scene/scene_file.h"

int main(int count, char** arguments) try {
  using Clock = std::chrono::steady_clock;
  std::vector<std::string> texts;
  for (const char* path : std::span(arguments, count).subspan(1))
    texts.push_back(plumb::read_scene_file(path));
  Clock::duration least = Clock::duration::max();
  std::size_t objects = 0;
  for (int attempt = 0; attempt < 15; ++attempt) {
    const Clock::time_point start = Clock::now();
    for (const std::string& text : texts) objects += plumb::Scene(text).objects().size();
    least = std::min(least, Clock::now() - start);
  }
  fmt::print("{}\n", std::chrono::duration<double, std::milli>(least).count());
  return objects > 0 ? 0 : 1;
} catch (const std::exception&) {
  return 2;
}
