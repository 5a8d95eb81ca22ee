#include "store/settings.h"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "source.h"
#include "store/folders.h"
#include "text/utf8.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::size_t kMostRecent = 8;

fs::path settings_file() { return settings_folder() / "settings.json"; }

Json read_file() {
  std::ifstream file(settings_folder().empty() ? fs::path() : settings_file());
  std::error_code ignored;
  Json json =
      fs::is_regular_file(settings_file(), ignored) ? Json::parse(file, nullptr, false, true) : Json();
  return json.is_object() ? json : Json::object();
}

/// Keys that this version does not know are kept.
void update_file(const Json& changes) {
  if (settings_folder().empty()) return;
  Json json = read_file();
  std::error_code ignored;
  if (json.empty()) fs::rename(settings_file(), settings_folder() / "settings.unreadable.json", ignored);
  json.emplace("version", 1);
  json.update(changes);
  fs::create_directories(settings_folder(), ignored);
  save_as(settings_file().string(), json.dump(2) + "\n");
}

Json json_of(const Preferences& p) {
  return {{"dark", p.theme == Theme::Dark},
          {"zoom", p.zoom},
          {"left_panel", p.left_panel},
          {"right_panel", p.right_panel},
          {"snap", p.snap},
          {"language", p.language ? Json(code_of(*p.language)) : Json()}};
}

}  // namespace

Settings load_settings() {
  Json json = read_file();
  Settings settings;
  Preferences& p = settings.preferences;
  const auto flag = [&](const char* key, bool otherwise) {
    return json[key].is_boolean() ? json[key].get<bool>() : otherwise;
  };
  p = {flag("dark", false) ? Theme::Dark : Theme::Light,
       1,
       flag("left_panel", true),
       flag("right_panel", true),
       flag("snap", false),
       {}};
  if (json["language"].is_string()) p.language = language_of(json["language"].get<std::string>());
  if (json["zoom"].is_number())
    p.zoom = static_cast<float>(std::clamp<double>(json["zoom"].get<double>(), kLeastZoom, kMostZoom));
  for (const Json& path : json["recent_files"]) {
    if (path.is_string() && settings.recent_files.size() < kMostRecent)
      settings.recent_files.push_back(path.get<std::string>());
  }
  return settings;
}

void store_preferences(const Preferences& before, const Preferences& after) {
  const Json old = json_of(before);
  Json changes = json_of(after);
  for (const auto& item : old.items()) {
    if (changes[item.key()] == item.value()) changes.erase(item.key());
  }
  update_file(changes);
}

std::vector<std::string> store_recent_file(const std::string& path) {
  std::vector<std::string> recent = load_settings().recent_files;
  std::error_code ignored;
  const std::string absolute = fs::absolute(path, ignored).lexically_normal().string();
  if (valid_utf8(absolute) != absolute) return recent;  // JSON cannot hold it.
  std::erase(recent, absolute);
  recent.insert(recent.begin(), absolute);
  recent.resize(std::min(recent.size(), kMostRecent));
  update_file({{"recent_files", recent}});
  return recent;
}

}  // namespace plumb
