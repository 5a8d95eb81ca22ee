#include "mesh/proximity.h"

#include <limits>
#include <span>

#include "geometry/queries/sweep.h"
#include "mesh/bvh/bvh.h"
#include "mesh/bvh/candidates.h"
#include "mesh/bvh/convex_search.h"

// Signs that only choose between triangles go unreported, and the winner is worked out again for the audit.

namespace plumb {
namespace {

using geo::Reason;
using Shape = geo::Shape<Number>;
using Vec = geo::Vec3<Number>;

double upper_bound_of(const Number& number) { return number.bounded().value + 2 * number.bounded().error; }

/// The first of the triangles for which `distance` is least. Thousands can tie, as on a level floor under a
/// level segment, so a run of them is passed over when its box is no nearer than the best so far.
class Tournament {
 public:
  using Distance = std::function<Number(const Shape&)>;

  Tournament(const Mesh& mesh, Distance distance) : mesh_(mesh), distance_(std::move(distance)) {}

  std::size_t winner(Candidates list) {
    if (list.size() == 1) return list[0].triangle;
    std::ranges::sort(list, {}, &Candidate::triangle);
    best_ = {distance_(mesh_.triangle(list[0].triangle)), list[0].triangle};
    play(std::span(list).subspan(1));
    return best_.triangle;
  }

 private:
  void play(std::span<const Candidate> run) {
    constexpr std::size_t kFewestToBox = 16;
    if (run.size() < kFewestToBox) {
      for (const Candidate& candidate : run) {
        Number distance = distance_(mesh_.triangle(candidate.triangle));
        if (compare(distance, best_.found) < 0) best_ = {std::move(distance), candidate.triangle};
      }
      return;
    }
    geo::Box<double> box{mesh_.corners(run[0].triangle)[0], mesh_.corners(run[0].triangle)[0]};
    for (const Candidate& candidate : run) {
      for (const Double3& corner : mesh_.corners(candidate.triangle)) include(box, corner);
    }
    if (compare(distance_(geo::Box<Number>{mesh_.exactly(box.min), mesh_.exactly(box.max)}), best_.found) >=
        0)
      return;
    play(run.first(run.size() / 2));
    play(run.subspan(run.size() / 2));
  }

