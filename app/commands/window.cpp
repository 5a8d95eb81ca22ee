#include <fmt/format.h>

#include "commands/commands.h"
#include "platform/services.h"
#include "system/environment.h"
#include "system/files.h"
#include "system/platform.h"
#include "system/startup.h"
#include "text/terminal.h"
#include "ui/shell/main_window.h"

namespace plumb {
namespace {

void show_window(const std::vector<std::string>& scenes, DisplayOptions display) {
  display.starts_on_start_page = scenes.empty() && !display.presents;
  std::vector<Source> sources;
  const auto open = [&](const std::string& argument) {
    report_diagnostics(sources.emplace_back(open_source(argument, MeshStore::Manner::Background)));
  };
  for (const std::string& argument : scenes) open(argument);
  if (sources.empty()) open("lesson:" + lessons(Language::English).front().name);
  MainWindow window(std::move(sources), display);
  if (!window.missing_font().empty()) print_line(stderr, fmt::format("plumbline: {}", window.missing_font()));
  if (const std::string path = environment_variable("PLUMBLINE_SCREEN_REPORT"); !path.empty())
    window.on_frame = [path](const Screen& screen) { save_file(path, screen_report(screen)); };
  while (window.is_open()) window.wait_for_frame();
}

}  // namespace

int run_window(const std::vector<std::string>& scenes, DisplayOptions display) {
  const bool is_heard = leave_own_console();
  try {
    show_window(scenes, display);
  } catch (const std::exception& error) {
    const bool is_about_machine = kIsWindows && dynamic_cast<const NoOpenGl*>(&error) != nullptr;
    if (!is_about_machine && is_heard) throw;
    print_failure(error);
    show_error_dialog(error.what());
    return kBadInput;
  }
  return 0;
}

}  // namespace plumb
