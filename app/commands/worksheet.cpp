#include "lesson/worksheet_page.h"

#include <algorithm>

#include "commands/commands.h"
#include "lesson/proofreading.h"
#include "provenance.h"
#include "scene/functions/function_table.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/terminal.h"

namespace plumb {

int run_worksheet(const WorksheetOptions& options) {
  const Output& output = options.output;
  const std::string extension = function_key(file_extension(output.path));
  if (extension != ".html" && extension != ".htm" && !is_stream(output.path))
    throw std::runtime_error(
        tr("cannot write {}: a worksheet is HTML, so the name must end in .html", output.path));
  for (const std::string& argument : options.lessons) output.spare(inputs_of(argument));
  output.require_replaceable();
  std::vector<WorksheetLesson> chosen;
  for (const std::string& argument : options.lessons) {
    const bool is_bare_name =
        argument != "-" && argument.find_first_of("./\\:") == std::string::npos && !is_regular_file(argument);
    Source source = open_source(is_bare_name ? "lesson:" + argument : argument);
    output.spare(inputs_of(source));
    // A key made from a scene with a bad line could be wrong.
    if (const int status = report_diagnostics(source); status != 0) return status;
    for (const Diagnostic& warning : unstated_givens(source.scene))
      print_line(stderr, located(source.name, warning));
    chosen.push_back({source.name, std::move(source.scene)});
  }
  Fonts fonts;
  Worksheet sheet(std::move(chosen), options.count, options.seed);
  while (!sheet.is_whole()) sheet.add_problem();
  output.write(stamped(page_of(sheet, {}, fonts), CommentStyle::Xml));
  if (sheet.repeats() > 0) {
    print_line(
        stderr,
        fmt::format("{}: {}", output.path,
                    tr("warning: {}",
                       tr("{} of the problems repeat earlier ones; 'vary' lines give each its own numbers",
                          sheet.repeats()))));
  }
  return 0;
}

}  // namespace plumb
