#include "figure/shape_batch.h"

#include <numeric>

#include "figure/clipping.h"
#include "figure/surfaces.h"

namespace plumb {
namespace {

/// Calls `add` on the items until what it returns comes to the budget. Steps of the golden ratio spread any
/// number of them evenly, and in the same way in every frame.
template <class Item, class Add>
void add_sample(const std::vector<Item>& items, double budget, const Add& add) {
  const std::size_t count = items.size();
  std::size_t step = std::isinf(budget) ? 1 : static_cast<std::size_t>(0.618034 * static_cast<double>(count));
  while (count > 0 && std::gcd(step, count) != 1) ++step;
  for (std::size_t done = 0, i = 0; done < count && budget > 0; ++done) {
    budget -= add(items[i]);
    i += step - (i + step >= count ? count : 0);
  }
}

std::optional<Stroke> stroke_of(const ShapeBatch::Wire& wire, const Lens& lens, Rgba colour, float width,
                                double lift) {
  const auto ends = clip_line(lens, {wire.from, colour}, {wire.to, colour}, lift);
  if (!ends) return std::nullopt;
  const bool is_dot = wire.from == wire.to;
  return Stroke{*ends, is_dot ? 3 * width : width, 0, 0, is_dot, std::nullopt};
}

void add_barbs(const Stroke& shaft, float scale, std::vector<Stroke>& strokes) {
  const glm::vec3 whole = shaft.ends[1].at - shaft.ends[0].at;
  const float length = glm::length(glm::vec2(whole));
  if (length < 6 * scale) return;
  const glm::vec3 back = std::min(8 * scale / length, 0.4F) * whole;
  for (const float side : {-0.4F, 0.4F})
    strokes.emplace_back(shaft).ends[0].at = shaft.ends[1].at - back + side * glm::vec3(-back.y, back.x, 0);
}

void add_wires(const ShapeBatch& batch, const Lens& lens, const Presentation& how, double budget,
               Picture& picture) {
  constexpr std::size_t kDense = 10'000;
  const float width = (batch.wires.size() > kDense ? 1.0F : 1.6F) * how.scale;
  picture.ground.reserve(picture.ground.size() + kDense +
                         static_cast<std::size_t>(std::min(static_cast<double>(batch.wires.size()), budget)));
  add_sample(batch.wires, budget, [&](const ShapeBatch::Wire& wire) {
    const std::optional<Stroke> stroke =
        stroke_of(wire, lens, (*how.palette)[wire.hue].faded(0.8), width, 2.5 * how.scale);
    if (!stroke) return 0.0;
    picture.ground.push_back(*stroke);
    if (wire.is_arrow) add_barbs(*stroke, how.scale, picture.ground);
    return drawing_cost(*stroke, how.scale) + (wire.is_arrow ? 2 : 0);
  });
}

void add_triangles(const ShapeBatch& batch, const Lens& lens, const Presentation& how, double budget,
                   Picture& picture) {
  const dvec3 light = light_for(lens);
  add_sample(batch.triangles, budget, [&](const ShapeBatch::Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const dvec3 normal = direction_of(glm::cross(b - a, c - a));
    const double side = glm::dot(normal, lens.is_parallel() ? lens.forward() : a - lens.eye()) > 0 ? -1 : 1;
    const Rgba colour = shaded(solid_colour(triangle.hue, *how.palette), side * glm::dot(normal, light));
    const std::size_t first = picture.opaque.size();
    clip_triangle(lens, {{{a, colour}, {b, colour}, {c, colour}}}, {{}, true, triangle.owner},
                  picture.opaque);
    double cost = 0;
    for (const Facet& facet : std::span(picture.opaque).subspan(first))
      cost += drawing_cost(facet, how.scale);
    return cost;
  });
}

/// In perspective, a sphere's outline is an ellipse, which is longest away from the middle of the picture.
Ball ball_of(const dvec3& view, double radius, const Lens& lens, const dvec3& light, float scale) {
  const dvec3 centre = lens.to_screen(view);
  const dvec3 to_eye = lens.is_parallel() ? dvec3(0, 0, -1) : -glm::normalize(view);
  const double slant = std::hypot(to_eye.x, to_eye.y);
  const dvec2 direction = slant > 0 ? -dvec2(to_eye) / slant : dvec2(1, 0);
  const dvec3 outward(-to_eye.z * direction, -slant);
  const dvec3 sideways(-direction.y, direction.x, 0);
  const double pixels = lens.to_screen(view + dvec3(radius, 0, 0)).x - centre.x;
  const double minor = std::max(pixels, 1.5 * scale);
  const double depth = centre.z - lens.to_screen(view - dvec3(0, 0, radius)).z;
  // It lies a little back, so that the same sphere can be drawn over it as facets.
  const double slack = pixels > 0 ? 1.5 * scale * depth / pixels : 0;
  return {{glm::vec3(centre.x, centre.y, centre.z + slack), {}},
          glm::vec3(dvec2(direction.x, -direction.y) * (minor / -to_eye.z), outward.z * depth),
          glm::vec3(dvec2(sideways.x, -sideways.y) * minor, 0),
          static_cast<float>(to_eye.z * depth),
          glm::vec3(glm::dot(light, outward), glm::dot(light, sideways), glm::dot(light, to_eye)),
          0};
}

/// Those that cannot be balls go to `bodies`.
void add_spheres(const ShapeBatch& batch, const Lens& lens, const Presentation& how,
                 const BatchBudget& budget, std::vector<PosedBody>& bodies, Picture& picture) {
  constexpr double kLargestAngle = 0.05;  // In radians. The outline is then within 0.2% of the true one.
  const dvec3 in_scene = light_for(lens);
  const dvec3 light(glm::dot(in_scene, lens.right()), glm::dot(in_scene, lens.up()),
                    glm::dot(in_scene, lens.forward()));
  add_sample(batch.spheres, 3 * budget.dots, [&](const ShapeBatch::Sphere& sphere) {
    const dvec3 view = lens.to_view(sphere.centre);
    const double radius = sphere.radius / lens.camera().distance;
    if (!budget.has_balls || !(radius < kLargestAngle * (lens.is_parallel() ? 1 : view.z))) {
      bodies.push_back({unit_model(Round::Kind::Capsule), glm::dmat3(sphere.radius), sphere.centre,
                        sphere.owner, sphere.hue});
      return 0.0;
    }
    if (!lens.holds(view)) return 0.0;
    Ball& ball = picture.balls.emplace_back(ball_of(view, radius, lens, light, how.scale));
    ball.centre.colour = solid_colour(sphere.hue, *how.palette);
    ball.object = sphere.owner;
    return drawing_cost(ball, how.scale);
  });
}

void add_solids(const ShapeBatch& batch, const Lens& lens, const Presentation& how, const BatchBudget& budget,
                Picture& picture) {
  add_triangles(batch, lens, how, budget.dots, picture);
  std::vector<PosedBody> spheres;
  add_spheres(batch, lens, how, budget, spheres, picture);
  add_bodies(spheres, lens, how, budget.body_triangles, picture);
  add_bodies(batch.bodies, lens, how, budget.body_triangles, picture);
}

}  // namespace

void add_shape_batch(const ShapeBatch& batch, const Lens& lens, const Presentation& how,
                     const BatchBudget& budget, Picture& picture) {
  add_wires(batch, lens, how, budget.dots, picture);
  const std::size_t first = picture.opaque.size();
  add_solids(batch, lens, how, budget, picture);
  // An owner need not be an object of the scene, so pick() must not find it.
  for (Facet& facet : std::span(picture.opaque).subspan(first)) facet.object.reset();
}

std::optional<std::uint32_t> owner_at(std::span<const ShapeBatch* const> batches, const Lens& lens,
                                      dvec2 pixel, double reach) {
  std::optional<std::uint32_t> owner;
  double nearest = INFINITY;
  for (const ShapeBatch* batch : batches) {
    for (const ShapeBatch::Wire& wire : batch->wires) {
      const std::optional<Stroke> stroke = stroke_of(wire, lens, {}, 1, 0);
      const double distance = stroke ? distance_to(*stroke, pixel) : INFINITY;
      const double rank = distance + (stroke && stroke->round ? 0 : reach);
      if (distance > reach || rank > nearest) continue;
      nearest = rank;
      owner = wire.owner;
    }
  }
  if (owner) return owner;
  Picture solids;
  for (const ShapeBatch* batch : batches) add_solids(*batch, lens, {}, {}, solids);
  const std::optional<Hit> hit = pick(solids, pixel);
  const Ball* front = nullptr;
  for (const Ball& ball : solids.balls) {
    const bool covers = glm::distance(dvec2(ball.centre.at), pixel) <= glm::length(ball.minor);
    if (covers && (front == nullptr || ball.centre.at.z < front->centre.at.z)) front = &ball;
  }
  if (front != nullptr && (!hit || front->centre.at.z < hit->depth)) return front->object;
  return hit ? std::optional(static_cast<std::uint32_t>(hit->object)) : std::nullopt;
}

bool add_owners_in_view(const ShapeBatch& batch, const Lens& lens, std::size_t max,
                        std::vector<std::size_t>& owners) {
  const auto beyond = [&](const dvec3& point) { return lens.sides_beyond(lens.to_view(point)); };
  const auto add = [&](const auto& items, const auto& sides_beyond) {
    return std::ranges::all_of(items, [&](const auto& item) {
      if (sides_beyond(item) == 0 && std::ranges::find(owners, item.owner) == owners.end())
        owners.push_back(item.owner);
      return owners.size() <= max;
    });
  };
  return add(batch.wires,
             [&](const ShapeBatch::Wire& wire) { return beyond(wire.from) & beyond(wire.to); }) &&
         add(batch.triangles,
             [&](const ShapeBatch::Triangle& one) {
               return beyond(one.corners[0]) & beyond(one.corners[1]) & beyond(one.corners[2]);
             }) &&
         add(batch.spheres, [&](const ShapeBatch::Sphere& sphere) { return beyond(sphere.centre); }) &&
         add(batch.bodies,
             [&](const PosedBody& body) { return beyond(body.linear * body.model->centre + body.shift); });
}

}  // namespace plumb
