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
double tint_for(const MeshPart& part, const BackdropView& view) {
  if (part.is_faint) return 1;
  if (view.camera.meshes.is_see_through) return 0.8;
  return view.palette->canvas.g < 128 ? 0.62 : 0.4;
}

class Projector {
 public:
  Projector(const MeshPart& part, const BackdropView& view, int samples, std::vector<Facet>& facets,
            std::vector<Stroke>& cut_edges)
      : part_(part),
        lens_(view.camera, view.size),
        shown_(view.camera.meshes),
        facets_(facets),
        cut_edges_(cut_edges),
        cut_colour_((*view.palette)[Hue::Ink]),
        scale_(view.scale),
        eye_(lens_.sight({0, 0}).origin),
        samples_(static_cast<float>(samples)),
        min_wired_(50 * view.scale * view.scale),
        light_(turned(light_for(lens_))),
        up_(turned(up_vector(view.camera.up))),
        canvas_(channels(view.palette->canvas)),
        plain_(channels(mix(view.palette->canvas, (*view.palette)[part.ink.hue], tint_for(part, view)))),
        lowest_(part.mesh->bounds().min[geo::axis_of(view.camera.up)]),
        relief_(part.mesh->bounds().max[geo::axis_of(view.camera.up)] - lowest_) {}

  void add(const Chunk& chunk) {
    corners_.reserve(chunk.vertices.size());
    for (const std::uint32_t vertex : chunk.vertices)
      corners_.push_back(corner_at(part_.mesh->soup().vertices[vertex]));
    const bool is_plain = shown_ == MeshView();
    for (const auto& [a, b, c] : chunk.triangles) {
      const Three t{&corners_[a], &corners_[b], &corners_[c]};
      if ((t[0]->sides_beyond & t[1]->sides_beyond & t[2]->sides_beyond) != 0) continue;
      if (is_plain) {
        add(t, chunk.finer == 0);
        continue;
      }
      const std::size_t first = facets_.size();
      add_what_shows(t, chunk.finer == 0);
      if (shown_.back_faces == BackFaces::Coloured && is_seen_from_behind(t)) deepen_from(first);
    }
  }

