#include "text/language.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <unordered_map>

#include "embedded/japanese.h"
#include "text/lookup.h"
#include "text/po.h"

namespace plumb {
namespace {

std::atomic<Language> current{Language::English};

using Catalogue = std::unordered_map<std::string, std::string>;

std::string key_of(std::string_view context, std::string_view english) {
  return std::string(context).append(1, '\x04').append(english);
}

template <class Files>
Catalogue merged(const Files& files) {
  Catalogue all;
  for (const embedded::File& file : files) {
    PoFile read = read_po(file.text);
    if (!read.problem.empty())
      throw std::logic_error(fmt::format("{}:{}: {}", file.name, read.problem_line, read.problem));
    for (PoEntry& entry : read.entries) {
      if (entry.is_usable())
        all.try_emplace(key_of(entry.context, entry.source), std::move(entry.translation));
    }
  }
  return all;
}

/// Read when it is first needed.
Catalogue& japanese_catalogue() {
#ifdef __EMSCRIPTEN__
  static Catalogue phrases;
#else
  static Catalogue phrases = merged(embedded::kJapanese);
#endif
  return phrases;
}

/// Null for English.
const Catalogue* catalogue() { return current == Language::English ? nullptr : &japanese_catalogue(); }

}  // namespace

void supply_japanese(std::string_view po_file) {
  japanese_catalogue().merge(merged(std::array{embedded::File{"", po_file}}));
}

Language language() { return current; }

void set_language(Language chosen) { current = chosen; }

std::string_view code_of(Language which) {
  constexpr std::array<std::string_view, kLanguages.size()> kCodes{"en", "ja"};
  return kCodes[static_cast<std::size_t>(which)];
}

std::string_view own_name_of(Language which) {
  constexpr std::array<std::string_view, kLanguages.size()> kNames{"English", "日本語"};
  return kNames[static_cast<std::size_t>(which)];
}

std::optional<Language> language_of(std::string_view locale) {
  const auto* found = find_row(kLanguages, locale.substr(0, locale.find_first_of("_-.@")), code_of);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::string tr_as(std::string_view context, std::string_view english) {
  if (const Catalogue* phrases = catalogue()) {
    if (const auto found = phrases->find(key_of(context, english)); found != phrases->end())
      return found->second;
  }
  return std::string(english);
}

std::string tr(std::string_view english) { return tr_as({}, english); }

std::string formatted_phrase(std::string_view english, fmt::format_args arguments) {
  return fmt::vformat(tr(english), arguments);
}

}  // namespace plumb
