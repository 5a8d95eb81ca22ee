#pragma once

#include <memory>
#include <string>
#include <vector>

#include "figure/wire_batch.h"
#include "scene/scene.h"
#include "trace/reader.h"

// All that the window shows of one frame. It stands alone, so one thread can make it for another.

namespace plumb {

/// A frame with more shapes than this is drawn as bare wires, but for those that its claims need.
inline constexpr std::size_t kMaxShapesInFull = 200;
inline constexpr std::size_t kMaxWires = 1'000'000;
inline constexpr std::size_t kTrailFrames = 120;

struct ViewRequest {
  std::size_t frame = 0;
  std::string filter;
  std::size_t pinned_line = 0;  ///< A shape or claim to show in full, whatever else is.
  bool has_trails = true;

  friend bool operator==(const ViewRequest&, const ViewRequest&) = default;
};

struct FrameView {
  /// A definition that the filter takes.
  struct Row {
    std::uint32_t block = 0;
    std::uint32_t entry = 0;
  };

  struct Report {
    Verdict verdict;     ///< With no place.
    std::string text;    ///< The claim or rule, as it is shown.
    std::string object;  ///< Its measurement in the scene, or empty.
    bool is_rule = false;
  };

  /// Its name in the scene, or empty if it is only in the wire batch or cannot be drawn.
  [[nodiscard]] std::string object_of(const Row& row) const;

  ViewRequest request;
  std::int64_t number = 0;
  Scene scene;
  std::vector<std::shared_ptr<const Block>> blocks;
  std::vector<Row> rows;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> objects;
  std::vector<Report> reports;  ///< The marked first, then the bad lines. At most a hundred or so.
  std::size_t unreported = 0;
  std::vector<std::pair<std::string, std::string>> notes;  ///< Each with its source.
  WireBatch wire_batch;                                    ///< Its owners are rows.
  std::size_t undrawn = 0;
  Figure trails;  ///< It has the wire batch's landmarks too.
};

/// Throws std::runtime_error as the reader does.
FrameView view_of(FrameReader& reader, const TraceIndex& index, const ViewRequest& request);

}  // namespace plumb
