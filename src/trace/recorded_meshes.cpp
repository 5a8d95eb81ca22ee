#include "trace/recorded_meshes.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "geometry/convex/convex_hull.h"
#include "mesh/mesh.h"
#include "scene/functions/function_table.h"
#include "system/job.h"
#include "text/language.h"
#include "trace/lines.h"
#include "trace/numerals.h"

namespace plumb {
namespace {

constexpr std::uint64_t kBytesAtOnce = std::uint64_t{1} << 20U;

/// Reads the lines under `mesh NAME VERTICES TRIANGLES`. Its methods throw LineError.
class BodyReader {
 public:
  BodyReader(const MeshLine& header, std::size_t line) : header_(header), line_(line) {
    if (header.triangles > kMaxMeshTriangles || header.vertices > kMaxMeshVertices)
      throw LineError(
          0, tr("a mesh may have {} triangles and {} vertices", kMaxMeshTriangles, kMaxMeshVertices));
    if (header.is_hull && (header.vertices == 0 || header.vertices > geo::kMaxHullPoints))
      throw LineError(0, tr("a hull has from 1 to {} vertices", geo::kMaxHullPoints));
    soup.is_decimal = true;
  }

  void take(std::string_view line) {
    ++line_;
    if (is_at_end(line)) return;
    const bool is_vertex = line[0] == 'v';
    line.remove_prefix(1);
    std::array<double, 3> numbers{};
    for (double& number : numbers) {
      is_at_end(line);
      const std::string_view before = line;
      const std::optional<double> read = take_numeral(line);
      if (!read) refuse();
      number = read.value_or(0);
      if (is_vertex) note(before.substr(0, before.size() - line.size()), number);
    }
    if (!is_at_end(line)) refuse();
    if (is_vertex) {
      soup.vertices.push_back({numbers[0], numbers[1], numbers[2]});
    } else {
      soup.triangles.push_back({corner(numbers[0]), corner(numbers[1]), corner(numbers[2])});
    }
  }

  void finish() {
    lineage.precision = numerals_.precision();
    if (header_.is_hull && (soup.vertices.size() != header_.vertices || !soup.triangles.empty()))
      throw LineError(
          0, tr("the hull should have {} vertices, but {} follow", header_.vertices, soup.vertices.size()));
    if (soup.vertices.size() != header_.vertices || soup.triangles.size() != header_.triangles)
      throw LineError(
          0, tr("the mesh should have {} vertices and {} triangles, but {} and {} follow", header_.vertices,
                header_.triangles, soup.vertices.size(), soup.triangles.size()));
  }

  Soup soup;
  Lineage lineage;
  std::string key;  ///< The same for the same mesh, which a program may record in every frame.

 private:
  [[noreturn]] void refuse() const {
    throw LineError(0, tr("line {} should be 'v' or 'f' and three numbers", line_));
  }

  void note(std::string_view numeral, double number) {
    constexpr std::size_t kEnoughVertices = 1000;
    if (soup.vertices.size() < kEnoughVertices) numerals_.add(numeral);
    lineage.has_nan = lineage.has_nan || std::isnan(number);
    lineage.has_infinity = lineage.has_infinity || std::isinf(number);
    soup.is_decimal = soup.is_decimal && numeral.find_first_of("fx") == std::string_view::npos;
  }

  [[nodiscard]] std::uint32_t corner(double number) const {
    if (number != std::floor(number) || number < 1 || number > static_cast<double>(header_.vertices))
      throw LineError(0, tr("line {} names vertex {}, but they are counted from 1 to {}", line_, number,
                            header_.vertices));
    return static_cast<std::uint32_t>(number) - 1;
  }

  MeshLine header_;
  std::size_t line_;
  NumeralGroup numerals_;
};

template <class Items>
std::size_t hash_of(const Items& items) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])});
}

/// std::hash has only 32 bits on some platforms, which is too few to tell a long trace's meshes apart.
template <class Items>
std::uint64_t wide_hash_of(const Items& items) {
  std::uint64_t hash = items.size();
  for (const auto& item : items) {
    for (std::size_t i = 0; i < 3; ++i) {
      hash = (hash ^ std::bit_cast<std::uint64_t>(static_cast<double>(item[i]))) * 0x9E3779B97F4A7C15U;
      hash = (hash ^ hash >> 32U) * 0xBF58476D1CE4E5B9U;
    }
  }
  return hash;
}

bool is_hull(const Place& place) { return mesh_line(place.text()).value_or(MeshLine{}).is_hull; }

Evaluated of_mesh(const Place& place, const std::shared_ptr<const Mesh>& mesh,
                  const PrintedPrecision& precision) {
  const Value surface{Type::Mesh, mesh};
  Evaluated result{surface, {}, {}};
  result.lineage.precision = precision;
  if (is_hull(place)) {
    const std::span arguments(&surface, 1);
    result.value = apply(*choose_form(*find_function("hull"), arguments), arguments, Up::Z);
    result.points = mesh;
  }
  return result;
}

