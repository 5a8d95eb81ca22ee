#pragma once

#include <string_view>

#include "mesh/read/mesh_file.h"

// One reader for each format. Each throws Cancelled, or std::runtime_error naming the cause.

namespace plumb {

Soup read_obj(std::string_view text, Progress& progress);
Soup read_off(std::string_view text, Progress& progress);
Soup read_ply(std::string_view bytes, Progress& progress);
Soup read_text_stl(std::string_view text, Progress& progress);
Soup read_binary_stl(std::string_view bytes, Progress& progress);
Soup read_gltf(std::string_view bytes, const std::filesystem::path& folder, Progress& progress);
Soup read_height_map(std::string_view bytes, const MeshOptions& options, Progress& progress);

/// Whether its length is just what its count of triangles needs.
bool fits_binary_stl(std::string_view bytes);

/// Refuses anything but a regular file within the limit, since reading a pipe or device might never end.
std::string read_mesh_bytes(const std::filesystem::path& path, Progress& progress);

}  // namespace plumb
