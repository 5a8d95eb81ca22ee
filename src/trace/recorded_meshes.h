#pragma once

#include <map>
#include <mutex>

#include "mesh/store.h"
#include "trace/bindings.h"
#include "trace/trace_file.h"

namespace plumb {

/// The meshes of one trace, each built once however many threads and frames use it.
class RecordedMeshes {
 public:
  explicit RecordedMeshes(const std::string& folder) : store_(folder) {}

  /// As Surroundings::load. A change of generation means that the file has been restarted.
  Evaluated load(const Place& place, const std::function<Evaluated(MeshStore&)>& evaluate,
                 const TraceBytes& bytes, std::uint64_t generation);

 private:
  Evaluated read(const Place& place, const MeshBody& body, const TraceBytes& bytes);

  std::mutex mutex_;
  MeshStore store_;
  std::uint64_t generation_ = 0;
  std::map<std::uint64_t, std::pair<std::weak_ptr<const Mesh>, PrintedPrecision>> by_offset_;
};

/// The same for the same triangles.
std::size_t fingerprint(const Soup& soup);

}  // namespace plumb
