// The bare window as a program of its own, with no library but SDL and ImGui. After its first frame it makes
// the file that PLUMBLINE_SCREEN_REPORT names, as ours does.

#include <cstdio>

#include "bench/bare_window.h"
#include "bench/timing.h"

int plumb::bench::run(const std::vector<std::string>& /*arguments*/) {
  BareWindow window(1280, 720, BareWindow::Content::OneLine);
  window.step();
  std::FILE* report = std::fopen(SDL_getenv("PLUMBLINE_SCREEN_REPORT"), "w");
  return report != nullptr ? std::fclose(report) : 1;
}
