#include "session/files/recent_files.h"

#include <stdexcept>

#include "system/files.h"
#include "text/language.h"

namespace plumb {

void RecentFiles::add(const Source& source) {
  try {
    if (is_regular_file(source.file())) paths_ = store_.add_recent_file(source.file()).value_or(paths_);
  } catch (const std::runtime_error& error) {
    messages_.warn(tr("The list of recent files cannot be kept: {}", error.what()));
  }
}

}  // namespace plumb
