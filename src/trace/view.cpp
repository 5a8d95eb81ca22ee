#include "trace/view.h"

#include <fmt/format.h>

#include <algorithm>

#include "mesh/mesh.h"
#include "trace/answer_text.h"
#include "trace/crowd.h"
#include "trace/frame_scene.h"
#include "trace/frame_trails.h"
#include "trace/name_filter.h"
#include "trace/name_paths.h"
#include "trace/wireframe.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxReports = 100;
constexpr std::size_t kMaxQueries = 24;

int rank_of(const Verdict& verdict) {
  if (verdict.is_marked) return 0;
  if (verdict.kind == Verdict::Kind::BadLine) return 1;
  return verdict.place.bindings->role() == Bindings::Role::Rules ? 2 : 3;
}

/// A statement without its keyword, its comment or its numbers' suffixes.
std::string shown_text(const Place& place) {
  if (place.about().kind != Block::Kind::Claim && place.about().kind != Block::Kind::Expect)
    return without_suffixes(place.text());
  const Expectation& test = expectation_at(place);
  const std::size_t end = test.tolerance.value_or(test.expected.value_or(test.actual)).end;
  return without_suffixes(place.text().substr(test.actual.begin, end - test.actual.begin));
}

void add_notes(const Frame& frame, FrameView& view) {
  for (const std::shared_ptr<const Bindings>& layer : frame.layers) {
    const Block& block = *layer->block();
    for (std::size_t entry = 0; entry < block.entries().size() && view.notes.size() < kMaxReports; ++entry) {
      if (block.entries()[entry].kind != Block::Kind::Note) continue;
      if (const std::optional<Statement>& note = block.parsed(entry).statement)
        view.notes.emplace_back(std::get<Passage>(note->body).prose.source, source_of(block.text(entry)));
    }
  }
}

/// The corners or triangles that posing a body's model has to move.
std::size_t size_of_model(const Place& body) {
  const std::optional<Place> model = body.bindings->model_of(body.entry);
  if (!model || model->about().kind == Block::Kind::Outline) return 0;
  const Evaluated& found = model->bindings->value(model->entry);
  // A corner in exact numbers costs about as much as ten triangles in doubles.
  if (found.points) return 10 * found.points->soup().vertices.size();
  return found.value && found.value->type == Type::Mesh && found.value->is_defined()
             ? found.value->mesh().size()
             : 0;
}

class ViewMaker {
 public:
  ViewMaker(FrameReader& reader, const TraceIndex& index, const ViewRequest& request)
      : reader_(reader),
        index_(index),
        request_(request),
        frame_(reader.frame(request.frame)),
        filter_(request.filter),
        styles_(frame_) {}

  FrameView make(BodyModels& models) {
    view_.request = request_;
    add_rows();
    std::vector<Verdict> verdicts = verdicts_of(frame_);
    add_plotted_value(verdicts);
    std::erase_if(verdicts, [&](const Verdict& verdict) { return !takes_claim(verdict); });
    std::ranges::stable_sort(verdicts, {}, rank_of);
    view_.unreported = verdicts.size() - std::min(verdicts.size(), kMaxReports);
    verdicts.resize(verdicts.size() - view_.unreported);
    add_scene(verdicts);
    for (Verdict& verdict : verdicts) {
      const Place place = std::exchange(verdict.place, {});
      view_.reports.push_back({std::move(verdict), shown_text(place), view_.object_of(row_at(place)),
                               place.bindings->role() == Bindings::Role::Rules});
    }
    add_notes(frame_, view_);

    std::vector<std::uint32_t> crowd;
    for (const std::uint32_t row : drawn_) {
      if (!view_.objects.contains({view_.rows[row].block, view_.rows[row].entry})) crowd.push_back(row);
    }
    add_crowd(frame_, crowd, styles_, models, view_);
    models.drop_unused();
    add_motion();
    return std::move(view_);
  }

 private:
  [[nodiscard]] Place place_of(std::uint32_t row) const {
    return {frame_.layers[view_.rows[row].block].get(), view_.rows[row].entry};
  }
  [[nodiscard]] FrameView::Row row_at(const Place& place) const {
    return {layers_.at(place.bindings), static_cast<std::uint32_t>(place.entry)};
  }

