#include "interact/camera_occlusion.h"

#include <algorithm>
#include <numbers>

#include "interact/round_numbers.h"
#include "mesh/crossings.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxSamples = 24;
/// The shares of the samples that end a search, and that are worth more than a cutaway would be.
constexpr double kPlainSight = 0.95;
constexpr double kFairSight = 0.75;

/// What a view should show.
struct Subject {
  std::vector<dvec3> samples;  ///< What the rays go to.
  std::vector<dvec3> extent;   ///< What stays in the frame, and on the kept side of a cutaway.
  dvec3 normal{0};             ///< Of a loop, which should not be seen edge on,
  dvec3 direction{0};          ///< and of a line, which should not be seen end on.
  bool is_on_mesh = false;     ///< A cutaway removes nothing else.
};

/// From the eye to just short of the point, which may lie on a surface.
geo::Span<double> sight_of(const dvec3& point, const Lens& lens) {
  constexpr double kShortBy = 1e-3;      // In the camera's distances, as is the next.
  constexpr double kParallelReach = 40;  // A parallel view also draws what is behind its eye.
  const double distance = lens.camera().distance;
  const dvec3 eye =
      lens.is_parallel() ? point - kParallelReach * distance * lens.forward() : lens.sight({0, 0}).origin;
  return {from_glm(eye), from_glm(point - eye - kShortBy * distance * direction_of(point - eye)),
          geo::Extent::Segment};
}

class ViewSearch {
 public:
  ViewSearch(const Subject& subject, std::span<const MeshPart> meshes) : subject_(subject), meshes_(meshes) {}

  Camera from(Camera camera) {
    if (camera.meshes.cutaway && camera.meshes.cutaway->is_automatic) camera.meshes.cutaway.reset();
    best_ = camera;
    if (!is_finite(glm::abs(camera.target) + 100 * camera.distance)) return camera;
    const double closest = framing(subject_.extent, camera, dvec2(1)).distance;
    for (const double approach : {1.0, 0.6, 0.35, 0.2, 0.1}) {
      Camera closer = camera;
      closer.distance = std::max(approach * camera.distance, std::min(closest, camera.distance));
      if (try_each(turns_of(closer))) return best_;
      if (closer.distance <= closest || Lens(camera, dvec2(1)).is_parallel()) break;
    }
    if (best_share_ >= kFairSight) return best_;
    if (best_share_ == 0 && subject_.samples.size() == 1) {
      for (const Camera& turned : turns_of(camera)) {
        if (has_just_sunk(turned)) return turned;
      }
    }
    best_share_ /= kFairSight;  // A cutaway has to do clearly better.
    try_each(cutaways_of(camera));
    return best_;
  }

 private:
  /// The least turn first. Views from below come last.
  static std::vector<Camera> turns_of(const Camera& camera) {
    constexpr int kAzimuths = 16;
    if (camera.flat) return {camera};
    std::vector<Camera> turned;
    for (const double elevation : {camera.elevation, 0.6, 0.2, 1.2, 0.0, -0.4, -1.1}) {
      for (int i = 1; i <= kAzimuths; ++i) {
        Camera& one = turned.emplace_back(camera);
        const int steps = i % 2 == 0 ? i / 2 : -(i / 2);
        one.elevation = elevation;
        one.azimuth += steps * 2 * std::numbers::pi / kAzimuths;
      }
    }
    return turned;
  }

  /// Planes between the subject and the eye: level ones first, and those that leave it some room first.
  [[nodiscard]] std::vector<Camera> cutaways_of(const Camera& camera) const {
    constexpr double kMinSlant = 0.3;
    std::vector<Camera> cut;
    for (const double margin : {0.03 * camera.distance, 0.001 * camera.distance}) {
      for (const std::size_t turn : {0, 1, 2}) {
        const std::size_t axis = (geo::axis_of(camera.up) + turn) % 3;
        for (Camera one : turns_of(camera)) {
          const double slant = from_glm(Lens(one, dvec2(1)).forward())[axis];
          if (std::abs(slant) < kMinSlant) continue;
          const double side = slant < 0 ? 1 : -1;
          double furthest = -std::numeric_limits<double>::infinity();
          for (const dvec3& point : subject_.extent)
            furthest = std::max(furthest, side * from_glm(point)[axis]);
          const double level = to_double(nearest_multiple(side * (furthest + margin), round_step(margin)));
          one.meshes.cutaway = {axis, level, side, true};
          cut.push_back(one);
        }
      }
    }
    return cut;
  }

  /// Keeps the best so far. True once that is in plain sight.
  bool try_each(const std::vector<Camera>& cameras) {
    return std::ranges::any_of(cameras, [&](const Camera& camera) {
      const Lens lens(camera, dvec2(1));
      const double share = share_seen(lens);
      if (share <= best_share_ || is_in_a_solid(lens)) return false;
      best_ = camera;
      best_share_ = share;
      return share >= kPlainSight;
    });
  }

  [[nodiscard]] double share_seen(const Lens& lens) const {
    constexpr double kMinSine = 0.4;
    const auto is_too_flat = [&](const dvec3& axis, double sine) {
      return axis != dvec3(0) && sine < kMinSine;
    };
    if (!lens.camera().flat &&
        (is_too_flat(subject_.normal, std::abs(glm::dot(subject_.normal, lens.forward()))) ||
         is_too_flat(subject_.direction, glm::length(glm::cross(subject_.direction, lens.forward())))))
      return 0;
    const MeshView& view = lens.camera().meshes;
    const auto is_seen = [&](const dvec3& point) {
      if (subject_.is_on_mesh && view.cuts_away(from_glm(point))) return false;
      return view.is_see_through || std::ranges::none_of(meshes_, [&](const MeshPart& part) {
               return !part.is_faint && first_shown_hit(sight_of(point, lens), *part.mesh, view);
             });
    };
    return static_cast<double>(std::ranges::count_if(subject_.samples, is_seen)) /
           static_cast<double>(subject_.samples.size());
  }

