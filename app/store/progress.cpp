#include "store/progress.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "system/environment.h"

namespace plumb {
namespace {

using Json = nlohmann::json;

Score score_in(const Json& entry) {
  const auto count = [&](const char* key) {
    const bool is_count = entry.is_object() && entry.contains(key) && entry[key].is_number();
    return is_count ? static_cast<int>(std::clamp(entry[key].get<double>(), 0.0, 1e9)) : 0;
  };
  return {count("posed"), count("tried"), count("right")};
}

}  // namespace

JsonFile progress_file() { return {user_state_folder(), "progress"}; }

Scores load_scores(const JsonFile& file) {
  Json json = file.read();
  Scores scores;
  if (!json["lessons"].is_object()) return scores;
  for (const auto& entry : json["lessons"].items()) scores[entry.key()] = score_in(entry.value());
  return scores;
}

void add_to_score(JsonFile& file, const std::string& lesson, const Score& more) {
  file.change([lesson, more](Json& json) {
    if (!json["lessons"].is_object()) json["lessons"] = Json::object();
    Json& entry = json["lessons"][lesson];
    const Score before = score_in(entry);
    if (!entry.is_object()) entry = Json::object();
    entry.update({{"posed", before.posed + more.posed},
                  {"tried", before.tried + more.tried},
                  {"right", before.right + more.right}});
  });
}

}  // namespace plumb
