#pragma once

#include <memory>
#include <string>
#include <vector>

#include "figure/shape_batch.h"
#include "scene/scene.h"
#include "trace/body_models.h"
#include "trace/listing.h"
#include "trace/reader.h"
#include "trace/series.h"

// All that the window shows of one frame. It stands alone, so one thread can make it for another.

namespace plumb {

/// A frame with more shapes than this is drawn as bare wires, but for those that its claims need.
inline constexpr std::size_t kMaxShapesInFull = 200;
/// With more than this, they are drawn opaque and without names in the same way.
inline constexpr std::size_t kMaxBodiesInFull = 40;
inline constexpr std::size_t kMaxWires = 1'000'000;
inline constexpr std::size_t kMaxBodies = 50'000;

// NOLINTBEGIN(readability-redundant-member-init): they let a list leave the members out
struct ViewRequest {
  std::size_t frame = 0;
  std::string filter{};
  std::size_t pinned_line = 0;  ///< A shape or claim to show in full, whatever else is.
  bool has_trails = true;
  std::string pinned_name{};  ///< The same for a name, in every frame.
  std::string followed{};     ///< The name that the camera stays with, or empty.
  std::optional<Measure> plotted{};
  Groups hidden_groups{};
  Groups toggled_groups{};  ///< Folded if they would be open, and open if they would be folded.

  friend bool operator==(const ViewRequest&, const ViewRequest&) = default;
};
// NOLINTEND(readability-redundant-member-init)

struct FrameView {
  /// A definition that the filter takes.
  struct Row {
    std::uint32_t block = 0;
    std::uint32_t entry = 0;
    Hue hue = Hue::Grey;
  };

  struct Report {
    Verdict verdict;     ///< With no place.
    std::string text;    ///< The claim or rule, as it is shown.
    std::string object;  ///< Its measurement in the scene, or empty.
    bool is_rule = false;
  };

  /// Its name in the scene, or empty if it is only in the shape batch or cannot be drawn.
  [[nodiscard]] std::string object_of(const Row& row) const;
  /// The row of that object. Null if it has none.
  [[nodiscard]] const Row* row_named(std::string_view object) const;

  ViewRequest request;
  Scene scene;
  std::vector<std::shared_ptr<const Block>> blocks;
  std::vector<Row> rows;
  std::vector<ListLine> listing;  ///< Of the rows. It is empty if none has a group.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> objects;
  std::map<std::string, Measure> measures;  ///< Of the objects that can be plotted.
  std::optional<double> plotted_value;      ///< The largest, if the frame has several.
  std::optional<dvec3> followed_at;
  std::vector<Report> reports;  ///< The marked first, then the bad lines. At most a hundred or so.
  std::size_t unreported = 0;
  std::vector<std::pair<std::string, std::string>> notes;  ///< Each with its source.
  ShapeBatch shape_batch;                                  ///< Its owners are rows.
  std::size_t undrawn = 0;
  std::vector<geo::Vec3<double>> crowd_sample;  ///< Where some of the shape batch's shapes are.
  Figure trails;                                ///< It has the shape batch's labels too.
};

/// Throws std::runtime_error as the reader does.
FrameView view_of(FrameReader& reader, const TraceIndex& index, const ViewRequest& request,
                  BodyModels& models);

}  // namespace plumb
