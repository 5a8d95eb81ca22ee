#include <fmt/format.h>

#include <cstdlib>

#include "commands/commands.h"
#include "text/terminal.h"
#include "ui/shell/main_window.h"

namespace plumb {

int run_window(const std::vector<std::string>& scenes, const DisplayOptions& display) {
  std::vector<Source> sources;
  const auto open = [&](const std::string& argument) {
    report_diagnostics(sources.emplace_back(open_source(argument, MeshStore::Manner::Background)));
  };
  for (const std::string& argument : scenes) open(argument);
  if (sources.empty()) open("lesson:" + lessons(Language::English).front().name);
  MainWindow window(std::move(sources), display);
  if (!window.missing_font().empty()) print_line(stderr, fmt::format("plumbline: {}", window.missing_font()));
  if (const char* path = std::getenv("PLUMBLINE_SCREEN_REPORT")) {
    window.on_frame = [&window, path](const Screen& screen) {
      save_as(path, screen_report(screen, window.workspace()));
    };
  }
  while (window.is_open()) window.step();
  return 0;
}

}  // namespace plumb
