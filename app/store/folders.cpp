#include "store/folders.h"

#include <cstdlib>

namespace plumb {
namespace {

/// As the XDG base directory specification says, a relative path is ignored.
std::filesystem::path folder_from(const char* variable, const char* under_home) {
  const auto absolute = [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && value[0] == '/' ? std::filesystem::path(value) : std::filesystem::path();
  };
  if (!absolute(variable).empty()) return absolute(variable) / "plumbline";
  return absolute("HOME").empty() ? std::filesystem::path() : absolute("HOME") / under_home / "plumbline";
}

}  // namespace

std::filesystem::path settings_folder() { return folder_from("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path state_folder() { return folder_from("XDG_STATE_HOME", ".local/state"); }

}  // namespace plumb
