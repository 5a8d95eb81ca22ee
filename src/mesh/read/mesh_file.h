#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mesh/scene_budget.h"
#include "mesh/soup.h"
#include "system/platform.h"
#include "system/task.h"

namespace plumb {

class Progress;

inline constexpr std::size_t kMaxMeshBytes = std::size_t{kIsBrowser ? 256 : 2048} << 20U;

enum class MeshFormat : std::uint8_t { Obj, Stl, Ply, Off, Gltf, Png };

/// By its ending, in either case.
std::optional<MeshFormat> mesh_format_of(const std::string& path);

/// The same, or as a well-known kind of model that cannot be read, which is then refused as one.
bool is_named_as_mesh(const std::string& path);

struct MeshOptions {
  geo::Up scene_up = geo::Up::Z;
  std::optional<geo::Up> file_up;  ///< If it is given, the mesh is turned so that this axis points up.
  double cell_size = 1;            ///< Of a height map, as is the next.
  std::optional<double> white;     ///< The height of white: an eighth of the longer side, unless it is given.
  std::size_t room = kMaxSceneTriangles;  ///< That its scene has left.
};

/// Welded, and whole. Each throws Cancelled, NoRoom, or std::runtime_error naming the cause but not the file.
Task<Soup> read_mesh_file(const std::string& path, const MeshOptions& options, Progress& progress);
/// `folder` is where a glTF file's buffers are.
Task<Soup> parse_mesh(std::string_view bytes, MeshFormat format, const std::string& folder,
                      const MeshOptions& options, Progress& progress);

}  // namespace plumb
