#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "mesh/store.h"
#include "trace/bindings.h"
#include "trace/trace_file.h"

namespace plumb {

/// The meshes of one trace, each built once however many threads and frames use it.
class RecordedMeshes {
 public:
  explicit RecordedMeshes(const std::string& folder);
  ~RecordedMeshes();
  RecordedMeshes(const RecordedMeshes&) = delete;
  RecordedMeshes& operator=(const RecordedMeshes&) = delete;

  /// As Surroundings::load. A change of generation means that the file has been restarted. Without threads, a
  /// large mesh is made by jobs, and the result is empty until they have ended.
  std::optional<Evaluated> load(const Place& place, const std::function<Evaluated(MeshStore&)>& evaluate,
                                const TraceBytes& bytes, std::uint64_t generation);
  /// Gives those jobs that long at most.
  void work(std::chrono::milliseconds time);

 private:
  struct Reading;

  std::optional<Evaluated> read(const Place& place, const MeshBody& body, const TraceBytes& bytes);

  std::mutex mutex_;
  MeshStore store_;
  std::uint64_t generation_ = 0;
  std::map<std::uint64_t, std::pair<std::weak_ptr<const Mesh>, PrintedPrecision>> by_offset_;
  std::map<std::uint64_t, std::shared_ptr<Reading>> unfinished_;  ///< By offset too.
};

/// The same for the same triangles.
std::size_t fingerprint(const Soup& soup);

}  // namespace plumb
