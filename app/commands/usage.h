#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/language.h"

// The language of the command line itself.

namespace plumb {

/// That of the last --lang, or else the stored one, or else the locale's.
Language starting_language(std::span<char* const> arguments);

/// CLI11's help or complaint, with its own English put into the current language.
std::string translated_usage(std::string_view text);

}  // namespace plumb
