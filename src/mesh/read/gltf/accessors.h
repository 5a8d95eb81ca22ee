#pragma once

#include <cstddef>
#include <cstdint>

#include "mesh/read/gltf/buffers.h"
#include "mesh/read/gltf/document.h"
#include "system/memory.h"

// Accessors, by section 3.6.2 of the glTF 2.0 specification. Every method checks all that it reads against
// its buffer, and throws Cancelled or std::runtime_error.

namespace plumb {

class GltfAccessors {
 public:
  GltfAccessors(const GltfDocument& document, GltfBuffers& buffers)
      : document_(document), buffers_(buffers) {}

  [[nodiscard]] const tinygltf::Accessor& at(int index) const {
    return item_of(document_.model.accessors, index, "accessors");
  }
  /// How many items it has, which its buffer view holds if it has one. This sets nothing aside for them.
  [[nodiscard]] std::size_t count(int index) const;

  /// The components of its first `items` items, which it must have, each of that TINYGLTF_TYPE.
  [[nodiscard]] LargeVector<double> numbers(int index, int type, std::size_t items) const;
  [[nodiscard]] LargeVector<std::uint32_t> indices(int index) const;

 private:
  struct Items;

  [[nodiscard]] Items items_in(int view, std::size_t offset, std::size_t count, std::size_t size) const;
  template <class Component>
  LargeVector<Component> components(int index, int type, std::size_t items) const;

  const GltfDocument& document_;
  GltfBuffers& buffers_;
};

/// What a stored integer stands for, if the accessor is normalised.
double normalised(double stored, const tinygltf::Accessor& accessor);

}  // namespace plumb
