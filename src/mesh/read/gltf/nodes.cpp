#include "mesh/read/gltf/nodes.h"

#include <cmath>
#include <span>

#include "mesh/read/gltf/extensions.h"

namespace plumb {
namespace {

using Numbers = std::span<const double>;

Double3 triple_at(Numbers numbers, std::size_t first) {
  return {numbers[first], numbers[first + 1], numbers[first + 2]};
}

/// From 16 numbers, column by column.
AffineTransform from_matrix(Numbers m) {
  constexpr double kRounding = 1e-4;
  if (!(std::abs(m[3]) + std::abs(m[7]) + std::abs(m[11]) + std::abs(m[15] - 1) <= kRounding))
    refuse("a matrix's last row is not 0, 0, 0, 1; glTF writes a matrix column by column");
  return {{triple_at(m, 0), triple_at(m, 4), triple_at(m, 8)}, triple_at(m, 12)};
}

/// Each is empty if it is absent. The quaternion need not have length 1.
AffineTransform from_parts(Numbers translation, Numbers rotation, Numbers scale) {
  AffineTransform transform;
  if (!translation.empty()) transform.origin = triple_at(translation, 0);
  for (std::size_t i = 0; i < 3; ++i) {
    Double3& axis = transform.axes[i];
    if (!scale.empty()) axis = scale[i] * axis;
    if (rotation.empty()) continue;
    const Double3 part = triple_at(rotation, 0);
    const double squared = dot(part, part) + rotation[3] * rotation[3];
    if (squared != 0) axis = axis + (2 / squared) * cross(part, cross(part, axis) + rotation[3] * axis);
  }
  return transform;
}

AffineTransform local_transform(const tinygltf::Node& node) {
  const auto checked = [](Numbers numbers, std::size_t size, const char* name) {
    if (!numbers.empty() && numbers.size() != size)
      refuse("a node's {} has {} numbers, and needs {}", name, numbers.size(), size);
    return numbers;
  };
  if (!node.matrix.empty()) return from_matrix(checked(node.matrix, 16, "matrix"));
  return from_parts(checked(node.translation, 3, "translation"), checked(node.rotation, 4, "rotation"),
                    checked(node.scale, 3, "scale"));
}

bool hides_itself(const tinygltf::Node& node) {
  const auto found = node.extensions.find(kVisibilityExtension);
  return found != node.extensions.end() && found->second.Has("visible") &&
         !found->second.Get("visible").Get<bool>();
}

/// The accessor of each attribute of its GPU instances.
std::map<std::string, int> instance_attributes(const tinygltf::Node& node) {
  std::map<std::string, int> all;
  const auto found = node.extensions.find(kInstancingExtension);
  if (found == node.extensions.end() || !found->second.Has("attributes")) return all;
  const tinygltf::Value& attributes = found->second.Get("attributes");
  for (const std::string& name : attributes.Keys()) all[name] = attributes.Get(name).GetNumberAsInt();
  return all;
}

std::vector<int> nodes_with_no_parent(const tinygltf::Model& model) {
  std::vector<bool> is_child(model.nodes.size());
  for (const tinygltf::Node& node : model.nodes) {
    for (const int child : node.children) {
      if (child < std::ssize(is_child)) is_child[child] = true;
    }
  }
  std::vector<int> roots;
  for (int i = 0; i < std::ssize(is_child); ++i) {
    if (!is_child[i]) roots.push_back(i);
  }
  return roots;
}

[[noreturn]] void refuse_hierarchy() { refuse("a node has two parents, or is its own ancestor"); }

}  // namespace

GltfNodes::GltfNodes(const tinygltf::Model& model, const GltfAccessors& accessors)
    : model_(model), accessors_(accessors), globals_(model.nodes.size()) {
  const std::vector<int> roots = nodes_with_no_parent(model);
  if (model.scenes.empty()) {
    descend(roots, true);
    if (std::ranges::any_of(globals_, [](const auto& reached) { return !reached; })) refuse_hierarchy();
    return;
  }
  descend(item_of(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes, true);
  if (!model.skins.empty()) descend(roots, false);  // A skin's joints may be outside the scene.
}

void GltfNodes::descend(const std::vector<int>& roots, bool is_in_scene) {
  struct Visit {
    int node;
    AffineTransform outer;
    bool is_shown;
  };
  std::vector<Visit> waiting;
  const auto add = [&](const std::vector<int>& nodes, const AffineTransform& outer, bool is_shown) {
    for (std::size_t i = nodes.size(); i-- > 0;) waiting.push_back({nodes[i], outer, is_shown});
  };
  add(roots, {}, is_in_scene);
  while (!waiting.empty()) {
    const Visit visit = waiting.back();
    waiting.pop_back();
    const tinygltf::Node& node = item_of(model_.nodes, visit.node, "nodes");
    if (globals_[visit.node]) {
      if (is_in_scene) refuse_hierarchy();
      continue;
    }
    const bool is_shown = visit.is_shown && !hides_itself(node);
    if (is_shown && node.mesh >= 0) shown_.push_back(visit.node);
    add(node.children, globals_[visit.node].emplace(visit.outer.after(local_transform(node))), is_shown);
  }
}

const AffineTransform& GltfNodes::global(int node) const {
  const std::optional<AffineTransform>& transform = item_of(globals_, node, "nodes");
  if (!transform) refuse_hierarchy();
  return *transform;
}

std::size_t GltfNodes::copies(int node) const {
  std::size_t count = 1;
  for (const auto& [name, accessor] : instance_attributes(model_.nodes[node]))
    count = std::max(count, accessors_.count(accessor));
  return count;
}

std::vector<AffineTransform> GltfNodes::transforms(int node) const {
  const std::map<std::string, int> attributes = instance_attributes(model_.nodes[node]);
  if (attributes.empty()) return {global(node)};
  std::vector<AffineTransform> all(copies(node));
  const auto numbers = [&](const char* name, int type) {
    return attributes.contains(name) ? accessors_.numbers(attributes.at(name), type, all.size())
                                     : LargeVector<double>();
  };
  const LargeVector<double> translations = numbers("TRANSLATION", TINYGLTF_TYPE_VEC3);
  const LargeVector<double> rotations = numbers("ROTATION", TINYGLTF_TYPE_VEC4);
  const LargeVector<double> scales = numbers("SCALE", TINYGLTF_TYPE_VEC3);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto own = [&](Numbers of_all) {
      const std::size_t width = of_all.size() / all.size();
      return of_all.subspan(i * width, width);
    };
    all[i] = global(node).after(from_parts(own(translations), own(rotations), own(scales)));
  }
  return all;
}

std::vector<AffineTransform> GltfNodes::joint_matrices(int skin) const {
  const tinygltf::Skin& bound = item_of(model_.skins, skin, "skins");
  std::vector<AffineTransform> all;
  all.reserve(bound.joints.size());
  for (const int joint : bound.joints) all.push_back(global(joint));
  if (bound.inverseBindMatrices < 0) return all;
  const LargeVector<double> inverses =
      accessors_.numbers(bound.inverseBindMatrices, TINYGLTF_TYPE_MAT4, all.size());
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = all[i].after(from_matrix(Numbers(inverses).subspan(16 * i, 16)));
  return all;
}

}  // namespace plumb
