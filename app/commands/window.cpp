#include "commands/commands.h"
#include "window/main_window.h"

namespace plumb {

int run_window(const std::vector<std::string>& scenes, const DisplayOptions& display) {
  std::vector<Source> sources;
  for (const std::string& argument : scenes) report_diagnostics(sources.emplace_back(open_source(argument)));
  if (sources.empty()) sources.push_back(open_source("lesson:" + lessons().front().name));
  MainWindow window(std::move(sources), display);
  while (window.is_open()) window.step();
  return 0;
}

}  // namespace plumb
