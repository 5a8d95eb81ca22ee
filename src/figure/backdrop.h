#pragma once

#include <cstdint>
#include <vector>

#include "figure/camera.h"
#include "figure/figure.h"
#include "figure/picture.h"

namespace plumb {

enum class Detail : std::uint8_t {
  Quick,  ///< For a camera in motion.
  Full,
};

/// All that a backdrop depends on, apart from its detail.
struct BackdropView {
  std::vector<MeshPart> meshes;
  Camera camera;
  dvec2 size{0};
  const Palette* palette = nullptr;
  float scale = 1;

  friend bool operator==(const BackdropView&, const BackdropView&) = default;
};

/// Null if there are no meshes.
std::shared_ptr<const Backdrop> backdrop_of(const BackdropView& view, Detail detail);

}  // namespace plumb
