#pragma once

#include <glm/mat3x3.hpp>
#include <memory>
#include <span>

#include "figure/body_model.h"
#include "figure/compose.h"

namespace plumb {

/// A model under an affine map. It is drawn opaque, and no finer than the view needs.
struct PosedBody {
  std::shared_ptr<const BodyModel> model;
  glm::dmat3 linear;
  dvec3 shift;
  std::uint32_t owner = 0;
  Hue hue = Hue::Grey;
};

void add_bodies(std::span<const PosedBody> bodies, const Lens& lens, const Presentation& how,
                Picture& picture);

/// The owner of the nearest body there.
std::optional<std::uint32_t> body_at(std::span<const PosedBody> bodies, const Lens& lens, dvec2 pixel);

}  // namespace plumb
