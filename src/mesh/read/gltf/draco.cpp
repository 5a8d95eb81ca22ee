#include "mesh/read/gltf/draco.h"

#include <draco/compression/decode.h>

#include "mesh/read/gltf/accessors.h"

namespace plumb {

DracoPrimitive::DracoPrimitive(std::string_view bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) refuse("a primitive cannot be decoded: {}", decoded.status().error_msg_string());
  mesh_ = std::move(decoded).value();
}

DracoPrimitive::~DracoPrimitive() = default;

std::size_t DracoPrimitive::vertices() const { return mesh_->num_points(); }

std::size_t DracoPrimitive::triangles() const { return mesh_->num_faces(); }

LargeVector<std::uint32_t> DracoPrimitive::indices() const {
  LargeVector<std::uint32_t> all;
  all.reserve(3 * triangles());
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) all.push_back(corner.value());
  }
  return all;
}

LargeVector<double> DracoPrimitive::numbers(int id, const tinygltf::Accessor& accessor,
                                            std::size_t width) const {
  const auto refuse_attribute = [id] {
    refuse("a compressed primitive's attribute {} is missing or damaged", id);
  };
  const std::int32_t place = mesh_->GetAttributeIdByUniqueId(id);
  if (place < 0) refuse_attribute();
  draco::PointAttribute& attribute = *mesh_->attribute(place);
  if (attribute.num_components() != width) refuse_attribute();
  attribute.set_normalized(false);  // It is the accessor that says so.
  const bool is_integer = draco::IsDataTypeIntegral(attribute.data_type());
  LargeVector<double> all(vertices() * width);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    const draco::AttributeValueIndex value = attribute.mapped_index(point);
    if (value.value() >= attribute.size() || !attribute.ConvertValue(value, &all[point.value() * width]))
      refuse_attribute();
  }
  if (is_integer) {
    for (double& number : all) number = normalised(number, accessor);
  }
  return all;
}

}  // namespace plumb
