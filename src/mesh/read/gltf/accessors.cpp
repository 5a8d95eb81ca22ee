#include "mesh/read/gltf/accessors.h"

#include <limits>
#include <tuple>

#include "mesh/read/bytes.h"
#include "text/lookup.h"

namespace plumb {
namespace {

struct ComponentType {
  int code;
  std::size_t size;
  double max;
  double (*read)(const char*);
};

template <class Stored>
constexpr ComponentType component_type(int code) {
  return {code, sizeof(Stored), std::numeric_limits<Stored>::max(),
          [](const char* at) { return static_cast<double>(item_at<Stored>(at)); }};
}

const ComponentType& component_type_of(int code) {
  static constexpr std::array kTypes{component_type<std::int8_t>(TINYGLTF_COMPONENT_TYPE_BYTE),
                                     component_type<std::uint8_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE),
                                     component_type<std::int16_t>(TINYGLTF_COMPONENT_TYPE_SHORT),
                                     component_type<std::uint16_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT),
                                     component_type<std::uint32_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT),
                                     component_type<float>(TINYGLTF_COMPONENT_TYPE_FLOAT)};
  const auto* found = find_row(kTypes, code, &ComponentType::code);
  if (found == nullptr) refuse("an accessor has the unknown component type {}", code);
  return *found;
}

const ComponentType& index_type_of(int code) {
  if (code != TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE && code != TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT &&
      code != TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT)
    refuse("its indices are not unsigned integers");
  return component_type_of(code);
}

std::size_t components_in(int type) { return tinygltf::GetNumComponentsInType(type); }

}  // namespace

struct GltfAccessors::Items {
  const char* first;
  std::size_t stride;

  const char* operator[](std::size_t i) const { return first + i * stride; }
};

GltfAccessors::Items GltfAccessors::items_in(int view, std::size_t offset, std::size_t count,
                                             std::size_t size) const {
  const std::string_view bytes = buffers_.view(view);
  const std::size_t stride = std::max(document_.byte_strides[view], size);
  if (count == 0 || offset + std::uint64_t{count - 1} * stride + size > bytes.size())
    refuse("an accessor claims {} items, which is not what its {} bytes hold", count, bytes.size());
  return {&bytes[offset], stride};
}

std::size_t GltfAccessors::count(int index) const {
  const tinygltf::Accessor& accessor = at(index);
  if (accessor.bufferView >= 0) {
    std::ignore = items_in(accessor.bufferView, accessor.byteOffset, accessor.count,
                           components_in(accessor.type) * component_type_of(accessor.componentType).size);
  }
  return accessor.count;
}

template <class Component>
LargeVector<Component> GltfAccessors::components(int index, int type, std::size_t items) const {
  const tinygltf::Accessor& accessor = at(index);
  if (accessor.type != type) refuse("accessor {} has the wrong type for its use", index);
  if (count(index) < items)
    refuse("accessor {} has {} items, where {} are needed", index, accessor.count, items);
  const ComponentType& stored = component_type_of(accessor.componentType);
  const std::size_t width = components_in(type);
  LargeVector<Component> all(items * width);
  const auto copy = [&](const char* item, std::size_t place) {
    for (std::size_t i = 0; i < width; ++i)
      all[place * width + i] = static_cast<Component>(stored.read(item + i * stored.size));
  };
  if (accessor.bufferView >= 0) {
    const Items dense =
        items_in(accessor.bufferView, accessor.byteOffset, accessor.count, width * stored.size);
    for (std::size_t i = 0; i < items; ++i) copy(dense[i], i);
  }
  if (const auto& sparse = accessor.sparse; sparse.isSparse) {
    const ComponentType& place_type = index_type_of(sparse.indices.componentType);
    const Items places =
        items_in(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, place_type.size);
    const Items values =
        items_in(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, width * stored.size);
    for (int i = 0; i < sparse.count; ++i) {
      const auto place = static_cast<std::size_t>(place_type.read(places[i]));
      if (place >= accessor.count) refuse("a sparse accessor has the index {}, which is out of range", place);
      if (place < items) copy(values[i], place);
    }
  }
  return all;
}

LargeVector<double> GltfAccessors::numbers(int index, int type, std::size_t items) const {
  LargeVector<double> all = components<double>(index, type, items);
  if (const tinygltf::Accessor& accessor = at(index); accessor.normalized) {
    for (double& number : all) number = normalised(number, accessor);
  }
  return all;
}

LargeVector<std::uint32_t> GltfAccessors::indices(int index) const {
  index_type_of(at(index).componentType);
  return components<std::uint32_t>(index, TINYGLTF_TYPE_SCALAR, at(index).count);
}

double normalised(double stored, const tinygltf::Accessor& accessor) {
  if (!accessor.normalized || accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT) return stored;
  return std::max(stored / component_type_of(accessor.componentType).max, -1.0);
}

}  // namespace plumb
