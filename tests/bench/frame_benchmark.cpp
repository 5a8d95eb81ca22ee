// The time of a frame while a point is dragged in each lesson, beside a bare SDL + ImGui frame. Both run on
// Mesa's software renderer under Xvfb, in turns, so that a change in the machine's load falls on both.

#include <SDL.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>

#include <cmath>
#include <cstdio>

#include "bench/bare_window.h"
#include "bench/timing.h"
#include "support/process.h"
#include "window/main_window.h"

namespace plumb::bench {
namespace {

constexpr int kWidth = 1280;
constexpr int kHeight = 720;
constexpr int kWarmUpFrames = 20;
constexpr int kFrames = 100;
constexpr int kRounds = 3;  ///< The quietest round of each counts.
constexpr double kTargetRatio = 2;
constexpr double kTargetMegabytes = 200;

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

template <class Frame>
double median_milliseconds(Frame frame) {
  const auto finish = reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress("glFinish"));
  SDL_GL_SetSwapInterval(0);
  std::vector<double> times;
  for (int i = -kWarmUpFrames; i < kFrames; ++i) {
    const double time = seconds([&] {
      frame(i);
      finish();
    });
    if (i >= 0) times.push_back(1000 * time);
  }
  return median(times);
}

void send_mouse(SDL_EventType type, dvec2 at) {
  SDL_Event event{};
  event.type = type;
  if (type == SDL_MOUSEMOTION) {
    event.motion.x = static_cast<int>(at.x);
    event.motion.y = static_cast<int>(at.y);
  } else {
    event.button = {
        type, 0, 0, 0, SDL_BUTTON_LEFT, SDL_PRESSED, 1, 0, static_cast<int>(at.x), static_cast<int>(at.y)};
  }
  SDL_PushEvent(&event);
}

/// Each frame takes a mouse movement, edits the scene, evaluates it, and draws the picture and the panels.
double dragging(const std::string& lesson) {
  std::vector<Source> sources;
  sources.push_back(open_source("lesson:" + lesson));
  MainWindow window(std::move(sources), {std::pair(kWidth, kHeight), 1, Theme::Light});
  window.step();
  Workspace& workspace = window.workspace();
  const Lens lens(workspace.camera(), workspace.view_size);
  const dvec2 start = dvec2(window.picture_area().least) +
                      lens.pixel_of(workspace.document().derived().handles.at(0).at).value_or(dvec2(0));
  send_mouse(SDL_MOUSEMOTION, start);
  send_mouse(SDL_MOUSEBUTTONDOWN, start);
  window.step();
  int edits = 0;
  std::string text;
  const double time = median_milliseconds([&](int i) {
    send_mouse(SDL_MOUSEMOTION, start + 30.0 * dvec2(std::cos(0.2 * i), std::sin(0.2 * i)));
    window.step();
    const std::string before = std::exchange(text, workspace.document().scene().text());
    edits += static_cast<int>(before != text);
  });
  if (edits < kFrames) throw std::runtime_error("the drag did not move anything in " + lesson);
  return time;
}

double bare(BareWindow::Content content) {
  BareWindow window(kWidth, kHeight, content);
  return median_milliseconds([&](int /*frame*/) { window.step(); });
}

/// The real program's peak, after it has shown every lesson.
double resident_megabytes() {
  std::vector<Source> sources;
  for (const Lesson& lesson : lessons()) sources.push_back(open_source("lesson:" + lesson.name));
  MainWindow window(std::move(sources), {std::pair(kWidth, kHeight), 1, Theme::Light});
  for (const std::unique_ptr<Document>& document : window.workspace().documents()) {
    window.workspace().show(*document);
    send_mouse(SDL_MOUSEMOTION, {kWidth / 2, kHeight / 2});
    window.step();
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Moves the point that a thousand objects follow from, as a drag does.
void compare_dependents() {
  constexpr std::array<std::pair<const char*, const char*>, 5> kKinds{
      {{"midpoints", "D{0} = midpoint(P, ({1}, 1, 2))"},
       {"point-point distances", "D{0} = distance(P, ({1}, 1, 2))"},
       {"point-plane distances", "D{0} = distance(P, plane(({1}, 1, 2), <1, {1}, 3>))"},
       {"point-triangle distances", "D{0} = distance(P, triangle(({1}, 1, 2), (0, {1}, 1), (3, -2, {1})))"},
       {"a chain of midpoints", "D{0} = midpoint(D{2}, ({1}, 1, 2))"}}};
  fmt::print("\nRe-evaluating 1,000 dependents of a point, in milliseconds\n{:<26}{:>7}{:>7}{:>7}\n",
             "dependents", "ours", "bare", "ratio");
  for (const auto& [name, pattern] : kKinds) {
    std::string text = "P = (0, 0, 0)\nD0 = P\n";
    for (int i = 1; i <= 1000; ++i)
      text += fmt::format(fmt::runtime(pattern), i, (i - 500) / 100.0, i - 1) + "\n";
    Scene scene(text);
    std::vector<double> times;
    times.reserve(kFrames);
    for (int i = 0; i < kFrames; ++i)
      times.push_back(1000 * seconds([&] {
                        scene.replace_line(0, fmt::format("P = ({}, 2.35, 1.2)", (i - 50) / 20.0));
                      }));
    const double least = bare(BareWindow::Content::OneLine);
    fmt::print("{:<26}{:>7.2f}{:>7.2f}{:>7.2f}  {}\n", name, median(times), least, median(times) / least,
               verdict(median(times) < least));
  }
}

void compare(const std::vector<std::string>& chosen) {
  fmt::print("Median frame at {}x{}, in milliseconds\n{:<15}{:>9}{:>7}{:>7}{:>9}{:>7}\n", kWidth, kHeight,
             "lesson", "dragging", "bare", "ratio", "panels", "ratio");
  double worst = 0;
  for (const Lesson& lesson : lessons()) {
    if (!chosen.empty() && std::ranges::find(chosen, lesson.name) == chosen.end()) continue;
    double ours = INFINITY;
    double least = INFINITY;
    double panels = INFINITY;
    for (int round = 0; round < kRounds; ++round) {
      least = std::min(least, bare(BareWindow::Content::OneLine));
      panels = std::min(panels, bare(BareWindow::Content::Panels));
      ours = std::min(ours, dragging(lesson.name));
    }
    worst = std::max(worst, ours / least);
    fmt::print("{:<15}{:>9.2f}{:>7.2f}{:>7.2f}{:>9.2f}{:>7.2f}\n", lesson.name, ours, least, ours / least,
               panels, ours / panels);
  }
  fmt::print("Worst ratio to the bare frame {:.2f}; the target of {} is {}\n", worst, kTargetRatio,
             verdict(worst <= kTargetRatio));
}

int run(const std::vector<std::string>& chosen) {
  const test::VirtualDisplay local(kWidth, kHeight);
  SDL_setenv("DISPLAY", local.name().c_str(), 1);
  const test::Scratch home;
  SDL_setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
  SDL_setenv("XDG_STATE_HOME", home.path().c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  const double megabytes = resident_megabytes();
  fmt::print("Peak resident {:.0f} MB; the target of {} MB is {}\n", megabytes, kTargetMegabytes,
             verdict(megabytes < kTargetMegabytes));
  compare(chosen);
  compare_dependents();
  return 0;
}

}  // namespace
}  // namespace plumb::bench

int main(int count, char** arguments) {
  try {
    return plumb::bench::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
