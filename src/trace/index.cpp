#include "trace/index.h"

#include <algorithm>
#include <stdexcept>

#include "text/language.h"
#include "trace/lines.h"
#include "trace/name_paths.h"

namespace plumb {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 20U;
constexpr std::size_t kComparedHeadBytes = 512;
constexpr std::size_t kComparedTailBytes = 128;

bool is_in_mesh(std::string_view line) {
  return line.size() > 2 && (line[0] == 'v' || line[0] == 'f') && (line[1] == ' ' || line[1] == '\t') &&
         line.find('=') == std::string_view::npos;
}

void require_header(std::string_view line) {
  const std::optional<std::int64_t> version = trace_version(line);
  if (!version || *version < 1)
    throw std::runtime_error(tr("it is not a trace, whose first line is 'plumbline trace 1'"));
  if (*version > kTraceFormat)
    throw std::runtime_error(
        tr("it is in format 'plumbline trace {}', and this program reads up to 'plumbline trace {}'; "
           "open it with a newer Plumbline",
           *version, kTraceFormat));
}

/// Whether a line with no ending is all there.
bool seems_whole(std::string_view line, bool has_sources) {
  if (line.find('#') != std::string_view::npos || frame_line(line) || trace_version(line)) return true;
  Block block;
  block.append(std::string(line), 1);
  if (block.entries().empty()) return true;
  const Block::Kind kind = block.entries()[0].kind;
  if (kind != Block::Kind::Outline && block.parsed(0).error) return false;
  // Someone may have added a rule by hand, but the program would have gone on to its source.
  return kind == Block::Kind::Expect || line.ends_with('"') ||
         (!has_sources &&
          (line.find('=') != std::string_view::npos || kind == Block::Kind::Note || up_line(line)));
}

}  // namespace

bool TraceIndex::extend(bool has_stopped) {
  const std::size_t known = scan_.tail.size();
  const std::string bytes = bytes_.read(scan_.at - known, known + kChunkBytes);
  const bool is_same = bytes.starts_with(scan_.tail) && bytes_.read(0, scan_.head.size()) == scan_.head;
  std::string_view rest = std::string_view(bytes).substr(std::min(known, bytes.size()));
  const std::scoped_lock lock(mutex_);
  // A last line that was taken with no ending has gone on after all.
  if (!is_same || (state_.doubtful_line != 0 && !rest.empty())) {
    restart();
    return true;
  }
  const bool is_last = rest.size() < kChunkBytes;
  const std::uint64_t start = scan_.at;
  for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
    scan(take_line(rest), end + 1);
  }
  if (rest.size() == kChunkBytes) {
    scan(rest, rest.size());
    scan_.is_in_long_line = true;
    --scan_.line;
  } else if (is_last && has_stopped && !rest.empty()) {
    take_last_line(rest);
  }
  const auto taken = static_cast<std::size_t>(scan_.at - start);
  if (start < kComparedHeadBytes)
    scan_.head += part_of(bytes, known, std::min<std::uint64_t>(taken, kComparedHeadBytes - start));
  scan_.tail = bytes.substr(known + taken - std::min(known + taken, kComparedTailBytes),
                            std::min(known + taken, kComparedTailBytes));
  state_.bytes = scan_.mesh ? scan_.mesh->begin : scan_.at;
  state_.is_complete = state_.is_complete || is_last;
  state_.torn_line = is_last && has_stopped && known + taken < bytes.size() ? scan_.line : 0;
  if (is_last && has_stopped && scan_.mesh) state_.torn_line = scan_.mesh->line;
  return !is_last;
}

void TraceIndex::restart() {
  scan_ = {};
  state_ = {.generation = state_.generation + 1};
  starts_ = {{}};
  renumberings_.clear();
  bodies_.clear();
  meshes_.clear();
  roster_.clear();
}

/// A claim's number may stop after any digit. It has if the file ends where a buffer would, or the same
/// claim's last was much longer.
bool TraceIndex::seems_cut(std::string_view line) const {
  constexpr std::uint64_t kBuffer = 1024;
  constexpr std::uint64_t kLookBack = 65536;
  const std::size_t equals = line.rfind('=');
  if (!line.starts_with("claim") || equals == std::string_view::npos ||
      line.find('#') != std::string_view::npos ||
      std::string_view("0123456789.e").find(line.back()) == std::string_view::npos)
    return false;
  if ((scan_.at + line.size()) % kBuffer == 0) return true;
  const std::string before =
      bytes_.read(scan_.at - std::min(scan_.at, kLookBack), std::min(scan_.at, kLookBack));
  const std::size_t earlier = before.rfind(line.substr(0, equals + 1));
  if (earlier == std::string::npos) return false;
  std::string_view rest = std::string_view(before).substr(earlier);
  const std::string_view last = take_line(rest);
  return last.find_first_not_of(" -0123456789.e", equals + 1) == std::string_view::npos &&
         last.size() > equals + 8 && last.size() > line.size() + 2;
}

void TraceIndex::take_last_line(std::string_view line) {
  const std::size_t size = line.size();
  line = take_line(line);
  constexpr std::string_view kHeader = "plumbline trace 1";
  const bool ends_mesh = scan_.mesh && scan_.mesh_lines == 1 && !scan_.has_sources;
  if (scan_.has_header ? !ends_mesh && (scan_.mesh || !seems_whole(line, scan_.has_sources))
                       : line != kHeader && kHeader.starts_with(line))
    return;
  state_.doubtful_line = scan_.line;
  if (seems_cut(line)) state_.cut_line = scan_.line;
  scan(line, size);
}

