#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>

#include "figure/compose.h"
#include "system/platform.h"

// A figure as a file, for both `render` and the window.

namespace plumb {

class Renderer;

enum class FigureFormat : std::uint8_t { Png, Svg, Tikz };

inline constexpr int kMinFigureSide = 16;
inline constexpr int kMaxFigureSide = kIsBrowser ? 8192 : 32768;

/// From "1280x720". Throws std::runtime_error.
std::pair<int, int> parse_size(const std::string& text, int max = kMaxFigureSide);

/// By the extension, in any case. Throws std::runtime_error for another.
FigureFormat figure_format(const std::string& path);

/// Draws the figures and their meshes, whatever backdrop `how` has, and returns the bytes of a file of that
/// name. `renderer` is called only for a PNG, and what it gives must use the same fonts. That may empty their
/// atlas, so a window should draw another frame. Throws std::runtime_error with a message for people.
std::string figure_bytes(std::initializer_list<const Figure*> figures, const Camera& camera, dvec2 size,
                         Presentation how, Fonts& fonts, const std::function<Renderer&()>& renderer,
                         const std::string& path);

}  // namespace plumb
