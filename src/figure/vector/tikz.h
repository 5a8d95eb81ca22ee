#pragma once

#include <string>

#include "figure/picture.h"

namespace plumb {

/// A LaTeX document of one page, the size of the picture at 96 pixels to the inch, or smaller if TeX cannot
/// measure that. Its first line names the engine. Throws TooIntricate, also if TeX would run out of memory.
std::string tikz_of(const Picture& picture, Fonts& fonts);

}  // namespace plumb
