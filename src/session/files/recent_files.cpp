#include "session/files/recent_files.h"

#include <stdexcept>

#include "system/files.h"
#include "system/platform.h"
#include "text/language.h"

namespace plumb {

void RecentFiles::add(const Source& source) {
  if (kIsBrowser) return;  // A page cannot open a file again by its name.
  try {
    if (is_regular_file(source.file())) paths_ = store_.add_recent_file(source.file()).value_or(paths_);
  } catch (const std::runtime_error& error) {
    messages_.warn(tr("The list of recent files cannot be kept: {}", error.what()));
  }
}

}  // namespace plumb
