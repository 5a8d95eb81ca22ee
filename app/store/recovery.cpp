#include "store/recovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <random>
#include <stdexcept>

#include "scene/limits.h"
#include "source.h"
#include "store/folders.h"
#include "text/language.h"

// A file is the line kHeader, and then for each scene a line of four lengths in bytes, followed by its name,
// its path, its text as last saved, and its text. Lengths let the text be any bytes.

namespace plumb {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeader = "plumbline recovery 1";

fs::path lock_of(fs::path file) { return file.replace_extension(".lock"); }

/// Empty unless all of it can be read.
std::vector<UnsavedWork> read_work(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string header;
  if (!std::getline(file, header) || header != kHeader) return {};
  std::vector<UnsavedWork> all;
  while (file.peek() != std::ifstream::traits_type::eof()) {
    std::array<std::size_t, 4> sizes{};
    for (std::size_t& size : sizes) file >> size;
    if (file.get() != '\n' || std::ranges::max(sizes) > 4 * kMaxSceneBytes) return {};
    UnsavedWork work;
    const std::array parts{&work.name, &work.path, &work.saved, &work.text};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      parts[i]->resize(sizes[i]);
      file.read(parts[i]->data(), std::ssize(*parts[i]));
    }
    if (!file) return {};
    all.push_back(std::move(work));
  }
  return all;
}

}  // namespace

void Recovery::Claim::remove() const {
  std::error_code ignored;
  fs::remove(file, ignored);
  fs::remove(lock_of(file), ignored);
}

Recovery::Recovery() {
  if (state_folder().empty()) return;
  std::error_code error;
  for (fs::directory_iterator entry(state_folder(), error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (entry->path().extension() != ".unsaved") continue;
    Claim claim{entry->path(), std::make_unique<FileLock>(lock_of(entry->path()).string())};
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
  if (state_folder().empty()) throw std::runtime_error(tr("there is no home folder"));
  std::error_code ignored;
  if (!own_.lock) {
    fs::create_directories(state_folder(), ignored);
    fs::permissions(state_folder(), fs::perms::owner_all, ignored);
    std::random_device random;
    own_.file = state_folder() / fmt::format("{:08x}{:08x}.unsaved", random(), random());
    own_.lock = std::make_unique<FileLock>(lock_of(own_.file).string());
  }
  std::string bytes = std::string(kHeader) + "\n";
  for (const auto& [name, path, saved, text] : work)
    bytes += fmt::format("{} {} {} {}\n{}{}{}{}", name.size(), path.size(), saved.size(), text.size(), name,
                         path, saved, text);
  if (work.empty()) {
    fs::remove(own_.file, ignored);
  } else {
    save_as(own_.file.string(), bytes);
  }
  kept_ = std::move(work);
}

}  // namespace plumb