  /// A closed shell that faces inwards is a room, and no solid.
  [[nodiscard]] bool is_in_a_solid(const Lens& lens) const {
    const Double3 eye = from_glm(lens.sight({0, 0}).origin);
    const MeshView& view = lens.camera().meshes;
    if (lens.is_parallel() || view.is_see_through || view.cuts_away(eye)) return false;
    return std::ranges::any_of(meshes_, [&](const MeshPart& part) {
      if (part.is_faint || !part.mesh->topology().is_closed) return false;
      const std::vector<MeshCrossing> ahead =
          crossings({eye, from_glm(lens.forward()), geo::Extent::Ray}, *part.mesh);
      if (ahead.empty() || !ahead[0].is_from_behind) return false;
      const geo::Answer<bool> is_inside = encloses(*part.mesh, from_doubles(eye));
      return is_inside && *is_inside;
    });
  }

  /// Whether nothing hides the target but the front of a surface close before it.
  [[nodiscard]] bool has_just_sunk(const Camera& camera) const {
    constexpr double kFreeShare = 0.85;
    const Lens lens(camera, dvec2(1));
    const geo::Span<double> sight = sight_of(camera.target, lens);
    const double length = glm::length(to_glm(sight.direction));
    const auto is_in_the_way = [&](const MeshCrossing& hit) {
      return !camera.meshes.cuts_away(sight.at(hit.t)) &&
             (hit.is_from_behind || (1 - hit.t) * length > (1 - kFreeShare) * camera.distance);
    };
    return std::ranges::none_of(meshes_,
                                [&](const MeshPart& part) {
                                  return std::ranges::any_of(crossings(sight, *part.mesh), is_in_the_way);
                                }) &&
           !is_in_a_solid(lens);
  }

  const Subject& subject_;
  std::span<const MeshPart> meshes_;
  Camera best_;
  double best_share_ = 0;
};

/// Sets its normal, or if it is thin, its direction.
void find_shape(Subject& subject) {
  constexpr double kThin = 0.1;
  const auto furthest = [&](const auto& distance) { return std::ranges::max(subject.extent, {}, distance); };
  const dvec3 a = furthest([&](const dvec3& p) { return glm::distance(p, subject.extent[0]); });
  const dvec3 b = furthest([&](const dvec3& p) { return glm::distance(p, a); });
  const dvec3 along = direction_of(b - a);
  const dvec3 c = furthest([&](const dvec3& p) { return glm::length(glm::cross(along, p - a)); });
  if (const dvec3 normal = glm::cross(along, c - a); glm::length(normal) > kThin * glm::distance(a, b)) {
    subject.normal = direction_of(normal);
  } else {
    subject.direction = along;
  }
}

Subject subject_of(const Fault& fault, const Mesh& mesh) {
  constexpr std::size_t kMaxEdges = 1000;
  Subject subject;
  subject.is_on_mesh = true;
  std::vector<double> reached;  // The length of the outline up to the end of each edge.
  for (std::size_t i = 0; i < fault.edge_count; i += fault.edge_count / kMaxEdges + 1) {
    const auto& [from, to] = mesh.topology().edges[fault.first_edge + i];
    subject.extent.insert(subject.extent.end(),
                          {to_glm(mesh.soup().vertices[from]), to_glm(mesh.soup().vertices[to])});
    reached.push_back((reached.empty() ? 0 : reached.back()) +
                      glm::distance(subject.extent[2 * reached.size()], subject.extent.back()));
  }
  for (std::size_t i = 0; i < kMaxSamples; ++i) {
    const double wanted = reached.back() * (static_cast<double>(i) + 0.5) / kMaxSamples;
    const auto edge = static_cast<std::size_t>(std::ranges::lower_bound(reached, wanted) - reached.begin());
    const dvec3& end = subject.extent[2 * edge + 1];
    subject.samples.push_back(end + (reached[edge] - wanted) * direction_of(subject.extent[2 * edge] - end));
  }
  find_shape(subject);
  return subject;
}

}  // namespace

Camera with_clear_view(const Camera& camera, std::span<const MeshPart> meshes,
                       std::span<const dvec3> points) {
  if (meshes.empty()) return camera;
  Subject subject;
  subject.extent = without_outliers(points);
  if (subject.extent.empty()) subject.extent = {camera.target};
  for (std::size_t i = 0; i < subject.extent.size(); i += subject.extent.size() / (kMaxSamples + 1) + 1)
    subject.samples.push_back(subject.extent[i]);
  return ViewSearch(subject, meshes).from(camera);
}

Camera view_of_fault(const Fault& fault, const Mesh& mesh, const Camera& from,
                     std::span<const MeshPart> meshes) {
  const Subject subject = subject_of(fault, mesh);
  geo::Box<double> box{from_glm(subject.extent[0]), from_glm(subject.extent[0])};
  for (const dvec3& point : subject.extent) include(box, from_glm(point));
  // Far enough to see a few of the triangles around it, but never so far that it is a speck.
  const double width = glm::length(to_glm(box.max - box.min));
  const double usual = 12 * largest(mesh.bounds().max - mesh.bounds().min) / std::sqrt(mesh.size() + 20);
  Camera camera = from;
  camera.target = to_glm(box.min + box.max) / 2.0;
  camera.distance = width > 0 ? std::clamp(usual, 3 * width, 12 * width) : usual;
  camera.elevation = std::max(camera.elevation, Camera().elevation);
  if (!(camera.distance > 0)) return from;
  return ViewSearch(subject, meshes).from(limited(camera));
}

}  // namespace plumb
