#pragma once

#include <filesystem>

// Where the platform keeps a program's own files. Each is empty if there is no home folder.

namespace plumb {

std::filesystem::path settings_folder();
std::filesystem::path state_folder();

}  // namespace plumb
