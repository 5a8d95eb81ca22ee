#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "system/platform.h"
#include "trace/frame_statements.h"
#include "trace/roster.h"
#include "trace/trace_file.h"

// Where the frames and meshes of a trace are, so that any frame can be read without the rest.

namespace plumb {

inline constexpr std::size_t kMaxFrameBytes = std::size_t{kIsBrowser ? 16 : 256} << 20U;

/// A mesh, a hull, or a solid that a later frame poses. It holds until another takes its name.
struct HeldMesh {
  std::size_t frame = 0;
  std::uint64_t begin = 0;
  std::size_t line = 0;
  std::string text;  ///< Of its first line.
  std::optional<MeshBody> body;
};

struct FrameExtent {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  std::size_t line = 0;
  std::vector<MeshBody> bodies;
  std::vector<HeldMesh> held;  ///< From the frames before it.
};

/// One thread extends it, and any may read it.
class TraceIndex {
 public:
  struct State {
    std::uint64_t generation = 0;  ///< It changes when what was indexed no longer holds.
    std::size_t frames = 0;        ///< Not counting what comes before the first.
    std::uint64_t bytes = 0;       ///< Of whole statements.
    Up up = Up::Z;
    std::size_t torn_line = 0;      ///< Where an unfinished end was left out, or 0.
    std::size_t doubtful_line = 0;  ///< A last line that was taken, though it has no ending, or 0.
    std::size_t cut_line = 0;       ///< The same line, if it is a claim whose last number seems cut short.
    bool is_complete = false;       ///< It has reached the end of the file since it was last restarted.

    friend bool operator==(const State&, const State&) = default;
  };

  explicit TraceIndex(TraceBytes bytes) : bytes_(std::move(bytes)) {}

  /// Reads on by a megabyte or so, from the start again if the file has been replaced. False at its end. Once
  /// the writer has stopped, a last line with no ending is taken if it seems whole. Throws std::runtime_error
  /// if the file is not a trace that this program reads.
  bool extend(bool has_stopped);

  [[nodiscard]] const TraceBytes& bytes() const { return bytes_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] State state() const;
  /// Empty if there is no such frame now.
  [[nodiscard]] std::optional<FrameExtent> extent(std::size_t frame) const;
  /// As the program numbered it, or else the index itself.
  [[nodiscard]] std::int64_t number_of(std::size_t frame) const;
  [[nodiscard]] std::optional<std::size_t> frame_numbered(std::int64_t number) const;

 private:
  struct Start {
    std::uint64_t begin = 0;
    std::size_t line = 1;
  };

  /// Where the scan has got to.
  struct Scan {
    std::uint64_t at = 0;
    std::size_t line = 1;
    std::string head;  ///< The first bytes and the last, by which a restart shows.
    std::string tail;
    bool has_header = false;
    bool has_up = false;
    bool has_sources = false;
    bool is_in_long_line = false;
    std::optional<HeldMesh> mesh;  ///< Its body is still being read.
    std::size_t mesh_lines = 0;
    /// The last line of each solid in a frame, for as long as no later frame has posed it.
    std::unordered_map<std::string, HeldMesh> solids;
  };

  void restart();
  void scan(std::string_view line, std::size_t size);
  /// Adds the line to the mesh that is being read, or else ends that mesh.
  bool continues_mesh(std::string_view line);
  void end_mesh();
  void hold_models(std::string_view line, const Start& here);
  [[nodiscard]] bool seems_cut(std::string_view line) const;
  void take_last_line(std::string_view line);

  TraceBytes bytes_;
  Scan scan_;
  Roster roster_;
  mutable std::mutex mutex_;
  State state_;
  std::vector<Start> starts_{{}};
  std::vector<std::pair<std::size_t, std::int64_t>> renumberings_;  ///< Frames that do not follow on.
  std::vector<MeshBody> bodies_;
  std::map<std::string, std::vector<HeldMesh>> meshes_;
};

}  // namespace plumb
