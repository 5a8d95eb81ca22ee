#pragma once

#include <string>
#include <string_view>

#include "figure/picture.h"

namespace plumb {

/// One `<svg>` element, which is a whole file as it stands. It has no prolog, ids, classes or style sheet, so
/// any number of them can be put in a page of HTML. A title is what a screen reader says for it. Throws
/// TooIntricate.
std::string svg_of(const Picture& picture, Fonts& fonts, std::string_view title = {});

}  // namespace plumb
