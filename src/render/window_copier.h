#pragma once

#include <optional>
#include <span>

#include "render/masks.h"
#include "render/shader_program.h"
#include "render/target.h"

namespace plumb {

/// Copies targets to the window. A desktop blits them, which Mesa's software renderer does a row at a time. A
/// page draws them as quads, which SwiftShader does in under half the time of a blit.
class WindowCopier {
 public:
  WindowCopier();

  /// The target lies at `place` in a window that covers `surface`. Leaves the window bound.
  void copy(const Target& from, const PixelRect& place, std::span<const PixelRect> parts,
            const PixelRect& surface) const;

 private:
  std::optional<ShaderProgram> quads_;  ///< Only in a page.
};

}  // namespace plumb
