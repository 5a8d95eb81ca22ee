#include "figure/body_batch.h"

#include <algorithm>

#include "figure/clipping.h"
#include "figure/surfaces.h"

namespace plumb {
namespace {

/// A body as one lens sees it.
struct Seen {
  const PosedBody* body;
  double pixels_per_unit;  ///< Of the model's own.

  /// The coarsest that is within that many pixels of the truth.
  [[nodiscard]] const Patch& patch(double error) const {
    const std::vector<BodyModel::Level>& levels = body->model->levels;
    return std::find_if(levels.begin(), levels.end() - 1,
                        [&](const BodyModel::Level& level) { return level.error * pixels_per_unit <= error; })
        ->patch;
  }
};

/// Leaves out those that are out of sight, and draws as a dot what would slip between the pixels.
std::vector<Seen> seen_bodies(std::span<const PosedBody> bodies, const Lens& lens, const Presentation& how,
                              Picture& picture) {
  std::vector<Seen> seen;
  seen.reserve(bodies.size());
  for (const PosedBody& body : bodies) {
    const double scale =
        std::max({glm::length(body.linear[0]), glm::length(body.linear[1]), glm::length(body.linear[2])});
    const dvec3 centre = body.linear * body.model->centre + body.shift;
    const dvec3 view = lens.to_view(centre);
    // A sphere of twice the radius allows for shear, and for the slant of the sides of the view.
    const dvec3 reach(2 * scale * body.model->radius / lens.camera().distance);
    const auto beyond = [&](double side) { return lens.sides_beyond(view + reach * dvec3(side, side, 1)); };
    if (!is_finite(view + reach) || (beyond(-1) & beyond(1)) != 0) continue;
    const double pixels_per_unit = scale / lens.pixel_size(centre);
    if (pixels_per_unit * body.model->radius > 1.5 * how.scale) {
      seen.push_back({&body, pixels_per_unit});
    } else if (const std::optional<PictureVertex> at = unclipped(lens, {centre, (*how.palette)[body.hue]})) {
      picture.ground.push_back({{*at, *at}, 3 * how.scale, 0, 0, true, {}});
    }
  }
  return seen;
}

/// The least error in pixels at which they all fit the budget of triangles, if any does.
double affordable_error(const std::vector<Seen>& seen) {
  constexpr std::size_t kBudget = 60'000;
  double error = 0.5;
  for (int tries = 0; tries < 8; ++tries, error *= 2) {
    std::size_t count = 0;
    for (const Seen& one : seen) count += one.patch(error).triangles.size();
    if (count <= kBudget) break;
  }
  return error;
}

class BodyProjector {
 public:
  BodyProjector(const Lens& lens, std::vector<Facet>& facets)
      : lens_(lens), facets_(facets), light_(light_for(lens)), eye_(lens.sight({0, 0}).origin) {}

  void add(const PosedBody& body, const Patch& patch, Rgba colour, std::optional<std::size_t> object) {
    // Normals go by the cofactors, which turn over in a mirror.
    const glm::dmat3& m = body.linear;
    glm::dmat3 to_normal(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    if (glm::dot(m[0], to_normal[0]) < 0) to_normal = -to_normal;
    corners_.resize(patch.corners.size());
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      Corner& corner = corners_[i];
      corner.world.at = m * patch.corners[i].at + body.shift;
      corner.normal = to_normal * patch.corners[i].normal;
      corner.faces_away =
          glm::dot(corner.normal, lens_.is_parallel() ? lens_.forward() : corner.world.at - eye_) > 0;
      corner.is_projected = false;
    }
    const bool is_convex = body.model->is_convex;
    Facet facet{{}, true, object};
    for (const auto& triangle : patch.triangles) {
      if (is_convex && std::ranges::all_of(triangle, [&](std::uint32_t i) { return corners_[i].faces_away; }))
        continue;
      const Corner& a = projected(corners_[triangle[0]], colour, is_convex);
      const Corner& b = projected(corners_[triangle[1]], colour, is_convex);
      const Corner& c = projected(corners_[triangle[2]], colour, is_convex);
      if (a.screen && b.screen && c.screen) {
        facet.corners = {*a.screen, *b.screen, *c.screen};
        facets_.push_back(facet);
      } else {
        clip_triangle(lens_, {a.world, b.world, c.world}, facet, facets_);
      }
    }
  }

 private:
  struct Corner {
    WorldVertex world;
    dvec3 normal;
    std::optional<PictureVertex> screen;  ///< Empty if it needs clipping.
    bool faces_away;
    bool is_projected;  ///< Until it is, it has no colour or place on the screen.
  };

  const Corner& projected(Corner& corner, Rgba colour, bool is_convex) const {
    if (std::exchange(corner.is_projected, true)) return corner;
    const double length = glm::length(corner.normal) * (corner.faces_away && !is_convex ? -1 : 1);
    corner.world.colour =
        std::isnormal(length) ? shaded(colour, glm::dot(corner.normal, light_) / length) : colour;
    corner.screen = unclipped(lens_, corner.world);
    return corner;
  }

  const Lens& lens_;
  std::vector<Facet>& facets_;
  dvec3 light_;
  dvec3 eye_;
  std::vector<Corner> corners_;
};

void project_bodies(std::span<const PosedBody> bodies, const Lens& lens, const Presentation& how,
                    bool names_owners, Picture& picture) {
  const std::vector<Seen> seen = seen_bodies(bodies, lens, how, picture);
  const double error = affordable_error(seen);
  BodyProjector projector(lens, picture.opaque);
  for (const Seen& one : seen) {
    projector.add(*one.body, one.patch(error), mix(how.palette->canvas, (*how.palette)[one.body->hue], 0.8),
                  names_owners ? std::optional<std::size_t>(one.body->owner) : std::nullopt);
  }
}

}  // namespace

void add_bodies(std::span<const PosedBody> bodies, const Lens& lens, const Presentation& how,
                Picture& picture) {
  project_bodies(bodies, lens, how, false, picture);
}

std::optional<std::uint32_t> body_at(std::span<const PosedBody> bodies, const Lens& lens, dvec2 pixel) {
  Picture picture;
  project_bodies(bodies, lens, {}, true, picture);
  const std::optional<Hit> hit = pick(picture, pixel);
  return hit ? std::optional(static_cast<std::uint32_t>(hit->object)) : std::nullopt;
}

}  // namespace plumb
