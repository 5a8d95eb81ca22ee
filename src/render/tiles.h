#pragma once

#include "figure/picture.h"
#include "render/masks.h"

namespace plumb {

/// What the picture has in that rectangle, as a picture of its own. Captions keep only the characters that
/// reach it, since at a large size few fit in the glyph atlas.
Picture tile_of(const Picture& picture, const PixelRect& tile, Fonts& fonts);

}  // namespace plumb
