#pragma once

#include <tiny_gltf.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mesh/read/refuse.h"

namespace plumb {

/// A primitive's indices are the attribute of this name, since tinygltf refuses indices with no buffer view.
inline constexpr const char* kIndicesAttribute = "indices";

/// The parts of a .gltf or .glb file that decide its geometry.
struct GltfDocument {
  /// Its numbers are not negative, unless they are absent, but no index or offset has been checked.
  tinygltf::Model model;
  std::vector<std::size_t> byte_strides;                ///< Of each buffer view; 0 if it has none.
  std::vector<std::optional<std::string>> buffer_uris;  ///< The model has no buffers: GltfBuffers reads them.
  std::optional<std::string_view> binary_chunk;         ///< Within the file's bytes.
  std::string unknown_extension;  ///< An optional one that might change the geometry, or else empty.
};

/// Throws std::runtime_error, which names an extension that the file cannot be read without.
GltfDocument parse_gltf(std::string_view bytes);

/// Throws std::runtime_error, naming the array, if it has no such item.
template <class Item>
const Item& item_of(const std::vector<Item>& items, int index, const char* array) {
  if (index < 0 || index >= std::ssize(items))
    refuse("the index {} into its {} is out of range", index, array);
  return items[static_cast<std::size_t>(index)];
}

}  // namespace plumb