Task<> read_lines(BodyReader& reader, MeshBody body, const TraceBytes& bytes, Progress& progress) {
  for (std::uint64_t at = body.begin; at < body.end;) {
    const std::string chunk = bytes.read(at, std::min(kBytesAtOnce, body.end - at));
    std::string_view lines = chunk;
    if (at + chunk.size() < body.end) lines = lines.substr(0, lines.rfind('\n') + 1);
    if (lines.empty()) break;
    at += lines.size();
    while (!lines.empty()) reader.take(take_line(lines));
    co_await progress.pause();
  }
  reader.finish();
  reader.key = fmt::format("recorded {} {} {}", wide_hash_of(reader.soup.vertices),
                           wide_hash_of(reader.soup.triangles), reader.soup.is_decimal);
}

}  // namespace

struct RecordedMeshes::Reading {
  explicit Reading(BodyReader begun) : reader(std::move(begun)) {}

  BodyReader reader;
  std::optional<Job> job;
};

RecordedMeshes::RecordedMeshes(const std::string& folder)
    : store_(folder, has_threads() ? MeshStore::Manner::Wait : MeshStore::Manner::Background) {}

RecordedMeshes::~RecordedMeshes() = default;

std::size_t fingerprint(const Soup& soup) { return 31 * hash_of(soup.vertices) + hash_of(soup.triangles); }

std::optional<Evaluated> RecordedMeshes::load(const Place& place,
                                              const std::function<Evaluated(MeshStore&)>& evaluate,
                                              const TraceBytes& bytes, std::uint64_t generation) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(generation_, generation) != generation) {
    by_offset_.clear();
    unfinished_.clear();
    store_.has_news();
    store_.forget_failures();
  }
  store_.begin_round();
  const MeshBody* body = place.block().body(place.entry);
  if (body == nullptr) {
    Evaluated result = evaluate(store_);
    if (result.value && !result.value->is_defined() && result.value->reason() == Reason::StillLoading)
      return std::nullopt;
    return result;
  }
  std::erase_if(by_offset_, [](const auto& known) { return known.second.first.expired(); });
  if (const auto known = by_offset_.find(body->begin); known != by_offset_.end()) {
    if (const std::shared_ptr<const Mesh> mesh = known->second.first.lock())
      return of_mesh(place, mesh, known->second.second);
  }
  std::optional<Evaluated> result;
  try {
    result = read(place, *body, bytes);
  } catch (const LineError& error) {
    result = {{}, error, {}};
  } catch (const std::runtime_error& error) {
    result = {{}, LineError(0, error.what()), {}};
  }
  if (result) unfinished_.erase(body->begin);
  return result;
}

void RecordedMeshes::work(std::chrono::milliseconds time) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [offset, reading] : unfinished_) {
    if (!reading->job || reading->job->wait()) continue;
    reading->job->wait(time);
    return;
  }
  store_.wait(time);
  store_.has_news();
}

std::optional<Evaluated> RecordedMeshes::read(const Place& place, const MeshBody& body,
                                              const TraceBytes& bytes) {
  const bool is_small = body.end - body.begin <= kBytesAtOnce / 4;
  if (!unfinished_.contains(body.begin)) {
    // The judge and the viewer each wait for one. Any more were left by a viewer that has moved on.
    constexpr std::size_t kMaxUnfinished = 4;
    if (unfinished_.size() == kMaxUnfinished) unfinished_.clear();
    auto begun =
        std::make_shared<Reading>(BodyReader(mesh_line(place.text()).value_or(MeshLine{}), body.line));
    const auto read_all = [&reader = begun->reader, body, &bytes](Progress& progress) {
      return read_lines(reader, body, bytes, progress);
    };
    if (has_threads() || is_small) {
      Progress unwatched;
      read_all(unwatched).finish();
    } else {
      begun->job.emplace(read_all);
    }
    unfinished_[body.begin] = std::move(begun);
  }
  const std::shared_ptr<Reading> reading = unfinished_.at(body.begin);
  if (reading->job && !reading->job->wait()) return std::nullopt;
  if (reading->job) reading->job->rethrow();
  const BodyReader& reader = reading->reader;
  if (reader.lineage.has_nan || reader.lineage.has_infinity)
    return Evaluated{Value{is_hull(place) ? Type::Hull : Type::Mesh, Reason::NotFinite}, {}, reader.lineage};
  const auto make = [reading](Progress& /*progress*/) {
    // The store may drop what a job made before it is collected, and then asks again.
    Soup soup = reading->job ? reading->reader.soup : std::move(reading->reader.soup);
    weld(soup);
    return soup;
  };
  const std::shared_ptr<const Mesh> mesh =
      store_.made({reader.key, std::string(place.name()), make, is_small});
  if (!mesh) return std::nullopt;
  constexpr std::size_t kMaxRemembered = 256;
  if (by_offset_.size() == kMaxRemembered) by_offset_.erase(std::prev(by_offset_.end()));
  by_offset_[body.begin] = {mesh, reader.lineage.precision};
  return of_mesh(place, mesh, reader.lineage.precision);
}

}  // namespace plumb