  [[nodiscard]] bool shows(std::string_view path) const {
    return filter_.takes(path) && std::ranges::none_of(request_.hidden_groups, [&](const std::string& group) {
             return is_in_group(path, group);
           });
  }

  [[nodiscard]] bool is_pinned(const Place& place) const {
    if (place.about().line == request_.pinned_line && place.block().file().empty()) return true;
    const std::string_view name = place.name();
    return !name.empty() && (name == request_.pinned_name || name == request_.followed) &&
           frame_.layers.back()->find(name) == place;
  }

  [[nodiscard]] bool takes_claim(const Verdict& verdict) const {
    if (rank_of(verdict) < 3) return true;
    bool has_names = false;
    bool takes = false;
    for_each_name(subject_of(verdict.place), [&](const Expr& name) {
      const std::optional<Place> place = verdict.place.bindings->find(name.text, verdict.place.entry);
      has_names = true;
      takes = takes || shows(place ? place->path() : name.text);
    });
    return takes || !has_names;
  }

  void add_rows() {
    for (const std::shared_ptr<const Bindings>& layer : frame_.layers) {
      layers_[layer.get()] = static_cast<std::uint32_t>(view_.blocks.size());
      view_.blocks.push_back(layer->block());
    }
    bool has_groups = false;
    for_each_definition(frame_, [&](const Place& place) {
      if (!filter_.takes(place.path())) return;
      if (is_pinned(place) || (shows(place.path()) && !styles_.is_model(place)))
        drawn_.push_back(static_cast<std::uint32_t>(view_.rows.size()));
      view_.rows.emplace_back(row_at(place)).hue =
          styles_.is_model(place) ? Hue::Grey : styles_.look_of(place).hue;
      has_groups = has_groups || place.about().path != 0;
    });
    if (!has_groups) return;
    std::vector<std::string_view> paths(view_.rows.size());
    for (std::uint32_t row = 0; row < paths.size(); ++row) paths[row] = place_of(row).path();
    view_.listing = listing_of(paths, request_.toggled_groups);
  }

  /// Whether a neighbouring frame poses the body in just the same way, so that its image is made only once.
  bool is_at_rest(const Place& body) {
    if (body.bindings->role() == Bindings::Role::Lasting || index_.state().frames == 1) return true;
    if (!neighbour_) {
      constexpr std::size_t kMaxBytes = std::size_t{1} << 22U;
      const std::optional<FrameExtent> extent = index_.extent(request_.frame > 1 ? request_.frame - 1 : 2);
      neighbour_ = (extent ? reader_.text(*extent, kMaxBytes) : std::nullopt).value_or("");
    }
    const std::string_view pose = body.text().substr(body.name().size());
    return neighbour_->find(pose.substr(0, pose.find('#'))) != std::string::npos;
  }

  /// What is drawn in full, apart from what claims need.
  std::vector<Place> shapes_in_full() {
    constexpr std::size_t kMaxPosedTriangles = 5'000;
    constexpr std::size_t kMaxLargeBodies = 8;
    const auto is_solid_in_crowd = [&](std::uint32_t row) {
      const Block::Entry& about = place_of(row).about();
      return about.is_body || about.type == Type::OrientedBox;
    };
    const auto bodies = static_cast<std::size_t>(std::ranges::count_if(drawn_, is_solid_in_crowd));
    const bool is_crowded = drawn_.size() - (bodies > kMaxBodiesInFull ? bodies : 0) > kMaxShapesInFull;
    std::size_t triangles = 0;
    std::size_t large = 0;
    std::vector<Place> shapes;
    for (const std::uint32_t row : drawn_) {
      const Place place = place_of(row);
      bool is_in_full =
          place.about().kind == Block::Kind::Outline ? !is_crowded : shapes.size() < kMaxShapesInFull;
      if (is_solid_in_crowd(row)) is_in_full = bodies <= kMaxBodiesInFull;
      if (const std::size_t size = place.about().is_body ? size_of_model(place) : 0;
          size > kMaxPosedTriangles) {
        is_in_full = type_of(place) == Type::Mesh && ++large <= kMaxLargeBodies && is_at_rest(place);
      } else if (is_in_full && size > 0) {
        is_in_full = (triangles += size) <= 2 * kMaxPosedTriangles;
      }
      if (is_in_full || is_pinned(place)) shapes.push_back(place);
    }
    return shapes;
  }

