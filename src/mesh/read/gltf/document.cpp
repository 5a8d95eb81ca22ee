// tinygltf takes a property of the wrong type, or an integer written 1.0, to be absent. It refuses a model
// for faults in parts that are not needed here, and opens any file that a URI names. So it is given only the
// geometry's properties, with their types checked, and no buffers.

#include "mesh/read/gltf/document.h"

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "mesh/read/bytes.h"
#include "mesh/read/crlf_damage.h"
#include "mesh/read/gltf/extensions.h"

namespace plumb {
namespace {

using Json = nlohmann::json;

/// By example: 0 is an index or a count, 0.5 any number, and "*" any key.
constexpr std::string_view kGeometrySchema = R"({
  "asset": {"version": "", "minVersion": ""},
  "extensionsRequired": [""], "extensions": {},
  "scene": 0,
  "scenes": [{"nodes": [0], "extensions": {}}],
  "nodes": [{"children": [0], "mesh": 0, "skin": 0, "weights": [0.5],
             "matrix": [0.5], "translation": [0.5], "rotation": [0.5], "scale": [0.5],
             "extensions": {"KHR_node_visibility": {"visible": true},
                            "EXT_mesh_gpu_instancing": {"attributes": {"*": 0}}}}],
  "skins": [{"joints": [0], "inverseBindMatrices": 0, "extensions": {}}],
  "meshes": [{"weights": [0.5], "extensions": {},
              "primitives": [{"attributes": {"*": 0}, "indices": 0, "mode": 0, "targets": [{"POSITION": 0}],
                              "extensions": {"KHR_draco_mesh_compression":
                                             {"bufferView": 0, "attributes": {"*": 0}}}}]}],
  "accessors": [{"bufferView": 0, "byteOffset": 0, "componentType": 0, "normalized": true, "count": 0,
                 "type": "", "extensions": {},
                 "sparse": {"count": 0, "indices": {"bufferView": 0, "byteOffset": 0, "componentType": 0},
                            "values": {"bufferView": 0, "byteOffset": 0}}}],
  "bufferViews": [{"buffer": 0, "byteOffset": 0, "byteLength": 0, "byteStride": 0, "extensions": {}}],
  "buffers": [{"uri": "", "extensions": {}}]
})";

/// Drops what the schema lacks, and adds the names of the extensions that it drops.
void conform(Json& value, const Json& schema, const std::string& name, std::set<std::string>& extensions) {
  if (schema.is_number_integer()) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number))
      refuse("a {} is not a count", name);
    value = static_cast<unsigned>(number);
  } else if (schema.is_number() ? !value.is_number() : value.type() != schema.type()) {
    refuse("its {} has a value of the wrong type", name);
  } else if (schema.is_array()) {
    for (Json& item : value) conform(item, schema[0], name, extensions);
  }
  if (!schema.is_object()) return;
  for (auto member = value.begin(); member != value.end();) {
    const auto rule = schema.find(schema.contains("*") ? "*" : member.key());
    if (rule == schema.end() && name == "extensions") extensions.insert(member.key());
    if (rule == schema.end() || (member->is_null() && !rule->is_number())) {
      member = value.erase(member);
    } else {
      conform(*member, *rule, member.key(), extensions);
      ++member;
    }
  }
}

/// Returns its JSON.
std::string_view split_glb(std::string_view bytes, GltfDocument& document) {
  if (bytes.size() < 20) refuse("it is cut short: its {} bytes do not hold a header", bytes.size());
  if (item_at<std::uint32_t>(&bytes[4]) != 2) refuse("only glTF 2 can be read");
  const std::size_t length = item_at<std::uint32_t>(&bytes[8]);
  if (length > bytes.size())
    refuse("its header claims {} bytes, but it holds {}; it may be cut short", length, bytes.size());
  reject_crlf_damage(bytes, bytes.size() - length);
  std::string_view text;
  for (std::size_t at = 12; at + 8 <= length;) {
    const std::size_t size = item_at<std::uint32_t>(&bytes[at]);
    if (size > bytes.size() - at - 8)
      refuse("a chunk claims {} bytes, which is more than the file holds", size);
    if (bytes.substr(at + 4, 4) == "JSON") text = bytes.substr(at + 8, size);
    if (bytes.substr(at + 4, 3) == "BIN") document.binary_chunk = bytes.substr(at + 8, size);
    at += 8 + size;
  }
  return text;
}

/// Before it is parsed, since each level takes many times the memory of its bracket.
void reject_deep_nesting(std::string_view text) {
  constexpr int kMaxDepth = 100;
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') is_quoted = !is_quoted;
    if (!is_quoted && (c == ']' || c == '}')) --depth;
    if (!is_quoted && (c == '[' || c == '{') && ++depth > kMaxDepth)
      refuse("its JSON is nested past the limit of {} levels", kMaxDepth);
  }
}

void require_gltf_2(const Json& json) {
  const auto asset = json.find("asset");
  if (asset == json.end() || !asset->value("version", "").starts_with('2')) refuse("only glTF 2 can be read");
  if (const std::string needed = asset->value("minVersion", "2.0"); needed > "2.0.9")
    refuse("it needs glTF {}, and only 2.0 can be read", needed);
}

/// Takes out what tinygltf would refuse though it can be read.
void set_aside(Json& json, GltfDocument& document) {
  for (Json& buffer : json["buffers"]) {
    std::optional<std::string>& uri = document.buffer_uris.emplace_back();
    if (buffer.contains("uri")) uri = std::move(buffer["uri"].get_ref<std::string&>());
  }
  json.erase("buffers");
  for (Json& view : json["bufferViews"]) {
    document.byte_strides.push_back(view.value("byteStride", std::size_t{0}));
    view.erase("byteStride");
  }
  for (Json& mesh : json["meshes"]) {
    for (Json& primitive : mesh.at("primitives")) {
      Json& attributes = primitive.at("attributes");
      attributes.erase(kIndicesAttribute);
      if (primitive.contains("indices")) attributes[kIndicesAttribute] = primitive["indices"];
      primitive.erase("indices");
    }
  }
}

std::string geometry_json(std::string_view text, GltfDocument& document) {
  reject_deep_nesting(text);
  try {
    Json json = Json::parse(text);
    require_gltf_2(json);
    std::set<std::string> extensions;
    conform(json, Json::parse(kGeometrySchema), "JSON", extensions);
    for (const Json& name : json["extensionsRequired"]) require_extension(name.get<std::string>());
    for (const std::string& name : extensions) {
      if (!may_ignore_extension(name)) document.unknown_extension = name;
    }
    set_aside(json, document);
    return json.dump();
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) refuse("it is cut short: its JSON does not end");
    refuse("it is not glTF: its JSON goes wrong at byte {}", error.byte);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    refuse("it is not sound glTF: {}", cause.substr(cause.find("] ") + 2, 100));
  }
}

}  // namespace

GltfDocument parse_gltf(std::string_view bytes) {
  GltfDocument document;
  const std::string json =
      geometry_json(bytes.starts_with("glTF") ? split_glb(bytes, document) : bytes, document);
  std::string problems;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&document.model, &problems, nullptr, json.data(),
                                                static_cast<unsigned>(json.size()), ""))
    refuse("it is not sound glTF: {}", problems.substr(0, std::min<std::size_t>(problems.find('\n'), 100)));
  return document;
}

}  // namespace plumb
