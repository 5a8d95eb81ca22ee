#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "mesh/read/gltf/accessors.h"
#include "mesh/read/gltf/document.h"
#include "mesh/soup.h"

// Where a glTF file's meshes stand, by sections 3.5 and 3.7.3 of the specification. It is all worked in
// double.

namespace plumb {

struct AffineTransform {
  std::array<Double3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Double3 origin;

  [[nodiscard]] Double3 turned(const Double3& v) const {
    return v.x * axes[0] + v.y * axes[1] + v.z * axes[2];
  }
  [[nodiscard]] Double3 moved(const Double3& p) const { return origin + turned(p); }
  [[nodiscard]] AffineTransform after(const AffineTransform& inner) const {
    return {{turned(inner.axes[0]), turned(inner.axes[1]), turned(inner.axes[2])}, moved(inner.origin)};
  }
  [[nodiscard]] bool is_mirror() const { return triple(axes[0], axes[1], axes[2]) < 0; }
};

/// The constructor and methods throw Cancelled or std::runtime_error.
class GltfNodes {
 public:
  GltfNodes(const tinygltf::Model& model, const GltfAccessors& accessors);

  /// The nodes of the default scene that have a mesh and are not hidden, depth first.
  [[nodiscard]] const std::vector<int>& shown() const { return shown_; }
  /// How many copies of its mesh a node shows: 1, unless it has GPU instances.
  [[nodiscard]] std::size_t copies(int node) const;
  /// Of each copy, into the scene.
  [[nodiscard]] std::vector<AffineTransform> transforms(int node) const;
  /// For each joint of a skin, from where a vertex was bound to where it stands in the scene.
  [[nodiscard]] std::vector<AffineTransform> joint_matrices(int skin) const;

 private:
  void descend(const std::vector<int>& roots, bool is_in_scene);
  [[nodiscard]] const AffineTransform& global(int node) const;

  const tinygltf::Model& model_;
  const GltfAccessors& accessors_;
  std::vector<std::optional<AffineTransform>> globals_;
  std::vector<int> shown_;
};

}  // namespace plumb
