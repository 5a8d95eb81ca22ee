#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

// The language of everything that is written for people. A phrase is known by its English.

namespace plumb {

enum class Language : std::uint8_t { English, Japanese };

Language language();
void set_language(Language chosen);

/// The phrase in the current language, or as it is if that has no such phrase.
std::string tr(std::string_view english);

std::string formatted_phrase(std::string_view english, fmt::format_args arguments);

/// The same with its `{}` filled in. A translation may reorder them as `{1}`, `{0}`.
template <class First, class... Rest>
std::string tr(std::string_view english, const First& first, const Rest&... rest) {
  return formatted_phrase(english, fmt::make_format_args(first, rest...));
}

/// Marks a phrase in a table, which is given to tr() when it is shown.
constexpr std::string_view phrase(std::string_view english) { return english; }

}  // namespace plumb
