#include "store/settings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "system/environment.h"
#include "system/paths.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxRecent = 8;

std::vector<std::string> recent_files_in(Json& json) {
  std::vector<std::string> recent;
  for (const Json& path : json["recent_files"]) {
    if (path.is_string() && recent.size() < kMaxRecent) recent.push_back(path.get<std::string>());
  }
  return recent;
}

constexpr std::array kVectorForms{"angled", "row", "column"};
constexpr std::array<const char*, kTipCount> kTipKeys{"told_to_drag", "told_to_raise", "told_to_measure"};
constexpr auto kNotation = std::to_array<std::pair<const char*, std::optional<bool> Preferences::*>>(
    {{"arrows", &Preferences::arrows},
     {"decimal_comma", &Preferences::decimal_comma},
     {"exact_first", &Preferences::exact_first},
     {"dot_product_only", &Preferences::dot_product_only}});

Json settings_json(const Preferences& p) {
  Json json = {{"dark", p.theme == Theme::Dark},
               {"zoom", p.zoom},
               {"left_panel", p.left_panel},
               {"right_panel", p.right_panel},
               {"snap", p.snap},
               {"y_up", p.y_up},
               {"left_handed", p.left_handed},
               {"engine", p.engine},
               {"site", valid_utf8(p.site)},
               {"language", p.language ? Json(code_of(*p.language)) : Json()},
               {"audience", p.audience == Audience::School ? "school" : "programming"},
               {"vectors", p.vectors ? Json(kVectorForms[static_cast<std::size_t>(*p.vectors)]) : Json()}};
  for (const auto& [key, choice] : kNotation) {
    const std::optional<bool> chosen = p.*choice;
    json[key] = chosen ? Json(*chosen) : Json();
  }
  for (std::size_t tip = 0; tip < kTipCount; ++tip) json[kTipKeys[tip]] = p.tips_given[tip];
  return json;
}

}  // namespace

JsonFile settings_file() { return {user_settings_folder(), "settings"}; }

Settings load_settings(const JsonFile& file) {
  Json json = file.read();
  Settings settings;
  Preferences& p = settings.preferences;
  const auto flag = [&](const char* key, bool otherwise) {
    return json[key].is_boolean() ? json[key].get<bool>() : otherwise;
  };
  p.theme = flag("dark", false) ? Theme::Dark : Theme::Light;
  p.left_panel = flag("left_panel", true);
  p.right_panel = flag("right_panel", true);
  p.snap = flag("snap", false);
  p.y_up = flag("y_up", false);
  p.left_handed = flag("left_handed", false);
  if (json["audience"] == "programming") p.audience = Audience::Programming;
  for (std::size_t form = 0; form < kVectorForms.size(); ++form) {
    if (json["vectors"] == kVectorForms[form]) p.vectors = static_cast<VectorForm>(form);
  }
  for (const auto& [key, choice] : kNotation) {
    if (json[key].is_boolean()) p.*choice = json[key].get<bool>();
  }
  for (std::size_t tip = 0; tip < kTipCount; ++tip) p.tips_given[tip] = flag(kTipKeys[tip], false);
  if (json["language"].is_string()) p.language = language_of(json["language"].get<std::string>());
  if (json["engine"].is_string()) p.engine = json["engine"].get<std::string>();
  if (json["site"].is_string()) p.site = json["site"].get<std::string>();
  if (json["zoom"].is_number())
    p.zoom = static_cast<float>(std::clamp<double>(json["zoom"].get<double>(), kMinZoom, kMaxZoom));
  settings.recent_files = recent_files_in(json);
  return settings;
}

void store_preferences(JsonFile& file, const Preferences& before, const Preferences& after) {
  const Json old = settings_json(before);
  Json changes = settings_json(after);
  for (const auto& item : old.items()) {
    if (changes[item.key()] == item.value()) changes.erase(item.key());
  }
  file.change([changes](Json& json) { json.update(changes); });
}

std::optional<std::vector<std::string>> store_recent_file(JsonFile& file, const std::string& path) {
  const std::string absolute = normal_path(absolute_path(path));
  if (valid_utf8(absolute) != absolute) return std::nullopt;
  Json changed = file.change([absolute](Json& json) {
    std::vector<std::string> recent{absolute};
    for (const std::string& earlier : recent_files_in(json)) {
      if (earlier != absolute && recent.size() < kMaxRecent) recent.push_back(earlier);
    }
    json["recent_files"] = recent;
  });
  return recent_files_in(changed);
}

}  // namespace plumb
