#include "mesh/read/gltf_primitives.h"

#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <map>
#include <nlohmann/json.hpp>

#include "mesh/read/bytes.h"
#include "mesh/read/faces.h"
#include "mesh/read/gltf_buffers.h"
#include "mesh/read/mesh_file.h"
#include "mesh/read/refuse.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kFloat = 5126;
constexpr const char* kDraco = "KHR_draco_mesh_compression";

std::size_t size_in(const Json& object, const char* key,
                    std::optional<std::size_t> otherwise = std::nullopt) {
  if (!object.contains(key) && otherwise) return *otherwise;
  const Json& value = object.at(key);
  if (!value.is_number() || value < 0 || value > 4e9) refuse("a {} is not a count", key);
  return value.get<std::size_t>();
}

std::size_t index_bytes(std::size_t type) {
  if (type != 5121 && type != 5123 && type != 5125) refuse("its indices are not unsigned integers");
  return std::size_t{1} << ((type - 5121) / 2);
}

/// One primitive as a GLB file of its own, with nothing but its positions and indices.
class Excerpt {
 public:
  using Buffers = std::function<std::string_view(const Json& index)>;

  Excerpt(const Json& document, const Json& primitive, const Buffers& buffers)
      : document_(document), buffers_(buffers) {
    const Json& positions = item_of(document, "accessors", primitive.at("attributes").at("POSITION"));
    if (size_in(positions, "componentType") != kFloat || positions.at("type") != "VEC3")
      refuse("its positions are quantised; export it without KHR_mesh_quantization");
    const Json draco = primitive.value("extensions", Json::object()).value(kDraco, Json());
    vertices = size_in(positions, "count");
    mode = size_in(primitive, "mode", 4);
    Json copy = {{"mode", mode},
                 {"attributes", {{"POSITION", add_accessor(positions, 12, !draco.is_null())}}}};
    corners = vertices;
    if (primitive.contains("indices")) {
      const Json& indices = item_of(document, "accessors", primitive["indices"]);
      corners = size_in(indices, "count");
      copy["indices"] =
          add_accessor(indices, index_bytes(size_in(indices, "componentType")), !draco.is_null());
    }
    if (!draco.is_null()) {
      if (!copy.contains("indices")) refuse("a compressed primitive has no indices");
      copy["extensions"][kDraco] = {
          {"bufferView", add_view(view_at(draco.at("bufferView")))},
          {"attributes", {{"POSITION", size_in(draco.at("attributes"), "POSITION")}}}};
      json_["extensionsUsed"] = json_["extensionsRequired"] = Json::array({kDraco});
    }
    json_["meshes"][0]["primitives"][0] = copy;
    json_["nodes"][0]["mesh"] = json_["scenes"][0]["nodes"][0] = json_["scene"] = 0;
    json_["asset"]["version"] = "2.0";
    json_["buffers"][0]["byteLength"] = binary_.size();
  }

  [[nodiscard]] std::string file() const {
    std::string text = json_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
      return std::string{static_cast<char>(value), static_cast<char>(value >> 8U),
                         static_cast<char>(value >> 16U), static_cast<char>(value >> 24U)};
    };
    return "glTF" + word(2) + word(28 + text.size() + binary_.size()) + word(text.size()) + "JSON" + text +
           word(binary_.size()) + std::string("BIN\0", 4) + binary_;
  }

  std::size_t vertices = 0;
  std::size_t corners = 0;
  std::size_t mode = 0;

 private:
  [[nodiscard]] std::string_view view_at(const Json& index) const {
    const Json& view = item_of(document_, "bufferViews", index);
    const std::string_view buffer = buffers_(view.at("buffer"));
    const std::size_t offset = size_in(view, "byteOffset", 0);
    const std::size_t length = size_in(view, "byteLength");
    if (offset + length > buffer.size())
      refuse("it claims {} bytes of a buffer that holds {}; it may be cut short", offset + length,
             buffer.size());
    return buffer.substr(offset, length);
  }

  std::size_t add_view(std::string_view bytes) {
    json_["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    binary_ += bytes;
    binary_.resize((binary_.size() + 3) / 4 * 4);
    return json_["bufferViews"].size() - 1;
  }

  /// With no gaps between the items.
  [[nodiscard]] std::string packed(const Json& part, std::size_t count, std::size_t size) const {
    const std::string_view bytes = view_at(part.at("bufferView"));
    const std::size_t stride =
        std::max(size_in(item_of(document_, "bufferViews", part["bufferView"]), "byteStride", size), size);
    const std::size_t offset = size_in(part, "byteOffset", 0);
    if (count == 0 || offset + (count - 1) * stride + size > bytes.size())
      refuse("an accessor claims {} items, which is not what its {} bytes hold", count, bytes.size());
    std::string items;
    items.reserve(count * size);
    for (std::size_t i = 0; i < count; ++i) items += bytes.substr(offset + i * stride, size);
    return items;
  }

  void overlay(const Json& sparse, std::size_t size, std::string& items) const {
    const std::size_t count = size_in(sparse, "count");
    const std::size_t width = index_bytes(size_in(sparse.at("indices"), "componentType"));
    const std::string places = packed(sparse["indices"], count, width) + "   ";
    const std::string values = packed(sparse.at("values"), count, size);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t place =
          item_at<std::uint32_t>(&places[i * width]) & ((std::size_t{1} << (8 * width)) - 1);
      if (place >= items.size() / size)
        refuse("a sparse accessor has the index {}, which is out of range", place);
      items.replace(place * size, size, values, i * size, size);
    }
  }

  std::size_t add_accessor(const Json& accessor, std::size_t size, bool is_compressed) {
    const std::size_t count = size_in(accessor, "count");
    Json copy = {{"count", count},
                 {"componentType", size_in(accessor, "componentType")},
                 {"type", size == 12 ? "VEC3" : "SCALAR"}};
    if (!is_compressed) {
      std::string items = packed(accessor, count, size);
      if (accessor.contains("sparse")) overlay(accessor["sparse"], size, items);
      copy["bufferView"] = add_view(items);
    }
    require_within_limits(count, 0);
    json_["accessors"].push_back(copy);
    return json_["accessors"].size() - 1;
  }

  const Json& document_;
  const Buffers& buffers_;
  Json json_;
  std::string binary_;
};

