#include "store/recovery.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <random>
#include <sstream>
#include <stdexcept>

#include "store/json_file.h"
#include "system/environment.h"
#include "system/paths.h"
#include "text/language.h"

// A file is the line kHeader, and then for each scene a line of four lengths in bytes, followed by its name,
// its path, its text as last saved, and its text. Lengths let the text be any bytes.

namespace plumb {
namespace {

constexpr std::string_view kHeader = "plumbline recovery 1";

std::string lock_of(const std::string& file) { return with_extension(file, ".lock"); }

/// Takes one scene's record. Of one that is cut short it gives the text that is there, with no path, so that
/// it cannot be saved over the whole file. Empty, taking nothing, if it does not reach its text.
std::optional<UnsavedWork> take_record(std::string_view& bytes) {
  std::istringstream line{std::string(bytes.substr(0, bytes.find('\n')))};
  std::array<std::size_t, 4> sizes{};
  for (std::size_t& size : sizes) line >> size;
  if (!line || !line.eof() || line.str().size() == bytes.size()) return std::nullopt;
  std::string_view rest = bytes.substr(line.str().size() + 1);
  UnsavedWork work;
  const std::array parts{&work.name, &work.path, &work.saved, &work.text};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    *parts[i] = rest.substr(0, sizes[i]);
    rest.remove_prefix(parts[i]->size());
    if (parts[i]->size() == sizes[i]) continue;
    if (work.text.empty()) return std::nullopt;
    work.name = tr("{} (damaged)", work.name);
    work.path.clear();
  }
  bytes = rest;
  return work;
}

/// All that it holds. What cannot be made sense of comes as a scene of its own. Empty for a file that cannot
/// be read, or is of another version.
std::vector<UnsavedWork> read_work(const std::string& path) {
  const std::string whole = whole_file(path);
  std::string_view bytes = whole;
  const std::string header = std::string(kHeader) + "\n";
  if (bytes.starts_with(header)) {
    bytes.remove_prefix(header.size());
  } else if (bytes.starts_with(kHeader.substr(0, kHeader.size() - 1))) {
    return {};
  }
  std::vector<UnsavedWork> all;
  while (std::optional<UnsavedWork> work = take_record(bytes)) all.push_back(std::move(*work));
  if (!bytes.empty()) all.push_back({tr("{} (damaged)", tr("Untitled")), {}, {}, std::string(bytes)});
  // A power cut can leave a run of these, which a scene cannot hold.
  for (UnsavedWork& work : all) std::erase(work.text, '\0');
  std::erase_if(all, [](const UnsavedWork& work) { return work.text.empty() && work.saved.empty(); });
  return all;
}

}  // namespace

void Recovery::Claim::remove() const {
  remove_file(file);
  remove_file(lock_of(file));
}

Recovery::Recovery() {
  const std::string folder = user_state_folder();
  if (folder.empty()) return;
  for (const std::string& name : list_folder(folder).names) {
    if (file_extension(name) != ".unsaved") continue;
    const std::string file = join_path(folder, name);
    Claim claim{file, std::make_unique<FileLock>(lock_of(file))};
    const std::vector<UnsavedWork> work =
        claim.lock->is_held() ? read_work(claim.file) : std::vector<UnsavedWork>{};
    if (work.empty()) continue;
    abandoned_.insert(abandoned_.end(), work.begin(), work.end());
    claims_.push_back(std::move(claim));
  }
}

Recovery::~Recovery() {
  if (own_.lock && kept_.empty()) own_.remove();
}

void Recovery::forget_abandoned() {
  for (const Claim& claim : claims_) claim.remove();
  claims_.clear();
  abandoned_.clear();
}

void Recovery::keep(std::vector<UnsavedWork> work) {
  if (work == kept_) return;
  const std::string folder = user_state_folder();
  if (folder.empty()) throw std::runtime_error(tr("there is no home folder"));
  if (!own_.lock) {
    make_folder(folder, Access::OwnerOnly);
    std::random_device random;
    own_.file = join_path(folder, fmt::format("{:08x}{:08x}.unsaved", random(), random()));
    own_.lock = std::make_unique<FileLock>(lock_of(own_.file));
  }
  std::string bytes = std::string(kHeader) + "\n";
  for (const auto& [name, path, saved, text] : work)
    bytes += fmt::format("{} {} {} {}\n{}{}{}{}", name.size(), path.size(), saved.size(), text.size(), name,
                         path, saved, text);
  if (work.empty()) {
    remove_file(own_.file);
  } else {
    save_file(own_.file, bytes);
  }
  kept_ = std::move(work);
}

}  // namespace plumb
