#include "figure/mesh_facets.h"

#include <algorithm>
#include <glm/common.hpp>

#include "figure/clipping.h"
#include "figure/surfaces.h"

namespace plumb {
namespace {

using glm::vec3;

vec3 channels(Rgba colour) { return {colour.r, colour.g, colour.b}; }

vec3 ramp(Colouring colouring, float share) {
  constexpr std::array<std::array<vec3, 5>, 2> kStops{
      {{{{52, 104, 140}, {70, 150, 140}, {140, 190, 120}, {222, 208, 145}, {252, 248, 240}}},
       {{{200, 226, 222}, {172, 212, 182}, {190, 205, 120}, {228, 178, 84}, {218, 126, 60}}}}};
  const std::array<vec3, 5>& stops = kStops[colouring == Colouring::Slopes ? 1 : 0];
  const float place = share > 0 ? 4 * std::min(share, 0.9999F) : 0;
  const auto below = static_cast<std::size_t>(place);
  return glm::mix(stops[below], stops[below + 1], place - static_cast<float>(below));
}

Rgba packed(const vec3& colour, std::uint8_t alpha) {
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value, 255.0F)); };
  return {byte(colour.r), byte(colour.g), byte(colour.b), alpha};
}

/// How much of its hue a plain mesh has, as against the canvas. Shading only darkens, so a dark canvas needs
/// more.
double tint_for(const MeshPart& part, const Palette& palette) {
  if (part.is_faint) return 1;
  return palette.canvas.g < 128 ? 0.62 : 0.4;
}

class Projector {
 public:
  Projector(const MeshPart& part, const BackdropView& view, int samples, std::vector<Facet>& facets)
      : part_(part),
        lens_(view.camera, view.size),
        facets_(facets),
        samples_(static_cast<float>(samples)),
        min_wired_(50 * view.scale * view.scale),
        light_(turned(light_for(lens_))),
        up_(turned(up_vector(view.camera.up))),
        canvas_(channels(view.palette->canvas)),
        plain_(channels(
            mix(view.palette->canvas, (*view.palette)[part.ink.hue], tint_for(part, *view.palette)))),
        lowest_(part.mesh->bounds().min[geo::axis_of(view.camera.up)]),
        relief_(part.mesh->bounds().max[geo::axis_of(view.camera.up)] - lowest_) {}

  void add(const Chunk& chunk) {
    corners_.reserve(chunk.vertices.size());
    for (const std::uint32_t vertex : chunk.vertices)
      corners_.push_back(corner_at(part_.mesh->soup().vertices[vertex]));
    for (const auto& [a, b, c] : chunk.triangles)
      add({&corners_[a], &corners_[b], &corners_[c]}, chunk.finer == 0);
  }

 private:
  struct Corner {
    const Double3* world;
    vec3 view;
    vec3 screen;  ///< Means nothing if it needs clipping.
    vec3 colour;
    glm::ivec2 fewest_before;  ///< Rows and columns of samples, from some way off the picture.
    glm::ivec2 max_before;
    unsigned sides_beyond;
    bool needs_clipping;
  };
  using Three = std::array<const Corner*, 3>;

  [[nodiscard]] vec3 turned(const dvec3& v) const {
    return {glm::dot(v, lens_.right()), glm::dot(v, lens_.up()), glm::dot(v, lens_.forward())};
  }

  [[nodiscard]] Corner corner_at(const Double3& world) const {
    const dvec3 view = lens_.to_view(to_glm(world));
    Corner corner{&world,
                  glm::clamp(view, -1e9, 1e9),
                  {},
                  plain_,
                  {},
                  {},
                  lens_.sides_beyond(view),
                  !lens_.holds(view)};
    if (!corner.needs_clipping) {
      constexpr float kSnapping = 1.0F / 128;  // A rasteriser may move a corner by up to this.
      corner.screen = lens_.to_screen(view);
      const glm::vec2 place = glm::vec2(corner.screen) * samples_ + 1024.5F;
      corner.fewest_before = place - kSnapping;
      corner.max_before = place + kSnapping;
    }
    if (part_.colouring == Colouring::Heights) {
      const double share = relief_ > 0 ? (world[geo::axis_of(lens_.camera().up)] - lowest_) / relief_ : 0.5;
      corner.colour = ramp(Colouring::Heights, static_cast<float>(share));
    }
    return corner;
  }

