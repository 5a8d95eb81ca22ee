#pragma once

#include <SDL.h>

#include <functional>
#include <vector>

#include "bench/timing.h"
#include "support/process.h"
#include "window/main_window.h"

// Timing the real window.

namespace plumb::bench {

inline constexpr int kWidth = 1280;
inline constexpr int kHeight = 720;
inline constexpr int kFrames = 100;

/// While it lives, windows open under Xvfb on Mesa's software renderer, with no stored settings.
class SoftwareDisplay {
 public:
  SoftwareDisplay();

 private:
  test::VirtualDisplay display_{kWidth, kHeight};
  test::Scratch home_;
};

double median(std::vector<double> times);
/// After some frames to warm up, which have negative numbers.
double median_milliseconds(const std::function<void(int)>& frame);
/// Drags the first handle. Each frame takes a mouse movement, edits the scene, evaluates it, and draws the
/// picture and the panels.
double drag_milliseconds(MainWindow& window);
void send_mouse(SDL_EventType type, dvec2 at);
/// Of this process.
double peak_megabytes();

}  // namespace plumb::bench
