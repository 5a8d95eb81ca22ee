#pragma once

#include <string>

#include "text/language.h"

// What the user's environment says.

namespace plumb {

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// Each is empty if there is no home folder. The last two are this program's own, and may not exist yet.
std::string user_home_folder();
std::string user_settings_folder();
std::string user_state_folder();

/// The language that the user has asked all programs for, or else English.
Language locale_language();

}  // namespace plumb
