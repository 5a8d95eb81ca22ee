#pragma once

#include <string_view>

// What each extension of glTF means for the geometry.

namespace plumb {

inline constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";
inline constexpr const char* kInstancingExtension = "EXT_mesh_gpu_instancing";
inline constexpr const char* kVisibilityExtension = "KHR_node_visibility";

/// For one that the file requires. Throws std::runtime_error naming it, unless it is applied or leaves the
/// geometry alone.
void require_extension(std::string_view name);

/// For an optional one: whether it is known that the geometry is right without it. Throws std::runtime_error
/// naming it if the geometry is known to be wrong without it.
bool may_ignore_extension(std::string_view name);

}  // namespace plumb