Soup decoded(const Excerpt& excerpt, Assimp::Importer& importer) {
  const bool has_faces = excerpt.mode >= 4;
  if (excerpt.mode > 6 || (has_faces && excerpt.corners < 3) ||
      (excerpt.mode == 4 && excerpt.corners % 3 != 0))
    refuse("a primitive's {} corners do not make whole triangles", excerpt.corners);
  const std::string file = excerpt.file();
  const aiScene* scene = importer.ReadFileFromMemory(file.data(), file.size(), 0, "glb");
  const std::string_view problem = importer.GetErrorString();
  if (scene == nullptr && problem.find("has no faces") == std::string_view::npos)
    refuse("a primitive cannot be decoded: {}", problem);
  const aiMesh* mesh = scene != nullptr && scene->mNumMeshes == 1 ? scene->mMeshes[0] : nullptr;
  const std::size_t faces = excerpt.mode == 4 ? excerpt.corners / 3 : excerpt.corners - 2;
  if (mesh == nullptr || (has_faces && mesh->mNumFaces != faces))
    refuse("a face has an index that is out of range: its primitive has {} vertices", excerpt.vertices);
  Soup soup;
  for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices))
    add_vertex(soup, {vertex.x, vertex.y, vertex.z});
  for (const aiFace& face : std::span(mesh->mFaces, has_faces ? faces : 0))
    soup.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
  return soup;
}

}  // namespace

const Json& item_of(const Json& document, const char* array, const Json& index) {
  const auto items = document.find(array);
  if (items == document.end() || !index.is_number_integer() || index < 0 || index >= items->size())
    refuse("the index {} into its {} is out of range",
           index.is_number() ? index.dump() : tr_as("of an index that is not a number", "given"), array);
  return items->at(index.get<std::size_t>());
}

std::vector<Soup> decode_primitives(const Json& document, const std::vector<const Json*>& primitives,
                                    std::string_view own_buffer, const std::filesystem::path& folder,
                                    Progress& progress) {
  std::map<const Json*, std::string> loaded;
  const Excerpt::Buffers buffers = [&](const Json& index) -> std::string_view {
    const Json& buffer = item_of(document, "buffers", index);
    if (!buffer.contains("uri")) return own_buffer;
    if (!loaded.contains(&buffer))
      loaded[&buffer] = buffer_at(buffer["uri"].get_ref<const std::string&>(), folder, progress);
    return loaded[&buffer];
  };
  Assimp::Importer importer;
  std::vector<Soup> soups;
  std::size_t triangles = 0;
  std::size_t vertices = 0;
  for (const Json* primitive : primitives) {
    progress.report(soups.size(), primitives.size());
    soups.push_back(decoded(Excerpt(document, *primitive, buffers), importer));
    require_within_limits(vertices += soups.back().vertices.size(),
                          triangles += soups.back().triangles.size());
  }
  return soups;
}

}  // namespace plumb
