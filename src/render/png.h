#pragma once

#include <string>
#include <string_view>

#include "render/renderer.h"

namespace plumb {

/// The bytes of a PNG file, compressed band by band as the picture is drawn. Throws std::runtime_error.
std::string png_of(const Picture& picture, Renderer& renderer);

/// Whether the file is encoded just as png_of() encodes one, which an editor's or a camera's is not.
bool is_own_png(std::string_view bytes);

}  // namespace plumb
