#include "store/json_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "system/paths.h"
#include "text/terminal.h"

namespace plumb {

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

Stored read_stored(const std::string& path) {
  if (!is_regular_file(path)) return {};
  Salvage salvage;
  const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    salvage.take(depth, event, parsed);
    return true;
  };
  Stored stored;
  stored.json = Json::parse(whole_file(path), note, false, true);
  stored.is_damaged = !stored.json.is_object();
  if (stored.is_damaged) stored.json = std::move(salvage.found);
  return stored;
}

/// Under a name that no earlier one has.
void set_aside(const std::string& folder, const std::string& stem) {
  std::string aside = join_path(folder, stem + ".unreadable.json");
  for (int number = 2; file_exists(aside); ++number)
    aside = join_path(folder, fmt::format("{}.unreadable-{}.json", stem, number));
  copy_to_new_file(join_path(folder, stem + ".json"), aside);
}

/// Whether a value has given way to an object or a list, as one that was not what it should be does.
bool has_lost_value(const Json& before, const Json& after) {
  if (!before.is_object()) return !before.is_null() && after.is_structured() && before.type() != after.type();
  return std::ranges::any_of(before.get_ref<const Json::object_t&>(), [&](const auto& item) {
    return after.contains(item.first) && has_lost_value(item.second, after[item.first]);
  });
}

}  // namespace

std::string whole_file(const std::string& path) {
  return read_file_part(path, 0, static_cast<std::size_t>(file_stamp(path).value_or(FileStamp{}).size));
}

JsonFile::~JsonFile() {
  try {
    if (is_behind()) write(FolderLock::Manner::Wait);
  } catch (const std::exception& error) {
    print_failure(error);
  }
}

Json JsonFile::read() const {
  return folder_.empty() ? Json::object() : read_stored(join_path(folder_, stem_ + ".json")).json;
}

Json JsonFile::change(Change how) {
  if (folder_.empty()) {
    Json json = Json::object();
    how(json);
    return json;
  }
  waiting_.push_back(std::move(how));
  return write(FolderLock::Manner::Try);
}

void JsonFile::catch_up() {
  if (is_behind()) write(FolderLock::Manner::Try);
}

Json JsonFile::write(FolderLock::Manner manner) {
  const std::string path = join_path(folder_, stem_ + ".json");
  make_folder(folder_);
  const FolderLock lock(folder_, manner);
  const std::vector<Change> changes = lock.is_refused() ? waiting_ : std::exchange(waiting_, {});
  const Stored stored = read_stored(path);
  Json json = stored.json;
  json.emplace("version", 1);
  for (const Change& how : changes) how(json);
  if (lock.is_refused()) return json;
  if (stored.is_damaged || has_lost_value(stored.json, json)) set_aside(folder_, stem_);
  save_file(path, json.dump(2) + "\n");
  return json;
}

}  // namespace plumb
