#include "mesh/read/gltf/extensions.h"

#include <algorithm>
#include <array>

#include "mesh/read/refuse.h"

namespace plumb {
namespace {

bool is_applied(std::string_view name) {
  return name == kDracoExtension || name == kInstancingExtension || name == kVisibilityExtension ||
         name == "KHR_mesh_quantization";
}

/// Those of looks, lights, sound, motion and metadata. MSFT_lod adds only coarser copies.
bool leaves_geometry_alone(std::string_view name) {
  constexpr std::array kStarts{"KHR_materials_",
                               "EXT_materials_",
                               "ADOBE_materials_",
                               "KHR_texture_",
                               "EXT_texture_",
                               "MSFT_texture_",
                               "MSFT_packing_",
                               "KHR_technique",
                               "KHR_blend",
                               "KHR_lights",
                               "EXT_lights_",
                               "KHR_audio",
                               "MSFT_audio_",
                               "KHR_animation_pointer",
                               "KHR_interactivity",
                               "KHR_node_hoverability",
                               "KHR_node_selectability",
                               "KHR_physics_rigid_bodies",
                               "KHR_implicit_shapes",
                               "KHR_xmp",
                               "EXT_mesh_features",
                               "EXT_instance_features",
                               "EXT_structural_metadata",
                               "EXT_mesh_manifold",
                               "CESIUM_primitive_outline",
                               "MSFT_lod"};
  return name.find("displacement") == std::string_view::npos &&
         std::ranges::any_of(kStarts, [&](const char* start) { return name.starts_with(start); });
}

bool is_meshopt(std::string_view name) {
  return name == "EXT_meshopt_compression" || name == "KHR_meshopt_compression";
}

[[noreturn]] void refuse_extension(std::string_view name) {
  refuse("it needs the extension {}, which cannot be read; export it without that", name.substr(0, 100));
}

}  // namespace

void require_extension(std::string_view name) {
  if (is_meshopt(name)) refuse("it is compressed with {}; export it without that", name);
  if (!is_applied(name) && !leaves_geometry_alone(name)) refuse_extension(name);
}

bool may_ignore_extension(std::string_view name) {
  // These two move every vertex. Optional meshopt compression comes with an uncompressed copy.
  if (name == "CESIUM_RTC" || name == "WEB3D_quantized_attributes") refuse_extension(name);
  return is_meshopt(name) || leaves_geometry_alone(name);
}

}  // namespace plumb
