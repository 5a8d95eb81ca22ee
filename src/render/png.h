#pragma once

#include <string>

#include "render/renderer.h"

namespace plumb {

/// The bytes of a PNG file, compressed band by band as the picture is drawn. Throws std::runtime_error.
std::string png_of(const Picture& picture, Renderer& renderer);

}  // namespace plumb
