#include "text/language.h"

#include <atomic>

namespace plumb {
namespace {

std::atomic<Language> current{Language::English};

}  // namespace

Language language() { return current; }

void set_language(Language chosen) { current = chosen; }

std::string tr(std::string_view english) { return std::string(english); }

std::string formatted_phrase(std::string_view english, fmt::format_args arguments) {
  return fmt::vformat(tr(english), arguments);
}

}  // namespace plumb
