#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The language of everything that is written for people. A phrase is known by its English.

namespace plumb {

enum class Language : std::uint8_t { English, Japanese };
inline constexpr std::array kLanguages{Language::English, Language::Japanese};

Language language();
void set_language(Language chosen);

/// A browser's build has no Japanese inside it, since most of its users would download that for nothing.
void supply_japanese(std::string_view po_file);

/// "ja".
std::string_view code_of(Language which);
/// "日本語".
std::string_view own_name_of(Language which);
/// From a code or a locale's name, such as "ja_JP.UTF-8". Empty for a language that the program lacks.
std::optional<Language> language_of(std::string_view locale);

/// The phrase in the current language, or as it is if that has no such phrase.
std::string tr(std::string_view english);

std::string formatted_phrase(std::string_view english, fmt::format_args arguments);

/// The same with its `{}` filled in. A translation may reorder them as `{1}`, `{0}`.
template <class First, class... Rest>
std::string tr(std::string_view english, const First& first, const Rest&... rest) {
  return formatted_phrase(english, fmt::make_format_args(first, rest...));
}

/// For English that is translated differently in different places. The context is the entry's msgctxt.
std::string tr_as(std::string_view context, std::string_view english);

template <class First, class... Rest>
std::string tr_as(std::string_view context, std::string_view english, const First& first,
                  const Rest&... rest) {
  return fmt::vformat(tr_as(context, english), fmt::make_format_args(first, rest...));
}

/// Marks a phrase in a table, which is given to tr() or tr_as() when it is shown.
constexpr std::string_view phrase(std::string_view english) { return english; }
constexpr std::string_view phrase_as(std::string_view /*context*/, std::string_view english) {
  return english;
}

}  // namespace plumb
