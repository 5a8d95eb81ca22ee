#pragma once

#include <string>

#include "render/renderer.h"

namespace plumb {

/// The bytes of a PNG file. Throws std::runtime_error.
std::string encode_png(const Image& image);

}  // namespace plumb
