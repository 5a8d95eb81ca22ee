#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mesh/read/mesh_file.h"
#include "system/work.h"

namespace plumb {

class Mesh;

/// The meshes of one scene, so that evaluating it again reads and indexes nothing again. One thread uses it.
class MeshStore {
 public:
  enum class Manner : std::uint8_t {
    Wait,        ///< For a command: asking for a mesh makes it.
    Background,  ///< For the window: a slow mesh is made on another thread, along with all that shows it.
  };

  struct Recipe {
    std::string key;   ///< The same for the same mesh.
    std::string name;  ///< For the user.
    std::function<Soup(Progress&)> make;
    bool is_small = false;
  };

  struct Loading {
    std::string name;
    Progress::Stage stage = Progress::Stage::Reading;
    double share = 0;
  };

  explicit MeshStore(std::filesystem::path start = {}, Manner manner = Manner::Wait);
  /// Cancels what is loading, and waits for it to stop.
  ~MeshStore();
  MeshStore(const MeshStore&) = delete;
  MeshStore& operator=(const MeshStore&) = delete;

  /// Each is null while the mesh loads. Each throws std::runtime_error naming the mesh and the cause, if it
  /// could not be made or was cancelled. `file`, if there is one, is watched for changes.
  std::shared_ptr<const Mesh> made(const Recipe& recipe, const std::filesystem::path& file = {});
  std::shared_ptr<const Mesh> from_file(const std::string& path, const MeshOptions& options);

  /// From now on, from_file() gives this mesh for that path, as it is spelled.
  void provide(const std::string& path, std::shared_ptr<const Mesh> mesh) {
    provided_[path] = std::move(mesh);
  }

  /// Before each evaluation of the scene. What was asked for in the last two is kept, though no object holds
  /// it.
  void begin_round() { ++round_; }

  [[nodiscard]] std::optional<Loading> loading() const;
  /// Whether asking again would now give something else: a mesh has finished, or its file has changed.
  bool has_news();
  [[nodiscard]] bool has_files() const;
  void cancel();
  /// So that asking again tries again.
  void forget_failures();

  std::filesystem::path folder;  ///< Where relative paths start. Empty for the working directory.

 private:
  struct Entry;

  void drop_unused();

  Manner manner_;
  std::size_t round_ = 0;
  std::map<std::string, std::shared_ptr<const Mesh>> provided_;
  std::vector<std::unique_ptr<Entry>> entries_;  ///< The latest to be asked for is last.
};

}  // namespace plumb
