#include "mesh/read/gltf/primitives.h"

#include <fmt/format.h>

#include <numeric>

#include "mesh/read/gltf/extensions.h"
#include "system/work.h"

namespace plumb {
namespace {

const tinygltf::Value* compression_of(const tinygltf::Primitive& primitive) {
  const auto found = primitive.extensions.find(kDracoExtension);
  return found == primitive.extensions.end() ? nullptr : &found->second;
}

/// An accessor with neither a buffer view nor sparse values leaves its data to an extension.
void require_data(const tinygltf::Accessor& accessor, std::string_view name) {
  if (accessor.bufferView < 0 && !accessor.sparse.isSparse)
    refuse("a primitive has no data for its {}", name);
}

}  // namespace

PrimitiveSize size_of_primitive(const tinygltf::Primitive& primitive, const GltfAccessors& accessors) {
  const auto count = [&](const char* name) {
    const int accessor = primitive.attributes.at(name);
    return compression_of(primitive) != nullptr ? accessors.at(accessor).count : accessors.count(accessor);
  };
  PrimitiveSize size;
  size.vertices = count("POSITION");
  size.corners = primitive.attributes.contains(kIndicesAttribute) ? count(kIndicesAttribute) : size.vertices;
  if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
    refuse("a primitive has the unknown mode {}", primitive.mode);
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES || size.corners < 3) return size;
  if (primitive.mode == TINYGLTF_MODE_TRIANGLES && size.corners % 3 != 0)
    refuse("a primitive's {} corners do not make whole triangles", size.corners);
  size.triangles = primitive.mode == TINYGLTF_MODE_TRIANGLES ? size.corners / 3 : size.corners - 2;
  return size;
}

GltfPrimitive::GltfPrimitive(const tinygltf::Primitive& primitive, const GltfAccessors& accessors,
                             GltfBuffers& buffers)
    : primitive_(primitive), accessors_(accessors), size_(size_of_primitive(primitive, accessors)) {
  const tinygltf::Value* compression = compression_of(primitive);
  if (compression == nullptr) return;
  if (!compression->Has("bufferView") || !compression->Has("attributes"))
    refuse("a primitive has no data for its {}", kDracoExtension);
  draco_ = std::make_unique<DracoPrimitive>(buffers.view(compression->Get("bufferView").GetNumberAsInt()));
  if (primitive.mode == TINYGLTF_MODE_TRIANGLES && draco_->triangles() != size_.triangles)
    refuse("a compressed primitive claims {} triangles, but it holds {}", size_.triangles,
           draco_->triangles());
  size_.vertices = draco_->vertices();
}

LargeVector<double> GltfPrimitive::attribute(const std::string& name, int type) const {
  const auto found = primitive_.attributes.find(name);
  if (found == primitive_.attributes.end()) refuse("a primitive has no data for its {}", name);
  const tinygltf::Accessor& accessor = accessors_.at(found->second);
  if (const tinygltf::Value* compression = compression_of(primitive_)) {
    if (const tinygltf::Value& ids = compression->Get("attributes"); ids.Has(name))
      return draco_->numbers(ids.Get(name).GetNumberAsInt(), accessor,
                             tinygltf::GetNumComponentsInType(type));
  }
  if (name == "POSITION") require_data(accessor, name);
  return accessors_.numbers(found->second, type, size_.vertices);
}

LargeVector<Corners> GltfPrimitive::triangles() const {
  if (size_.triangles == 0) return {};
  LargeVector<std::uint32_t> v;
  if (draco_) {
    v = draco_->indices();
  } else if (const auto found = primitive_.attributes.find(kIndicesAttribute);
             found != primitive_.attributes.end()) {
    require_data(accessors_.at(found->second), kIndicesAttribute);
    v = accessors_.indices(found->second);
  } else {
    v.resize(size_.vertices);
    std::iota(v.begin(), v.end(), 0U);
  }
  if (std::ranges::any_of(v, [&](std::uint32_t index) { return index >= size_.vertices; }))
    refuse("a face has an index that is out of range: its primitive has {} vertices", size_.vertices);
  const int mode = draco_ ? TINYGLTF_MODE_TRIANGLES : primitive_.mode;
  LargeVector<Corners> all(draco_ ? draco_->triangles() : size_.triangles);
  for (std::size_t i = 0; i < all.size(); ++i) {
    switch (mode) {
      case TINYGLTF_MODE_TRIANGLES: all[i] = {v[3 * i], v[3 * i + 1], v[3 * i + 2]}; break;
      case TINYGLTF_MODE_TRIANGLE_STRIP: all[i] = {v[i + i % 2], v[i + 1 - i % 2], v[i + 2]}; break;
      default: all[i] = {v[0], v[i + 1], v[i + 2]};
    }
  }
  return all;
}

Soup GltfPrimitive::morphed(std::span<const double> weights, Progress& progress) const {
  Soup soup;
  soup.vertices.resize(size_.vertices);
  const auto add = [&](double weight, const LargeVector<double>& numbers) {
    for (std::size_t i = 0; i < size_.vertices; ++i)
      soup.vertices[i] =
          soup.vertices[i] + weight * Double3{numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
  };
  add(1, attribute("POSITION", TINYGLTF_TYPE_VEC3));
  for (std::size_t i = 0; i < weights.size() && !primitive_.targets.empty(); ++i) {
    if (weights[i] == 0) continue;
    if (weights.size() != primitive_.targets.size())
      refuse("a mesh has {} morph targets, but {} weights", primitive_.targets.size(), weights.size());
    progress.report(i, weights.size());
    if (const auto found = primitive_.targets[i].find("POSITION"); found != primitive_.targets[i].end())
      add(weights[i], accessors_.numbers(found->second, TINYGLTF_TYPE_VEC3, size_.vertices));
  }
  soup.triangles = triangles();
  return soup;
}

// Each vertex goes to the weighted mean of where its joints would take it. Stored weights sum to 1 only
// within their rounding, so the mean is taken of the shifts, which leaves a vertex exactly in place if no
// joint moves it.
bool GltfPrimitive::apply_skin(std::span<const AffineTransform> joint_matrices, Soup& soup) const {
  LargeVector<Double3> shifts(size_.vertices);
  LargeVector<double> totals(size_.vertices);
  double mirrored = 0;  // The weight of the joints that mirror, less that of the others.
  for (int set = 0; primitive_.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
    const LargeVector<double> joints = attribute(fmt::format("JOINTS_{}", set), TINYGLTF_TYPE_VEC4);
    const LargeVector<double> weights = attribute(fmt::format("WEIGHTS_{}", set), TINYGLTF_TYPE_VEC4);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i] == 0) continue;
      const bool is_joint = joints[i] >= 0 && joints[i] < static_cast<double>(joint_matrices.size());
      if (!is_joint) refuse("the index {} into its {} is out of range", joints[i], "joints");
      const AffineTransform& matrix = joint_matrices[static_cast<std::size_t>(joints[i])];
      const Double3& vertex = soup.vertices[i / 4];
      shifts[i / 4] = shifts[i / 4] + weights[i] * (matrix.moved(vertex) - vertex);
      totals[i / 4] += weights[i];
      mirrored += matrix.is_mirror() ? weights[i] : -weights[i];
    }
  }
  for (std::size_t i = 0; i < size_.vertices; ++i) {
    if (totals[i] != 0) soup.vertices[i] = soup.vertices[i] + shifts[i] / totals[i];
  }
  if (mirrored > 0) {
    for (Corners& corners : soup.triangles) std::swap(corners[1], corners[2]);
  }
  return std::ranges::find(totals, 0.0) == totals.end();
}

}  // namespace plumb