  [[nodiscard]] std::array<Rgba, 3> colours_of(const Three& t) const {
    vec3 normal = glm::cross(t[1]->view - t[0]->view, t[2]->view - t[0]->view);
    const float facing = lens_.is_parallel() ? normal.z : glm::dot(normal, t[0]->view);
    normal *= (facing > 0 ? -1.0F : 1.0F) / std::max(glm::length(normal), 1e-19F);
    const float level = std::min(std::abs(glm::dot(normal, up_)), 1.0F);
    const float light =
        0.62F + 0.36F * std::clamp(glm::dot(normal, light_), -1.0F, 1.0F) + 0.14F * level * level * level;
    vec3 by_slope(0);
    if (part_.colouring == Colouring::Slopes) {
      const float slope = std::acos(level);
      by_slope = slope > part_.steepest + 1e-4F ? channels(kTooSteep)
                                                : ramp(Colouring::Slopes, slope / part_.steepest);
    }
    std::array<Rgba, 3> colours;
    for (std::size_t i = 0; i < 3; ++i) {
      vec3 colour = light * (part_.colouring == Colouring::Slopes ? by_slope : t[i]->colour);
      // From the ground, haze tells far hills from near ones.
      if (lens_.camera().is_wide)
        colour = glm::mix(colour, canvas_, 0.6F - 36 / (60 + std::max(t[i]->view.z, 0.0F)));
      colours[i] = packed(colour, part_.is_faint ? 70 : 255);
    }
    return colours;
  }

  void add(const Three& t, bool is_true) {
    if ((t[0]->sides_beyond & t[1]->sides_beyond & t[2]->sides_beyond) != 0) return;
    if (t[0]->needs_clipping || t[1]->needs_clipping || t[2]->needs_clipping) {
      add_clipped(t, is_true);
      return;
    }
    for (int axis = 0; axis < 2; ++axis) {
      if (std::min({t[0]->fewest_before[axis], t[1]->fewest_before[axis], t[2]->fewest_before[axis]}) ==
          std::max({t[0]->max_before[axis], t[1]->max_before[axis], t[2]->max_before[axis]}))
        return;
    }
    const std::array<Rgba, 3> colours = colours_of(t);
    const vec3 u = t[1]->screen - t[0]->screen;
    const vec3 v = t[2]->screen - t[0]->screen;
    const float size = std::abs(u.x * v.y - u.y * v.x) / min_wired_;
    const auto wire = static_cast<std::uint8_t>(is_true && size > 1 ? 255 * (1 - 1 / std::sqrt(size)) : 0);
    facets_.push_back({{{{t[0]->screen, colours[0]}, {t[1]->screen, colours[1]}, {t[2]->screen, colours[2]}}},
                       true,
                       {},
                       {wire, wire, wire}});
  }

  void add_clipped(const Three& t, bool is_true) {
    const std::array<Rgba, 3> colours = colours_of(t);
    const auto at = [&](std::size_t i) { return WorldVertex{to_glm(*t[i]->world), colours[i]}; };
    const std::size_t first = facets_.size();
    clip_triangle(lens_, {at(0), at(1), at(2)}, {{}, true, {}}, facets_);
    // What is left comes as a fan, whose spokes are not edges.
    for (std::size_t i = first; is_true && i < facets_.size(); ++i) {
      const auto wire = [](bool is_edge) { return static_cast<std::uint8_t>(is_edge ? 230 : 0); };
      facets_[i].wires = {wire(i == first), wire(true), wire(i + 1 == facets_.size())};
    }
  }

  const MeshPart& part_;
  Lens lens_;
  std::vector<Facet>& facets_;
  float samples_;
  float min_wired_;  ///< Twice the area of the least triangle that shows its edges.
  vec3 light_;       ///< In the view's axes, as is the next.
  vec3 up_;
  vec3 canvas_;
  vec3 plain_;
  double lowest_;
  double relief_;
  std::vector<Corner> corners_;
};

}  // namespace

void add_facets(const Chunk& chunk, const MeshPart& part, const BackdropView& view, int samples,
                std::vector<Facet>& facets) {
  Projector(part, view, samples, facets).add(chunk);
}

Rgba ramp_colour(Colouring colouring, double share) {
  return packed(ramp(colouring, static_cast<float>(share)), 255);
}

Hue hue_of(Fault::Kind kind) {
  constexpr std::array<Hue, Fault::kKinds> kHues{Hue::Red,  Hue::Purple, Hue::Orange,
                                                 Hue::Gold, Hue::Pink,   Hue::Blue};
  return kHues[static_cast<std::size_t>(kind)];
}

}  // namespace plumb
