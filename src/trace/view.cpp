#include "trace/view.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "mesh/mesh.h"
#include "trace/answer_text.h"
#include "trace/frame_scene.h"
#include "trace/name_filter.h"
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

bool takes_claim(const NameFilter& filter, const Verdict& verdict) {
  if (rank_of(verdict) < 3) return true;
  bool has_names = false;
  bool takes = false;
  for_each_name(subject_of(verdict.place), [&](const Expr& name) {
    has_names = true;
    takes = takes || filter.takes(name.text);
  });
  return takes || !has_names;
}

std::optional<Outline> shape_at(const Place& place) {
  if (place.about().kind == Block::Kind::Outline) return outline_of(place.text());
  const std::optional<Value>& value = place.bindings->value(place.entry).value;
  const bool has_outline =
      value && value->is_defined() && (has_coordinates(value->type) || is_shape(value->type));
  return has_outline ? std::optional(outline_of(*value)) : std::nullopt;
}

void add_wire_batch(const Frame& frame, FrameView& view) {
  constexpr std::size_t kMaxLandmarks = 2000;
  const auto shape_in = [&](std::size_t row) {
    const FrameView::Row& at = view.rows[row];
    const std::optional<Outline> shape = view.objects.contains({at.block, at.entry})
                                             ? std::nullopt
                                             : shape_at({frame.layers[at.block].get(), at.entry});
    return shape && shape->is_finite() && shape->type != Type::Number ? shape : std::nullopt;
  };
  double reach = 1;
  for (std::size_t row = 0; row < view.rows.size(); row += 1 + view.rows.size() / kMaxLandmarks) {
    const std::optional<Outline> shape = shape_in(row);
    if (!shape) continue;
    const dvec3 at = view.trails.landmarks.emplace_back(Landmark{to_glm(shape->parts[0]), {}}).at;
    reach = std::max(reach, glm::distance(at, view.trails.landmarks.front().at));
  }
  view.wire_batch.wires.reserve(std::min(view.rows.size(), kMaxWires));
  for (std::uint32_t row = 0; row < view.rows.size(); ++row) {
    if (view.wire_batch.wires.size() >= kMaxWires) {
      view.undrawn = view.rows.size() - row;
      return;
    }
    if (const std::optional<Outline> shape = shape_in(row))
      add_wires(*shape, hue_of(view.blocks[view.rows[row].block]->name(view.rows[row].entry), shape->type),
                row, reach, view.wire_batch);
  }
}

/// Where each name is in the frame's text, if it is there just once.
std::map<std::string_view, std::optional<std::pair<dvec3, Type>>> positions_in(std::string_view text) {
  std::map<std::string_view, std::optional<std::pair<dvec3, Type>>> positions;
  while (!text.empty()) {
    const std::optional<Outline> shape = outline_of(take_line(text));
    const std::optional<dvec3> at = shape ? trail_point(*shape) : std::nullopt;
    if (!shape || !at) continue;
    const auto [known, is_new] = positions.try_emplace(shape->name, std::pair(*at, shape->type));
    if (!is_new) known->second.reset();
  }
  return positions;
}

void add_trails(FrameReader& reader, const TraceIndex& index, const NameFilter& filter, FrameView& view) {
  constexpr std::size_t kMaxTrails = 40;
  std::size_t budget = std::size_t{1} << 19U;
  std::map<std::string, Path, std::less<>> paths;
  for (std::size_t back = 0; back < std::min(kTrailFrames, view.request.frame); ++back) {
    const std::optional<FrameExtent> extent = index.extent(view.request.frame - back);
    const std::optional<std::string> text = extent ? reader.text(*extent, budget) : std::nullopt;
    if (!text) break;
    budget -= text->size();
    for (const auto& [name, position] : positions_in(*text)) {
      if (!position) continue;
      if (back == 0 && paths.size() < kMaxTrails && filter.takes(name))
        paths.emplace(name, Path{{}, {hue_of(name, position->second), {}}, 2, 0.45F});
      // A line across a frame that lacks it would show places where it never was.
      if (const auto path = paths.find(name); path != paths.end() && path->second.points.size() == back)
        path->second.points.push_back(position->first);
    }
    if (paths.empty()) return;
  }
  for (auto& [name, path] : paths) {
    path.points.erase(std::ranges::unique(path.points).begin(), path.points.end());
    if (path.points.size() > 1) view.trails.paths.push_back(std::move(path));
  }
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

}  // namespace

std::string FrameView::object_of(const Row& row) const {
  const auto found = objects.find({row.block, row.entry});
  return found != objects.end() ? found->second : "";
}

FrameView view_of(FrameReader& reader, const TraceIndex& index, const ViewRequest& request) {
  const Frame& frame = reader.frame(request.frame);
  const NameFilter filter(request.filter);
  FrameView view;
  view.request = request;
  view.number = frame.number;
  std::map<const Bindings*, std::uint32_t> numbers;
  for (const std::shared_ptr<const Bindings>& layer : frame.layers) {
    numbers[layer.get()] = static_cast<std::uint32_t>(view.blocks.size());
    view.blocks.push_back(layer->block());
  }
  for_each_definition(frame, [&](const Place& place) {
    if (filter.takes(place.name()))
      view.rows.push_back({numbers.at(place.bindings), static_cast<std::uint32_t>(place.entry)});
  });
  const bool is_crowded = view.rows.size() > kMaxShapesInFull;
  const auto is_pinned = [&](const Place& place) {
    return place.about().line == request.pinned_line && place.block().file().empty();
  };

  SceneContents contents;
  for (const FrameView::Row& row : view.rows) {
    const Place place{frame.layers[row.block].get(), row.entry};
    const bool is_special =
        place.about().kind != Block::Kind::Outline && contents.shapes.size() < kMaxShapesInFull;
    if (!is_crowded || is_special || is_pinned(place)) contents.shapes.push_back(place);
  }
  std::vector<Verdict> verdicts = verdicts_of(frame);
  std::erase_if(verdicts, [&](const Verdict& verdict) { return !takes_claim(filter, verdict); });
  std::ranges::stable_sort(verdicts, {}, rank_of);
  view.unreported = verdicts.size() - std::min(verdicts.size(), kMaxReports);
  verdicts.resize(verdicts.size() - view.unreported);
  for (const Verdict& verdict : verdicts) {
    if (contents.verdicts.size() < kMaxQueries || is_pinned(verdict.place))
      contents.verdicts.push_back(&verdict);
  }
  auto meshes = std::make_shared<MeshStore>(frame.layers[0]->surroundings().meshes->folder);
  contents.draws = [&](std::string_view name) { return filter.takes(name); };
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
  const FrameScene written = write_scene(frame, contents);
  view.scene = Scene(written.text, meshes);
  view.scene.take_literally();
  for (const auto& [place, name] : written.names) {
    if (numbers.contains(place.bindings))
      view.objects[{numbers.at(place.bindings), static_cast<std::uint32_t>(place.entry)}] = name;
  }
  for (Verdict& verdict : verdicts) {
    const Place place = std::exchange(verdict.place, {});
    view.reports.push_back(
        {std::move(verdict), shown_text(place),
         view.object_of({numbers.at(place.bindings), static_cast<std::uint32_t>(place.entry)}),
         place.bindings->role() == Bindings::Role::Rules});
  }
  add_notes(frame, view);
  if (is_crowded) add_wire_batch(frame, view);
  if (request.has_trails) add_trails(reader, index, filter, view);
  return view;
}

}  // namespace plumb