 private:
  struct Corner {
    const Double3* world;
    vec3 view;
    vec3 screen;  ///< Means nothing if it needs clipping.
    vec3 colour;
    glm::ivec2 min_before;  ///< Rows and columns of samples, from some way off the picture.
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
      corner.min_before = place - kSnapping;
      corner.max_before = place + kSnapping;
    }
    if (part_.colouring == Colouring::Heights) {
      const double share = relief_ > 0 ? (world[geo::axis_of(lens_.camera().up)] - lowest_) / relief_ : 0.5;
      corner.colour = ramp(Colouring::Heights, static_cast<float>(share));
    }
    return corner;
  }

  /// In the scene's own space, where a mirrored picture makes no difference.
  [[nodiscard]] bool is_seen_from_behind(const Three& t) const {
    const Double3& a = *t[0]->world;
    const dvec3 sight = lens_.is_parallel() ? lens_.forward() : to_glm(a) - eye_;
    return glm::dot(to_glm(cross(*t[1]->world - a, *t[2]->world - a)), sight) > 0;
  }

  [[nodiscard]] std::array<Rgba, 3> colours_of(const Three& t) const {
    vec3 normal = glm::cross(t[1]->view - t[0]->view, t[2]->view - t[0]->view);
    const float facing = lens_.is_parallel() ? normal.z : glm::dot(normal, t[0]->view);
    normal *= (facing > 0 ? -1.0F : 1.0F) / std::max(glm::length(normal), 1e-19F);
    const float level = std::min(std::abs(glm::dot(normal, up_)), 1.0F);
    const float light =
        0.62F + 0.36F * std::clamp(glm::dot(normal, light_), -1.0F, 1.0F) + 0.14F * level * level * level;
    std::optional<vec3> of_face;
    if (shown_.back_faces == BackFaces::Coloured) {
      of_face = channels(is_seen_from_behind(t) ? kBackFace : kFrontFace);
    } else if (part_.colouring == Colouring::Slopes) {
      const float slope = std::acos(level);
      of_face = slope > part_.steepest + 1e-4F ? channels(kTooSteep)
                                               : ramp(Colouring::Slopes, slope / part_.steepest);
    }
    std::uint8_t alpha = part_.is_faint ? 70 : 255;
    if (shown_.is_see_through) alpha = see_through_alpha(normal, t[0]->view);
    std::array<Rgba, 3> colours;
    for (std::size_t i = 0; i < 3; ++i) {
      vec3 colour = light * of_face.value_or(t[i]->colour);
      // From the ground, haze tells far hills from near ones.
      if (lens_.camera().is_wide)
        colour = glm::mix(colour, canvas_, 0.6F - 36 / (60 + std::max(t[i]->view.z, 0.0F)));
      colours[i] = packed(colour, alpha);
    }
    return colours;
  }

  /// Like glass, a surface is clearest face on, so that its outline stands out.
  [[nodiscard]] std::uint8_t see_through_alpha(const vec3& normal, const vec3& at) const {
    constexpr float kFaceOn = 44;
    constexpr float kEdgeOn = 110;
    const float cosine =
        lens_.is_parallel() ? normal.z : glm::dot(normal, at) / std::max(glm::length(at), 1e-19F);
    const float slant = 1 - std::min(std::abs(cosine), 1.0F);
    return static_cast<std::uint8_t>(std::lerp(kFaceOn, kEdgeOn, slant * slant));
  }

  [[nodiscard]] static bool needs_clipping(const Three& t) {
    return t[0]->needs_clipping || t[1]->needs_clipping || t[2]->needs_clipping;
  }

  /// How strongly the edges of one of the mesh's own triangles are drawn.
  [[nodiscard]] std::uint8_t wire_of(const Three& t) const {
    if (needs_clipping(t)) return 230;
    const vec3 u = t[1]->screen - t[0]->screen;
    const vec3 v = t[2]->screen - t[0]->screen;
    const float size = std::abs(u.x * v.y - u.y * v.x) / min_wired_;
    return static_cast<std::uint8_t>(size > 1 ? 255 * (1 - 1 / std::sqrt(size)) : 0);
  }

  [[nodiscard]] std::array<WorldVertex, 3> in_world(const Three& t) const {
    const std::array<Rgba, 3> colours = colours_of(t);
    const auto at = [&](std::size_t i) { return WorldVertex{to_glm(*t[i]->world), colours[i]}; };
    return {at(0), at(1), at(2)};
  }

  void add(const Three& t, bool is_true) {
    if (needs_clipping(t)) {
      add_polygon(in_world(t), is_true ? wire_of(t) : 0);
      return;
    }
    for (int axis = 0; axis < 2; ++axis) {
      if (std::min({t[0]->min_before[axis], t[1]->min_before[axis], t[2]->min_before[axis]}) ==
          std::max({t[0]->max_before[axis], t[1]->max_before[axis], t[2]->max_before[axis]}))
        return;
    }
    const std::array<Rgba, 3> colours = colours_of(t);
    const std::uint8_t wire = is_true ? wire_of(t) : 0;
    facets_.push_back({{{{t[0]->screen, colours[0]}, {t[1]->screen, colours[1]}, {t[2]->screen, colours[2]}}},
                       true,
                       {},
                       {wire, wire, wire}});
  }

  void add_polygon(std::span<const WorldVertex> corners, std::uint8_t wire) {
    const std::size_t first = facets_.size();
    clip_polygon(lens_, corners, {{}, true, {}}, facets_);
    // What is left comes as a fan, whose spokes are not edges.
    for (std::size_t i = first; i < facets_.size(); ++i) {
      const auto if_edge = [&](bool is_edge) { return is_edge ? wire : std::uint8_t{0}; };
      facets_[i].wires = {if_edge(i == first), wire, if_edge(i + 1 == facets_.size())};
    }
  }

  /// By a fraction of a pixel's worth, so that a two-sided wall shows its front.
  void deepen_from(std::size_t first) {
    for (Facet& facet : std::span(facets_).subspan(first)) {
      for (PictureVertex& corner : facet.corners)
        corner.at.z =
            std::min(corner.at.z + (lens_.is_parallel() ? 1e-5F : 4e-4F * (1 - corner.at.z)), 0.999999F);
    }
  }

  void add_what_shows(const Three& t, bool is_true) {
    const auto removed =
        std::ranges::count_if(t, [&](const Corner* c) { return shown_.cuts_away(*c->world); });
    if (removed == 3) return;
    const bool is_culled = shown_.back_faces == BackFaces::Hidden && is_seen_from_behind(t);
    if (removed == 0 || !shown_.cutaway) {
      if (!is_culled) add(t, is_true);
      return;
    }
    const CutTriangle left = cut_triangle(*shown_.cutaway, in_world(t));
    if (!is_culled) add_polygon(std::span(left.corners).first(left.count), is_true ? wire_of(t) : 0);
    // A wall that is culled still belongs in the plan.
    const auto ends = clip_line(lens_, {left.corners[0].at, cut_colour_},
                                {left.corners[left.count - 1].at, cut_colour_}, kMarkLift * scale_);
    if (ends) cut_edges_.push_back({*ends, 1.8F * scale_, 0, 0, true, {}});
  }

  const MeshPart& part_;
  Lens lens_;
  MeshView shown_;
  std::vector<Facet>& facets_;
  std::vector<Stroke>& cut_edges_;
  Rgba cut_colour_;
  float scale_;
  dvec3 eye_;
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
                std::vector<Facet>& facets, std::vector<Stroke>& cut_edges) {
  Projector(part, view, samples, facets, cut_edges).add(chunk);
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