  void add_scene(const std::vector<Verdict>& verdicts) {
    SceneContents contents;
    contents.shapes = shapes_in_full();
    for (const Verdict& verdict : verdicts) {
      if (contents.verdicts.size() < kMaxQueries || is_pinned(verdict.place))
        contents.verdicts.push_back(&verdict);
    }
    auto meshes = std::make_shared<MeshStore>(frame_.layers[0]->surroundings().meshes->folder);
    contents.draws = [&](const Place& place) { return shows(place.path()); };
    // What passed would bury what did not.
    const bool has_mark = std::ranges::any_of(verdicts, &Verdict::is_marked);
    contents.hides = [&](const Verdict& verdict) {
      return has_mark && rank_of(verdict) == 3 && !is_pinned(verdict.place);
    };
    contents.mesh_path = [&](const Place& place, const std::shared_ptr<const Mesh>& mesh) {
      Progress unwatched;
      mesh->prepare_to_show(unwatched).finish();
      std::string path = fmt::format("{}, {}", place.name(), place.about().line);
      meshes->provide(path, mesh);
      return path;
    };
    const FrameScene written = write_scene(frame_, contents);
    view_.scene = Scene(written.text, meshes);
    view_.scene.take_literally();
    for (const auto& [place, name] : written.names) {
      if (!layers_.contains(place.bindings)) continue;
      view_.objects[{layers_.at(place.bindings), static_cast<std::uint32_t>(place.entry)}] = name;
      if (std::optional<Measure> measure = measure_at(place)) view_.measures[name] = std::move(*measure);
    }
  }

  void add_plotted_value(const std::vector<Verdict>& verdicts) {
    if (!request_.plotted) return;
    for (const auto& [measure, value] : measures_of(frame_, verdicts)) {
      if (measure == request_.plotted)
        view_.plotted_value = std::max(view_.plotted_value.value_or(value), value);
    }
  }

  /// The trails, and where the camera's subject is.
  void add_motion() {
    std::vector<Place> moving;
    if (const std::optional<Place> place =
            request_.followed.empty() ? std::nullopt : frame_.layers.back()->find(request_.followed)) {
      const std::optional<Outline> shape = shape_at(*place);
      const std::optional<Value>& value = shape ? std::nullopt : place->bindings->value(place->entry).value;
      if (shape)
        view_.followed_at =
            trail_point(*shape).value_or(to_glm(shape->parts[shape->type == Type::Vector ? 1 : 0]));
      if (value && value->type == Type::Mesh && value->is_defined())
        view_.followed_at = to_glm(value->mesh().bounds().min + value->mesh().bounds().max) / 2.0;
      moving.push_back(*place);
    }
    if (!request_.has_trails) return;
    // A few trails among a crowd of bodies would be a puzzle, so there only what was picked has one.
    for (const std::uint32_t row : drawn_) {
      const Place place = place_of(row);
      if (place.bindings->role() == Bindings::Role::Frame &&
          (view_.shape_batch.bodies.size() <= kMaxBodiesInFull || is_pinned(place)))
        moving.push_back(place);
    }
    view_.trails.paths = trails_of(moving, request_.frame, styles_, reader_, index_);
  }

  FrameReader& reader_;
  const TraceIndex& index_;
  const ViewRequest& request_;
  const Frame& frame_;
  NameFilter filter_;
  FrameStyles styles_;
  FrameView view_;
  std::map<const Bindings*, std::uint32_t> layers_;
  std::vector<std::uint32_t> drawn_;  ///< The rows that are in the picture.
  std::optional<std::string> neighbour_;
};

}  // namespace

std::string FrameView::object_of(const Row& row) const {
  const auto found = objects.find({row.block, row.entry});
  return found != objects.end() ? found->second : "";
}

const FrameView::Row* FrameView::row_named(std::string_view object) const {
  for (const auto& [where, name] : objects) {
    if (name != object) continue;
    const auto found = std::ranges::lower_bound(
        rows, where, {}, [](const Row& row) { return std::pair(row.block, row.entry); });
    if (found != rows.end() && std::pair(found->block, found->entry) == where) return &*found;
  }
  return nullptr;
}

FrameView view_of(FrameReader& reader, const TraceIndex& index, const ViewRequest& request,
                  BodyModels& models) {
  return ViewMaker(reader, index, request).make(models);
}

}  // namespace plumb
