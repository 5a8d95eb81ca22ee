#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "mesh/soup.h"

// What the user is told about a file that was read all the same.

namespace plumb {

/// It follows any that the soup has already.
void add_note(Soup& soup, std::function<std::string()> note);

/// For faces of fewer than three corners. Adds nothing if there are none.
void note_short_faces(Soup& soup, std::uint64_t count);
void note_possible_cut(Soup& soup);

}  // namespace plumb
