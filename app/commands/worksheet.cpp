#include "lesson/worksheet.h"

#include <algorithm>
#include <filesystem>

#include "commands/commands.h"
#include "lesson/proofreading.h"
#include "scene/function_table.h"

namespace plumb {

int run_worksheet(const WorksheetOptions& options) {
  const std::string extension = function_key(std::filesystem::path(options.output).extension().string());
  if (extension != ".html" && extension != ".htm")
    throw std::runtime_error(
        tr("cannot write {}: a worksheet is HTML, so the name must end in .html", options.output));
  std::vector<WorksheetLesson> chosen;
  for (const std::string& argument : options.lessons) {
    std::error_code ignored;
    const bool is_bare_name = argument != "-" && argument.find_first_of("./:") == std::string::npos &&
                              !std::filesystem::is_regular_file(argument, ignored);
    Source source = open_source(is_bare_name ? "lesson:" + argument : argument);
    // A key made from a scene with a bad line could be wrong.
    if (const int status = report_diagnostics(source); status != 0) return status;
    for (const Diagnostic& warning : unstated_givens(source.scene))
      fmt::print(stderr, "{}\n", located(source.name, warning));
    chosen.push_back({source.name, std::move(source.scene)});
  }
  Fonts fonts;
  const Worksheet sheet = worksheet_of(std::move(chosen), options.count, options.seed, fonts);
  save_as(options.output, sheet.html);
  if (sheet.repeats > 0) {
    fmt::print(
        stderr, "{}: {}\n", options.output,
        tr("warning: {}", tr("{} of the problems repeat earlier ones; 'vary' lines give each its own numbers",
                             sheet.repeats)));
  }
  return 0;
}

}  // namespace plumb
