#pragma once

#include <memory>
#include <string_view>

#include "mesh/read/gltf/document.h"
#include "mesh/soup.h"

namespace draco {
class Mesh;
}

namespace plumb {

/// A primitive that KHR_draco_mesh_compression holds. The constructor and methods throw std::runtime_error.
class DracoPrimitive {
 public:
  explicit DracoPrimitive(std::string_view bytes);
  ~DracoPrimitive();
  DracoPrimitive(const DracoPrimitive&) = delete;
  DracoPrimitive& operator=(const DracoPrimitive&) = delete;

  [[nodiscard]] std::size_t vertices() const;
  [[nodiscard]] std::size_t triangles() const;
  /// Three for each triangle.
  [[nodiscard]] LargeVector<std::uint32_t> indices() const;
  /// Of the attribute with that id, which the accessor describes: `width` for each vertex.
  [[nodiscard]] LargeVector<double> numbers(int id, const tinygltf::Accessor& accessor,
                                            std::size_t width) const;

 private:
  std::unique_ptr<draco::Mesh> mesh_;
};

}  // namespace plumb
