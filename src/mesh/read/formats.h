#pragma once

#include <string_view>

#include "mesh/read/limits.h"
#include "mesh/read/mesh_file.h"

// One reader for each format. Each throws Cancelled, NoRoom, or std::runtime_error naming the cause.

namespace plumb {

Task<Soup> read_obj(std::string_view text, const MeshLimits& limits, Progress& progress);
Task<Soup> read_off(std::string_view text, const MeshLimits& limits, Progress& progress);
Task<Soup> read_ply(std::string_view bytes, const MeshLimits& limits, Progress& progress);
Task<Soup> read_text_stl(std::string_view text, const MeshLimits& limits, Progress& progress);
Task<Soup> read_binary_stl(std::string_view bytes, const MeshLimits& limits, Progress& progress);
Task<Soup> read_gltf(std::string_view bytes, const std::string& folder, const MeshLimits& limits,
                     Progress& progress);
Task<Soup> read_height_map(std::string_view bytes, const MeshOptions& options, Progress& progress);

/// Whether its length is just what its count of triangles needs.
bool fits_binary_stl(std::string_view bytes);
/// Whether it starts with the word `solid`, as text STL does and many binary files do too.
bool starts_as_text_stl(std::string_view bytes);
bool is_text_stl(std::string_view bytes);

}  // namespace plumb