void TraceIndex::end_mesh() {
  if (!scan_.mesh) return;
  if (std::optional<MeshBody>& body = scan_.mesh->body) bodies_.push_back(*body);
  const std::optional<MeshLine> header = mesh_line(scan_.mesh->text);
  if (header && !header->is_hull) roster_.note_mesh(header->name);
  const std::string name = name_of_path(header ? header->name : "");
  scan_.solids.erase(name);
  meshes_[name].push_back(std::move(*scan_.mesh));
  scan_.mesh.reset();
}

/// A game makes a thing's shape when the thing appears, and poses it from then on.
void TraceIndex::hold_models(std::string_view line, const Start& here) {
  constexpr std::size_t kMaxSolids = 20'000;
  if (const std::string_view solid = solid_line(line); !solid.empty()) {
    if (scan_.solids.size() == kMaxSolids)
      std::erase_if(scan_.solids, [oldest = here.line - kMaxSolids / 2](const auto& one) {
        return one.second.line < oldest;
      });
    HeldMesh& last = scan_.solids[name_of_path(solid)];
    last.frame = state_.frames;
    last.begin = here.begin;
    last.line = here.line;
    last.text = line;
  } else if (const std::optional<BodyLine> body = scan_.solids.empty() ? std::nullopt : body_line(line)) {
    const auto model = scan_.solids.find(name_of_path(body->model));
    if (model == scan_.solids.end() || model->second.frame == state_.frames) return;
    meshes_[model->first].push_back(std::move(model->second));
    scan_.solids.erase(model);
  }
}

bool TraceIndex::continues_mesh(std::string_view line) {
  if (!scan_.mesh || !scan_.mesh->body) return false;
  const bool is_blank = is_at_end(line);
  if (!is_blank && !is_in_mesh(line)) {
    end_mesh();
    return false;
  }
  scan_.mesh->body->end = scan_.at;
  ++scan_.mesh->body->line_count;
  if (!is_blank && --scan_.mesh_lines == 0) end_mesh();
  return true;
}

void TraceIndex::scan(std::string_view line, std::size_t size) {
  if (!scan_.has_header && !scan_.is_in_long_line) {
    std::string_view content = line;
    if (!is_at_end(content)) {
      require_header(content);
      scan_.has_header = true;
    }
  }
  const Start here{scan_.at, scan_.line};
  scan_.at += size;
  ++scan_.line;
  if (std::exchange(scan_.is_in_long_line, false)) return;
  if (continues_mesh(line)) return;
  if (const std::optional<FrameLine> frame = frame_line(line)) {
    starts_.push_back(here);
    ++state_.frames;
    const auto [from, first] =
        renumberings_.empty() ? std::pair<std::size_t, std::int64_t>() : renumberings_.back();
    if (frame->number && *frame->number - first != static_cast<std::int64_t>(state_.frames - from))
      renumberings_.emplace_back(state_.frames, *frame->number);
  } else if (const std::optional<MeshLine> mesh = mesh_line(line)) {
    scan_.mesh = {state_.frames, here.begin, here.line, std::string(line), {}};
    if (mesh->has_body) scan_.mesh->body = {scan_.at, scan_.at, here.line, 0};
    scan_.mesh_lines = mesh->vertices + mesh->triangles;
    if (scan_.mesh_lines == 0) end_mesh();
  } else if (const std::optional<Up> up = scan_.has_up ? std::nullopt : up_line(line)) {
    scan_.has_up = true;
    if (std::exchange(state_.up, *up) != *up) ++state_.generation;
  } else {
    roster_.note_line(line, state_.frames);
    if (state_.frames > 0) hold_models(line, here);
  }
  constexpr std::size_t kLinesToLookAt = 64;
  if (here.line < kLinesToLookAt && !source_of(line).empty() && !trace_version(line))
    scan_.has_sources = true;
}

TraceIndex::State TraceIndex::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

std::optional<FrameExtent> TraceIndex::extent(std::size_t frame) const {
  const std::scoped_lock lock(mutex_);
  if (frame >= starts_.size()) return std::nullopt;
  FrameExtent extent{starts_[frame].begin,
                     frame + 1 < starts_.size() ? starts_[frame + 1].begin : state_.bytes,
                     starts_[frame].line,
                     {},
                     {}};
  extent.bodies.assign(std::ranges::upper_bound(bodies_, extent.begin, {}, &MeshBody::begin),
                       std::ranges::upper_bound(bodies_, extent.end, {}, &MeshBody::begin));
  for (const auto& [name, namesakes] : meshes_) {
    const auto later = std::ranges::lower_bound(namesakes, frame, {}, &HeldMesh::frame);
    if (later != namesakes.begin() && later[-1].frame > 0) extent.held.push_back(later[-1]);
  }
  return extent;
}

std::int64_t TraceIndex::number_of(std::size_t frame) const {
  const std::scoped_lock lock(mutex_);
  const auto later =
      std::ranges::upper_bound(renumberings_, frame, {}, [](const auto& one) { return one.first; });
  if (later == renumberings_.begin()) return static_cast<std::int64_t>(frame);
  return later[-1].second + static_cast<std::int64_t>(frame - later[-1].first);
}

std::optional<std::size_t> TraceIndex::frame_numbered(std::int64_t number) const {
  const std::size_t count = state().frames;
  for (std::size_t frame = 1; frame <= count; ++frame) {
    if (number_of(frame) == number) return frame;
  }
  return number == 0 ? std::optional<std::size_t>(0) : std::nullopt;
}

}  // namespace plumb