  const Mesh& mesh_;
  Distance distance_;
  OnMesh<Number> best_;
};

/// The triangles that may be nearest, or the first that `overlaps` confirms among those within `touching`.
Candidates nearest_by(const Mesh& mesh, const DistanceBounder& bounder, double touching,
                      const std::function<bool(const Shape&)>& overlaps) {
  Candidates list;
  double limit = kInfinity;
  search(mesh, bounder, limit, [&](std::uint32_t triangle, Gap gap) {
    if (gap.lower <= touching && overlaps(mesh.triangle(triangle))) {
      list = {{triangle, true, 0, 0}};
      return -1.0;
    }
    list.push_back({triangle, true, gap.lower, gap.upper});
    return limit = std::min(limit, gap.upper);
  });
  std::erase_if(list, [&](const Candidate& candidate) { return candidate.lower > limit; });
  return list;
}

std::size_t nearest_triangle(const Shape& shape, const Mesh& mesh) {
  const SignAudit unreported;
  const geo::Rounded<Number> solid = geo::rounded(shape);
  Candidates list;
  if (const Vec* point = std::get_if<Vec>(&solid.core)) {
    point_candidates(mesh, to_double(*point), slack_of(*point), list);
  } else {
    list = nearest_by(mesh, bounder_of(solid.core, mesh), upper_bound_of(solid.radius),
                      [&](const Shape& triangle) { return geo::proximity(shape, triangle).overlap; });
  }
  const Shape core = geo::without_radius(shape);
  return Tournament(mesh, [&](const Shape& other) { return geo::proximity(core, other).distance; })
      .winner(std::move(list));
}

/// A share of the motion within which the solid has certainly touched the mesh, and not much more than it
/// needs. 1 if there may be none.
Number share_past_contact(const geo::Rounded<Number>& solid, const Vec& motion, const Mesh& mesh) {
  constexpr int kHalvings = 20;
  const double radius = solid.radius.bounded().value - 2 * solid.radius.bounded().error;
  const auto has_touched = [&](double share) {
    bool touched = false;
    search(mesh, bounder_of_path(solid.core, Number::from_double(share) * motion, mesh), radius,
           [&](std::uint32_t /*triangle*/, Gap gap) {
             touched = gap.upper < radius;
             return touched ? -1 : radius;
           });
    return touched;
  };
  if (!has_touched(1)) return 1;
  double share = 1;
  for (int i = 1; i <= kHalvings; ++i) {
    if (has_touched(share - std::ldexp(1.0, -i))) share -= std::ldexp(1.0, -i);
  }
  return Number::from_double(share);
}

std::optional<std::size_t> first_touched(const Shape& mover, const Vec& motion, const Mesh& mesh) {
  const SignAudit unreported;
  if (const auto start = proximity(mover, mesh); start->found.overlap) return start->triangle;
  const geo::Rounded<Number> solid = geo::rounded(mover);
  const double radius = upper_bound_of(solid.radius);
  DistanceBounder path = bounder_of_path(solid.core, share_past_contact(solid, motion, mesh) * motion, mesh);
  std::vector<std::uint32_t> triangles;
  search(mesh, path, radius, [&](std::uint32_t triangle, Gap /*gap*/) {
    triangles.push_back(triangle);
    return radius;
  });
  std::ranges::sort(triangles);
  std::optional<OnMesh<Number>> best;
  for (const std::uint32_t triangle : triangles) {
    if (best && gap_to(path, mesh, triangle).lower > radius) continue;
    const geo::Answer<Number> t = geo::sweep<Number>(mover, motion, mesh.triangle(triangle));
    if (!t || (best && compare(*t, best->found) >= 0)) continue;
    best = {*t, triangle};
    path = bounder_of_path(solid.core, Number::from_double(upper_bound_of(*t)) * motion, mesh);
  }
  return best ? std::optional(best->triangle) : std::nullopt;
}

/// The nearest triangles that may be within the radius: one more than `max`, if there are so many.
Candidates deepest(const geo::Rounded<Number>& solid, const Mesh& mesh, std::size_t max) {
  const double radius = upper_bound_of(solid.radius);
  const auto by_gap = [](const Candidate& a, const Candidate& b) { return a.lower < b.lower; };
  Candidates heap;
  search(mesh, bounder_of(solid.core, mesh), radius, [&](std::uint32_t triangle, Gap gap) {
    heap.push_back({triangle, false, gap.lower, gap.upper});
    std::ranges::push_heap(heap, by_gap);
    if (heap.size() > max + 1) {
      std::ranges::pop_heap(heap, by_gap);
      heap.pop_back();
    }
    return heap.size() > max ? std::nextafter(heap[0].lower, -1.0) : radius;
  });
  return heap;
}

}  // namespace

geo::Answer<OnMesh<geo::Proximity<Number>>> proximity(const Shape& shape, const Mesh& mesh) {
  if (mesh.size() == 0) return Reason::NoTriangles;
  const std::size_t triangle = nearest_triangle(shape, mesh);
  return OnMesh<geo::Proximity<Number>>{geo::proximity<Number>(shape, mesh.triangle(triangle)), triangle};
}

geo::Answer<std::array<std::size_t, 2>> closest_triangles(const Mesh& a, const Mesh& b) {
  if (a.size() == 0 || b.size() == 0) return Reason::NoTriangles;
  if (std::min(a.size(), b.size()) > kMaxInSmallerMesh) return Reason::TooManyTriangles;
  const SignAudit unreported;
  // Either order of the meshes gives the same pair.
  const bool is_reversed = std::pair(a.size(), a.serial()) > std::pair(b.size(), b.serial());
  const Mesh& small = is_reversed ? b : a;
  const Mesh& large = is_reversed ? a : b;
  const std::size_t first = Tournament(small, [&](const Shape& part) {
                              return proximity(part, large)->found.distance;
                            }).winner(nearest_by(small, bounder_of(large, small), 0, [&](const Shape& part) {
    return proximity(part, large)->found.overlap;
  }));
  const std::size_t second = nearest_triangle(small.triangle(first), large);
  return is_reversed ? std::array{second, first} : std::array{first, second};
}

Contacts contacts(const Shape& solid, const Mesh& mesh, std::size_t max) {
  using Contact = OnMesh<geo::SignedDistance<Number>>;
  Candidates list = deepest(geo::rounded(solid), mesh, max);
  std::ranges::sort(list, {}, &Candidate::triangle);
  Contacts found{{}, list.size() <= max};
  for (const Candidate& candidate : list) {
    const auto contact = geo::signed_distance<Number>(solid, mesh.triangle(candidate.triangle));
    if (!contact || sign(contact->signed_distance) > 0) continue;
    const SignAudit unreported;
    const auto is_same = [&](const Contact& other) {
      return compare(other.found.b.point, contact->b.point) == 0 &&
             compare(other.found.normal, contact->normal) == 0;
    };
    // Depths that differ only within rounding have no strict order, which a library's sort would need.
    const auto place = std::ranges::partition_point(found.all, [&](const Contact& other) {
      return compare(other.found.signed_distance, contact->signed_distance) <= 0;
    });
    const auto equals = std::ranges::partition_point(found.all.begin(), place, [&](const Contact& other) {
      return compare(other.found.signed_distance, contact->signed_distance) < 0;
    });
    if (std::none_of(equals, place, is_same)) found.all.insert(place, {*contact, candidate.triangle});
  }
  return found;
}

geo::Answer<OnMesh<Number>> sweep(const Shape& mover, const Vec& motion, const Mesh& mesh) {
  if (mesh.size() == 0) return Reason::NoTriangles;
  const std::optional<std::size_t> triangle = first_touched(mover, motion, mesh);
  if (!triangle) return Reason::Miss;
  const geo::Answer<Number> t = geo::sweep<Number>(mover, motion, mesh.triangle(*triangle));
  if (!t) return t.reason();
  return OnMesh<Number>{*t, *triangle};
}

}  // namespace plumb
