#pragma once

#include <chrono>
#include <cstddef>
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
/// It holds the scene to a limit on all of its meshes together, and drops spare ones to make room.
class MeshStore {
 public:
  enum class Manner : std::uint8_t {
    Wait,        ///< For a command: asking for a mesh makes it.
    Background,  ///< For the window: a slow mesh is made by a Job, along with all that shows it.
  };

  struct Recipe {
    std::string key;   ///< The same for the same mesh.
    std::string name;  ///< For the user.
    std::function<Task<Soup>(Progress&)> make;
    bool is_small = false;
    std::size_t size = 0;  ///< As room_for() counts it, if that is known before it is made.
  };

  struct Loading {
    std::string name;
    Progress::Stage stage = Progress::Stage::Reading;
    double share = 0;
  };

  explicit MeshStore(std::string start = {}, Manner manner = Manner::Wait,
                     std::size_t limit = kMaxSceneTriangles);
  /// Cancels what is loading, and waits for it to stop.
  ~MeshStore();
  MeshStore(const MeshStore&) = delete;
  MeshStore& operator=(const MeshStore&) = delete;

  /// Each is null while the mesh loads. Each throws std::runtime_error naming the mesh and the cause, if it
  /// could not be made, was cancelled or would take the scene past its limit. `file`, if there is one, is
  /// watched for changes.
  std::shared_ptr<const Mesh> made(const Recipe& recipe, const std::string& file = {});
  std::shared_ptr<const Mesh> from_file(const std::string& path, const MeshOptions& options);

  /// From now on, from_file() gives this mesh for that path, as it is spelled.
  void provide(const std::string& path, std::shared_ptr<const Mesh> mesh) {
    provided_[path] = std::move(mesh);
  }

  [[nodiscard]] Manner manner() const { return manner_; }

  /// Before each evaluation of the scene. The meshes that it asks for and holds on to are the scene's.
  void begin_round() { ++round_; }

  [[nodiscard]] std::optional<Loading> loading() const;
  /// Waits that long at most for the first mesh that is loading.
  void wait(std::chrono::milliseconds timeout);
  /// Whether asking again would now give something else: a mesh has finished, or its file has changed.
  bool has_news();
  [[nodiscard]] bool has_files() const;
  void cancel();
  /// So that asking again tries again.
  void forget_failures();

  std::string folder;  ///< Where relative paths start. Empty for the working directory.

 private:
  struct Entry;

  /// How large a mesh may be that joins the scene, and one that has yet to be made.
  [[nodiscard]] std::size_t room_in_scene() const;
  [[nodiscard]] std::size_t room() const;
  void launch(const Recipe& recipe, const std::string& file);
  /// `wanted` is the size of a mesh that is about to be made.
  void drop_unused(std::size_t wanted);

  Manner manner_;
  std::size_t limit_;
  std::size_t round_ = 0;
  std::map<std::string, std::shared_ptr<const Mesh>> provided_;
  std::vector<std::unique_ptr<Entry>> entries_;  ///< The latest to be asked for is last.
};

}  // namespace plumb
