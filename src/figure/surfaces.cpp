#include "figure/surfaces.h"

#include <algorithm>

#include "figure/clipping.h"
#include "figure/solids.h"

namespace plumb {
namespace {

constexpr Rgba kShade{8, 12, 30, 255};

/// Drops what is inside the octagon of the extreme points, which leaves few to sort (Akl and Toussaint,
/// 1978).
void drop_inner_points(std::vector<PictureVertex>& points) {
  if (points.empty()) return;
  constexpr std::array<glm::vec2, 8> kDirections{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  std::array<glm::vec2, 8> octagon{};
  for (std::size_t i = 0; i < kDirections.size(); ++i) {
    octagon[i] = std::ranges::max(points, {}, [&](const PictureVertex& p) {
                   return p.at.x * kDirections[i].x + p.at.y * kDirections[i].y;
                 }).at;
  }
  std::erase_if(points, [&](const PictureVertex& p) {
    for (std::size_t i = 0; i < octagon.size(); ++i) {
      const glm::vec2 side = octagon[(i + 1) % octagon.size()] - octagon[i];
      if (side != glm::vec2(0) && side.x * (p.at.y - octagon[i].y) <= side.y * (p.at.x - octagon[i].x))
        return false;
    }
    return true;
  });
}

/// The outline of the points, by Andrew's monotone chain. Its last point is its first.
std::vector<PictureVertex> convex_hull(std::vector<PictureVertex> points) {
  drop_inner_points(points);
  std::ranges::sort(points, {}, [](const PictureVertex& p) { return std::pair(p.at.x, p.at.y); });
  std::vector<PictureVertex> hull;
  for (int pass = 0; pass < 2; ++pass) {
    const std::size_t floor = hull.size();
    for (const PictureVertex& p : points) {
      while (hull.size() >= floor + 2) {
        const glm::vec3 last = hull.back().at - hull[hull.size() - 2].at;
        const glm::vec3 next = p.at - hull.back().at;
        if (last.x * next.y - last.y * next.x > 0) break;
        hull.pop_back();
      }
      hull.push_back(p);
    }
    std::ranges::reverse(points);
  }
  return hull;
}

struct Projected {
  bool faces_away;
  Rgba colour;
  std::optional<PictureVertex> vertex;  ///< Empty if it needs clipping.
};

std::vector<Projected> projected(const Patch& patch, bool is_convex, const Lens& lens, Rgba colour,
                                 bool lit) {
  const dvec3 light = light_for(lens);
  const dvec3 eye = lens.eye();
  std::vector<Projected> corners;
  corners.reserve(patch.corners.size());
  for (const auto& [at, normal] : patch.corners) {
    const bool faces_away = glm::dot(normal, lens.is_parallel() ? lens.forward() : at - eye) > 0;
    const double brightness = glm::dot(faces_away && !is_convex ? -normal : normal, light);
    const Rgba shade = lit && normal != dvec3(0) ? shaded(colour, brightness) : colour;
    corners.push_back({faces_away, shade, unclipped(lens, {at, shade})});
  }
  return corners;
}

/// For a triangle at the silhouette, whose corners' normals disagree. One on the far side would darken the
/// rim.
bool is_far_side(const Patch& patch, const std::array<std::uint32_t, 3>& triangle, const Lens& lens) {
  const Patch::Corner& a = patch.corners[triangle[0]];
  const dvec3 normal = glm::cross(patch.corners[triangle[1]].at - a.at, patch.corners[triangle[2]].at - a.at);
  const dvec3 sight = lens.is_parallel() ? lens.forward() : a.at - lens.eye();
  return (glm::dot(normal, a.normal) > 0) == (glm::dot(normal, sight) > 0);
}

/// The outline of a convex surface whose facets start at `first`.
std::vector<PictureVertex> silhouette(const std::vector<Projected>& corners, const std::vector<Facet>& facets,
                                      std::size_t first) {
  std::vector<PictureVertex> points;
  for (const Projected& corner : corners) {
    if (corner.vertex) points.push_back(*corner.vertex);
  }
  const bool was_clipped = points.size() != corners.size();
  for (std::size_t i = first; was_clipped && i < facets.size(); ++i) {
    points.insert(points.end(), facets[i].corners.begin(), facets[i].corners.end());
  }
  return convex_hull(std::move(points));
}

/// Each face is a fan on corners of its own. The two faces at an edge run along it in opposite directions, so
/// just one draws it.
void add_creases(const Patch& patch, const std::vector<Projected>& corners, const Stroke& like,
                 Picture& picture) {
  const auto add = [&](std::uint32_t from, std::uint32_t to) {
    const std::optional<PictureVertex>& a = corners[from].vertex;
    const std::optional<PictureVertex>& b = corners[to].vertex;
    if (!a || !b || std::pair(a->at.x, a->at.y) > std::pair(b->at.x, b->at.y)) return;
    Stroke& stroke = picture.ground.emplace_back(like);
    stroke.ends[0].at = a->at;
    stroke.ends[1].at = b->at;
  };
  const auto& triangles = patch.triangles;
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const auto& [hub, from, to] = triangles[i];
    if (corners[hub].faces_away) continue;
    if (from == hub + 1) add(hub, from);
    add(from, to);
    if (i + 1 == triangles.size() || triangles[i + 1][0] != hub) add(to, hub);
  }
}

}  // namespace

Rgba shaded(Rgba colour, double light) {
  const Rgba white{255, 255, 255, colour.a};
  const Rgba dark{kShade.r, kShade.g, kShade.b, colour.a};
  return light > 0.7 ? mix(colour, white, 1.3 * (light - 0.7)) : mix(colour, dark, 0.5 * (0.7 - light));
}

dvec3 light_for(const Lens& lens) {
  return glm::normalize(0.3 * up_vector(lens.camera().ground_normal()) + 0.35 * lens.up() -
                        0.65 * lens.right() - 0.5 * lens.forward());
}

void add_surface(const Surface& surface, const Lens& lens, const Presentation& how, Picture& picture) {
  const bool is_opaque = surface.opacity >= 1;
  const double emphasis = how.is_lit(surface.ink) ? 1.35 : 1;
  const Rgba hue = (*how.palette)[surface.ink.hue];
  const Rgba colour = is_opaque ? mix(picture.canvas, hue, std::min(surface.tint * (emphasis + 2) / 3, 1.0))
                                : hue.faded(surface.opacity * emphasis);
  const bool is_faint = !is_opaque && !surface.hides_lines;
  const Round* round = std::get_if<Round>(&surface.form);
  const Patch for_this_view = round != nullptr ? patch_of(*round, lens) : Patch();
  const Patch& patch = round != nullptr ? for_this_view : std::get<Patch>(surface.form);
  const std::vector<Projected> corners = projected(patch, surface.is_convex, lens, colour, !is_faint);
  // A faint solid is a flat wash, which its silhouette gives in far fewer triangles.
  const bool is_wash = surface.is_convex && is_faint &&
                       std::ranges::all_of(corners, [](const Projected& c) { return c.vertex.has_value(); });
  std::vector<Facet>& facets = is_opaque ? picture.opaque : picture.translucent;
  const std::size_t first = facets.size();
  Facet like{{}, surface.hides_lines, surface.ink.object};
  for (std::size_t t = 0; !is_wash && t < patch.triangles.size(); ++t) {
    const std::array<std::uint32_t, 3>& triangle = patch.triangles[t];
    const Projected& a = corners[triangle[0]];
    const Projected& b = corners[triangle[1]];
    const Projected& c = corners[triangle[2]];
    const int away = int{a.faces_away} + int{b.faces_away} + int{c.faces_away};
    if (surface.is_convex && (away == 3 || (away > 0 && is_far_side(patch, triangle, lens)))) continue;
    if (a.vertex && b.vertex && c.vertex) {
      like.corners = {*a.vertex, *b.vertex, *c.vertex};
      facets.push_back(like);
    } else {
      const auto at = [&](std::size_t n) { return patch.corners[triangle[n]].at; };
      clip_triangle(lens, {{{at(0), a.colour}, {at(1), b.colour}, {at(2), c.colour}}}, like, facets);
    }
  }
  if (!surface.is_convex) return;
  const std::vector<PictureVertex> hull = silhouette(corners, facets, first);
  const Rgba edge = is_opaque ? mix(colour, kShade, 0.3) : hue.faded(std::min(1.0, 2.7 * surface.opacity));
  for (std::size_t i = 1; i < hull.size(); ++i) {
    picture.ground.push_back(
        {{{{hull[i - 1].at, edge}, {hull[i].at, edge}}}, 1.3F * how.scale, 0, 0, false, surface.ink.object});
  }
  if (surface.shows_creases) {
    const PictureVertex faint{{}, hue.faded(0.5)};
    add_creases(patch, corners, {{faint, faint}, how.scale, 0, 0, false, surface.ink.object}, picture);
  }
  // Clipping ears all the way round, again and again, avoids the long slivers of a fan.
  const std::size_t count = is_wash && !hull.empty() ? hull.size() - 1 : 0;
  for (std::size_t stride = 1; stride < count; stride *= 2) {
    for (std::size_t i = 0; i + stride < count; i += 2 * stride) {
      like.corners = {hull[i], hull[i + stride], hull[std::min(i + 2 * stride, count)]};
      facets.push_back(like);
    }
  }
}

}  // namespace plumb
