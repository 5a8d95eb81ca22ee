#include "system/environment.h"

#include <algorithm>
#include <cstdlib>

#include "system/paths.h"

namespace plumb {
namespace {

/// As the XDG base directory specification says, a relative path is ignored.
std::string xdg_folder(const char* variable, std::string_view under_home) {
  if (const std::string chosen = environment_variable(variable); is_absolute_path(chosen))
    return join_path(chosen, "plumbline");
  const std::string home = user_home_folder();
  return is_absolute_path(home) ? join_path(join_path(home, under_home), "plumbline") : "";
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program sets none.
  return value != nullptr ? value : "";
}

std::string user_home_folder() { return environment_variable("HOME"); }

std::string user_settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::string user_state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

// By LANGUAGE, LC_ALL, LC_MESSAGES and LANG. LC_ALL=C means English whatever the others say.
Language locale_language() {
  if (const std::string all = environment_variable("LC_ALL"); all == "C" || all == "POSIX")
    return Language::English;
  const std::string preferred = environment_variable("LANGUAGE");
  for (std::string_view list = preferred; !list.empty();) {
    const std::string_view first = list.substr(0, list.find(':'));
    if (const std::optional<Language> known = language_of(first)) return *known;
    list.remove_prefix(std::min(first.size() + 1, list.size()));
  }
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment_variable(name); !locale.empty())
      return language_of(locale).value_or(Language::English);
  }
  return Language::English;
}

}  // namespace plumb
