#pragma once

#include <map>
#include <string>
#include <string_view>

#include "scene/scene.h"

// Adding a ready-made block of lines to someone's scene.

namespace plumb {

/// Each name that the block defines is changed to one that the scene does not use, and `$` with a key becomes
/// that key's text. Returns the new names by the old.
std::map<std::string, std::string> append_script(Scene& scene, std::string_view lines,
                                                 const std::map<char, std::string>& texts);

/// The working of a standing height `h`, for that point over a triangle `T` with corners `A`, `B` and `C` and
/// the normal `n`.
std::string standing_steps(Up up, std::string_view point);

}  // namespace plumb
