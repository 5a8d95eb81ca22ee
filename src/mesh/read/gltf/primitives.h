#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "mesh/read/gltf/accessors.h"
#include "mesh/read/gltf/draco.h"
#include "mesh/read/gltf/nodes.h"
#include "mesh/soup.h"

// Primitives, by section 3.7 of the glTF 2.0 specification. The constructor and methods throw Cancelled or
// std::runtime_error.

namespace plumb {

class Progress;

struct PrimitiveSize {
  std::size_t vertices = 0;
  std::size_t corners = 0;
  std::size_t triangles = 0;
};

/// From its accessors, with nothing decoded. Requires that it has positions.
PrimitiveSize size_of_primitive(const tinygltf::Primitive& primitive, const GltfAccessors& accessors);

class GltfPrimitive {
 public:
  /// Requires that it has positions.
  GltfPrimitive(const tinygltf::Primitive& primitive, const GltfAccessors& accessors, GltfBuffers& buffers);

  /// In its own space, with each morph target at its weight.
  [[nodiscard]] Soup morphed(std::span<const double> weights, Progress& progress) const;

  [[nodiscard]] bool has_joints() const { return primitive_.attributes.contains("JOINTS_0"); }
  /// Moves what morphed() gave into the scene. Returns false if a vertex has no weights, and so stays where
  /// it is.
  bool apply_skin(std::span<const AffineTransform> joint_matrices, Soup& soup) const;

 private:
  [[nodiscard]] LargeVector<double> attribute(const std::string& name, int type) const;
  [[nodiscard]] LargeVector<Corners> triangles() const;

  const tinygltf::Primitive& primitive_;
  const GltfAccessors& accessors_;
  PrimitiveSize size_;
  std::unique_ptr<DracoPrimitive> draco_;
};

}  // namespace plumb
