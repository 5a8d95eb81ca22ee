#include "mesh/store.h"

#include <fmt/format.h>

#include <chrono>
#include <future>

#include "mesh/mesh.h"
#include "text/language.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// A mesh that comes this quickly never shows as loading.
constexpr auto kPatience = 80ms;
/// Dragging a slider may ask for a new mesh in every frame. The rest are dropped when a job ends, and those
/// that are still wanted are asked for again.
constexpr int kMostJobs = 2;

std::string stamp_of(const fs::path& file) {
  std::error_code ignored;
  return fmt::format("{} {}", fs::last_write_time(file, ignored).time_since_epoch().count(),
                     fs::file_size(file, ignored));
}

}  // namespace

struct MeshStore::Entry {
  Entry() = default;
  ~Entry() { progress.cancel(); }
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;

  [[nodiscard]] bool is_queued() const { return !job.valid() && !mesh && failure.empty(); }

  [[nodiscard]] std::string stamps_of_others() const {
    std::string all;
    for (std::size_t i = 0; mesh && i < mesh->soup().origin.other_files.size(); ++i)
      all += stamp_of(mesh->soup().origin.other_files[i]);
    return all;
  }

  /// False if it is still loading after that long.
  bool settle(std::chrono::milliseconds patience) {
    if (!job.valid()) return !is_queued();
    if (job.wait_for(patience) == std::future_status::timeout) return false;
    try {
      mesh = job.get();
      other_stamps = stamps_of_others();
    } catch (const std::bad_alloc&) {
      failure = tr("there is not enough memory");
    } catch (const std::runtime_error& error) {
      failure = error.what();
    }
    return true;
  }

  std::string key;
  std::string name;
  fs::path file;  ///< Empty unless it comes from one.
  std::string stamp;
  std::string other_stamps;
  std::shared_ptr<const Mesh> mesh;
  std::string failure;
  std::size_t round = 0;    ///< In which it was last asked for.
  bool is_awaited = false;  ///< Someone was told that it is loading, and has had no news since.
  Progress progress;
  std::future<std::shared_ptr<const Mesh>> job;  ///< Last, so that it ends before what it uses goes.
};

MeshStore::MeshStore(fs::path start, Manner manner) : folder(std::move(start)), manner_(manner) {}

MeshStore::~MeshStore() = default;

std::shared_ptr<const Mesh> MeshStore::made(const Recipe& recipe, const fs::path& file) {
  const auto known = std::ranges::find(entries_, recipe.key, &Entry::key);
  if (known == entries_.end()) {
    const auto running =
        std::ranges::count_if(entries_, [](const auto& entry) { return entry->job.valid(); });
    drop_unused();
    Entry& entry = *entries_.emplace_back(std::make_unique<Entry>());
    entry.key = recipe.key;
    entry.name = recipe.name;
    entry.file = file;
    if (!file.empty()) entry.stamp = stamp_of(file);
    const bool in_background = manner_ == Manner::Background && !recipe.is_small;
    if (!in_background || running < kMostJobs)
      entry.job = std::async(in_background ? std::launch::async : std::launch::deferred,
                             [make = recipe.make, &progress = entry.progress, in_background] {
                               auto mesh = std::make_shared<const Mesh>(make(progress), progress);
                               if (in_background) mesh->prepare_to_show(progress);
                               return mesh;
                             });
    entry.settle(running == 0 ? kPatience : 0ms);
  } else {
    std::rotate(known, known + 1, entries_.end());
  }
  Entry& entry = *entries_.back();
  entry.round = round_;
  if (!entry.failure.empty()) throw std::runtime_error(tr("cannot open {}: {}", entry.name, entry.failure));
  entry.is_awaited = entry.is_awaited || !entry.mesh;
  return entry.mesh;
}

std::shared_ptr<const Mesh> MeshStore::from_file(const std::string& path, const MeshOptions& options) {
  if (const auto given = provided_.find(path); given != provided_.end()) return given->second;
  std::error_code ignored;
  const fs::path file = fs::weakly_canonical(fs::absolute(folder / path, ignored).parent_path(), ignored) /
                        fs::path(path).filename();
  const bool is_turned = options.file_up.value_or(options.scene_up) != options.scene_up;
  const bool follows_up = is_turned || mesh_format_of(file) == MeshFormat::Png;
  const std::string key =
      fmt::format("file {} {} {} {}", follows_up ? geo::axis_of(options.scene_up) : 0, options.cell_size,
                  options.white ? fmt::format("{}", *options.white) : "", file.string());
  return made({key, path, [=](Progress& progress) { return read_mesh_file(file, options, progress); }}, file);
}

void MeshStore::drop_unused() {
  // Some are kept for undo, and for a mesh written inside another expression, which no object holds.
  constexpr std::size_t kMostSpare = 8;
  std::size_t spare = 0;
  std::size_t triangles = 0;
  for (std::size_t i = entries_.size(); i-- > 0;) {
    const Entry& entry = *entries_[i];
    if (entry.mesh.use_count() > 1 || entry.job.valid() || entry.is_queued() || entry.round + 1 >= round_)
      continue;
    triangles += entry.mesh ? entry.mesh->size() : 0;
    ++spare;
    if (spare > kMostSpare || (spare > 1 && triangles > kMaxMeshTriangles / 4))
      entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

std::optional<MeshStore::Loading> MeshStore::loading() const {
  for (const std::unique_ptr<Entry>& entry : entries_) {
    if (entry->job.valid()) return Loading{entry->name, entry->progress.stage(), entry->progress.share()};
  }
  return std::nullopt;
}

bool MeshStore::has_news() {
  bool has_finished = false;
  for (const std::unique_ptr<Entry>& entry : entries_) {
    if (entry->settle(0ms) && std::exchange(entry->is_awaited, false)) has_finished = true;
  }
  const auto is_stale = [&](const std::unique_ptr<Entry>& entry) {
    if (entry->is_queued()) return has_finished;
    return !entry->file.empty() && !entry->job.valid() &&
           (entry->stamp != stamp_of(entry->file) || entry->other_stamps != entry->stamps_of_others());
  };
  return std::erase_if(entries_, is_stale) > 0 || has_finished;
}

bool MeshStore::has_files() const {
  return std::ranges::any_of(entries_,
                             [](const std::unique_ptr<Entry>& entry) { return !entry->file.empty(); });
}

void MeshStore::cancel() {
  for (const std::unique_ptr<Entry>& entry : entries_) {
    entry->progress.cancel();
    if (entry->is_queued()) entry->failure = Cancelled().what();
  }
}

void MeshStore::forget_failures() {
  std::erase_if(entries_, [](const std::unique_ptr<Entry>& entry) { return !entry->failure.empty(); });
}

}  // namespace plumb
