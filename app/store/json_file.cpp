#include "store/json_file.h"

#include <fstream>

#include "source.h"

namespace plumb {

namespace fs = std::filesystem;
using Json = nlohmann::json;

Json read_json_file(const fs::path& folder, const std::string& stem) {
  const fs::path path = folder / (stem + ".json");
  std::error_code ignored;
  if (folder.empty() || !fs::is_regular_file(path, ignored)) return Json::object();
  std::ifstream file(path);
  Json json = Json::parse(file, nullptr, false, true);
  return json.is_object() ? json : Json::object();
}

void update_json_file(const fs::path& folder, const std::string& stem,
                      const std::function<void(Json&)>& change) {
  if (folder.empty()) return;
  const fs::path path = folder / (stem + ".json");
  Json json = read_json_file(folder, stem);
  std::error_code ignored;
  if (json.empty()) fs::rename(path, folder / (stem + ".unreadable.json"), ignored);
  json.emplace("version", 1);
  change(json);
  fs::create_directories(folder, ignored);
  save_as(path.string(), json.dump(2) + "\n");
}

}  // namespace plumb
