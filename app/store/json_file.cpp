#include "store/json_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "source.h"
#include "system/files.h"

namespace plumb {

namespace fs = std::filesystem;
using Json = nlohmann::json;

namespace {

struct Stored {
  Json json = Json::object();
  bool is_damaged = false;
};

/// Gathers each value as the parser passes it, so that those before a fault are not lost with the rest.
class Salvage {
 public:
  void take(int depth, Json::parse_event_t event, const Json& parsed) {
    using Event = Json::parse_event_t;
    if (event == Event::array_start) ++open_arrays_;
    if (event == Event::array_end) --open_arrays_;
    if (open_arrays_ > 0 || depth < 1 || depth > kMaxDepth) return;
    if (event == Event::key) {
      keys_.resize(static_cast<std::size_t>(depth));
      keys_.back() = parsed.get<std::string>();
    } else if (event == Event::value || event == Event::array_end) {
      Json* place = &found;
      for (const std::string& key : keys_) {
        if (!place->is_object()) *place = Json::object();
        place = &(*place)[key];
      }
      *place = parsed;
    }
  }

  Json found = Json::object();

 private:
  static constexpr int kMaxDepth = 8;

  std::vector<std::string> keys_;
  int open_arrays_ = 0;
};

Stored read_stored(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return {};
  std::ifstream file(path);
  Salvage salvage;
  const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    salvage.take(depth, event, parsed);
    return true;
  };
  Stored stored;
  stored.json = Json::parse(file, note, false, true);
  stored.is_damaged = !stored.json.is_object();
  if (stored.is_damaged) stored.json = std::move(salvage.found);
  return stored;
}

/// Under a name that no earlier one has.
void set_aside(const fs::path& folder, const std::string& stem) {
  fs::path aside = folder / (stem + ".unreadable.json");
  std::error_code error;
  for (int number = 2; fs::exists(aside, error); ++number)
    aside = folder / fmt::format("{}.unreadable-{}.json", stem, number);
  fs::copy_file(folder / (stem + ".json"), aside, error);
  if (error) throw std::runtime_error(tr("cannot write {}: {}", aside.string(), error_text(error)));
}

/// Whether a value has given way to an object or a list, as one that was not what it should be does.
bool has_lost_value(const Json& before, const Json& after) {
  if (!before.is_object()) return !before.is_null() && after.is_structured() && before.type() != after.type();
  return std::ranges::any_of(before.get_ref<const Json::object_t&>(), [&](const auto& item) {
    return after.contains(item.first) && has_lost_value(item.second, after[item.first]);
  });
}

}  // namespace

Json read_json_file(const fs::path& folder, const std::string& stem) {
  return folder.empty() ? Json::object() : read_stored(folder / (stem + ".json")).json;
}

void update_json_file(const fs::path& folder, const std::string& stem,
                      const std::function<void(Json&)>& change) {
  if (folder.empty()) return;
  const fs::path path = folder / (stem + ".json");
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  const FolderLock lock(folder.string());
  const Stored stored = read_stored(path);
  Json json = stored.json;
  json.emplace("version", 1);
  change(json);
  if (stored.is_damaged || has_lost_value(stored.json, json)) set_aside(folder, stem);
  save_as(path.string(), json.dump(2) + "\n");
}

}  // namespace plumb
