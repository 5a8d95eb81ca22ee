#pragma once

#include <string>

#include "mesh/soup.h"

namespace plumb {

/// A PLY file that reads back as the same numbers: in decimal if they stand for decimals, else in binary.
std::string ply_bytes(const Soup& soup);

}  // namespace plumb
