#include "system/environment.h"

#include "system/paths.h"
#include "system/windows/win32.h"

namespace plumb {

std::string environment_variable(const char* name) {
  const std::wstring wide = to_wide(name);
  return from_wide(filled_text(
      [&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(wide.c_str(), text, room); }));
}

std::string user_home_folder() { return normal_path(environment_variable("USERPROFILE")); }

std::string user_settings_folder() {
  const std::string roaming = environment_variable("APPDATA");
  return is_absolute_path(roaming) ? join_path(roaming, "Plumbline") : "";
}

// It roams too, so that a pupil's progress and unsaved work follow them to another of the school's machines.
std::string user_state_folder() { return user_settings_folder(); }

// By the languages that Windows is shown in.
Language locale_language() {
  ULONG count = 0;
  ULONG size = 0;
  if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size) == FALSE)
    return Language::English;
  std::wstring names(size, L'\0');
  if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size) == FALSE)
    return Language::English;
  for (std::size_t at = 0; at < names.size(); at = names.find(L'\0', at) + 1) {
    if (const std::optional<Language> known = language_of(from_wide(&names[at]))) return *known;
  }
  return Language::English;
}

}  // namespace plumb
