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
void send_key(SDL_Keycode key);
/// The numbers that this benchmark prints last when it is run in the folder with that argument.
std::vector<double> own_numbers(const std::string& argument, const test::Scratch& folder);
/// Its frame in milliseconds and its peak megabytes, on that file. Empty if it is missing.
std::vector<double> polyscope_numbers(const std::string& file, const test::Scratch& folder);
/// Of this process.
double peak_megabytes();

}  // namespace plumb::bench
