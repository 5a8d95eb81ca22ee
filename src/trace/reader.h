#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "system/paths.h"
#include "trace/frame.h"
#include "trace/index.h"
#include "trace/recorded_meshes.h"

namespace plumb {

/// Lines that are evaluated at the end of every frame.
struct Rules {
  std::string file;  ///< For messages.
  std::string text;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Where the rules that a user adds to a trace are kept: beside it, since each run replaces the trace itself.
std::string rules_file_of(const std::string& trace);

/// Throws std::runtime_error naming the file.
std::string read_rules(const std::string& file);

/// With `expect` before it, if it is a bare test.
std::string as_rule(const std::string& line);

/// What the threads that read one trace share.
struct Trace {
  explicit Trace(TraceBytes bytes)
      : folder(parent_folder(bytes.path())), index(std::move(bytes)), meshes(folder) {}

  std::string folder;
  TraceIndex index;
  RecordedMeshes meshes;
};

/// Reads any frame of a trace, and most quickly the next. One thread uses it.
class FrameReader {
 public:
  /// The trace outlives this.
  FrameReader(Trace& trace, const std::vector<Rules>& rules);
  FrameReader(const FrameReader&) = delete;
  FrameReader& operator=(const FrameReader&) = delete;
  ~FrameReader() = default;

  /// Valid until the next call. Throws std::runtime_error if there is no such frame now, or it is too large.
  const Frame& frame(std::size_t index);
  /// Without threads, does a slice of the work on that frame's meshes. True once frame() need not wait for
  /// them. Throws as frame() does.
  bool prepare(std::size_t index);
  /// The text of a frame, less the bodies of its meshes. Empty if that is more than `limit` bytes.
  [[nodiscard]] std::optional<std::string> text(const FrameExtent& extent, std::size_t limit);

 private:
  Evaluated load(const Place& place, const std::function<Evaluated(MeshStore&)>& evaluate);
  void read_opening();
  Frame build(std::size_t index, bool looks_back);
  std::shared_ptr<const Bindings> held(const HeldMesh& mesh);
  std::string bytes(std::uint64_t begin, std::uint64_t end);

  Trace& trace_;
  MeshStore meshes_;
  Surroundings surroundings_;
  std::uint64_t generation_ = 0;
  std::uint64_t indexed_ = 0;
  std::optional<std::uint64_t> opening_end_;
  std::shared_ptr<const Bindings> opening_;
  std::vector<std::shared_ptr<const Block>> rules_;  ///< The trace's own first.
  std::map<std::uint64_t, std::shared_ptr<const Bindings>> held_;
  std::optional<Frame> last_;
  bool is_preparing_ = false;
  bool is_last_prepared_ = false;           ///< And frame() has yet to give it.
  std::vector<Evaluated> prepared_meshes_;  ///< Held, so that making the next does not drop them.
  bool has_looked_back_ = false;
  std::uint64_t last_end_ = 0;
  std::uint64_t buffered_from_ = 0;
  std::string buffered_;
};

}  // namespace plumb
