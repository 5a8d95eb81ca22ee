#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "mesh/read/bytes.h"
#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/gltf_buffers.h"
#include "mesh/read/gltf_primitives.h"
#include "mesh/read/refuse.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

using Json = nlohmann::json;

struct Transform {
  std::array<Double3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Double3 origin;

  [[nodiscard]] Double3 turned(const Double3& v) const {
    return v.x * axes[0] + v.y * axes[1] + v.z * axes[2];
  }
  [[nodiscard]] Transform after(const Transform& inner) const {
    return {{turned(inner.axes[0]), turned(inner.axes[1]), turned(inner.axes[2])},
            origin + turned(inner.origin)};
  }
};

Double3 triple_at(const Json& numbers, std::size_t first) {
  return {numbers.at(first).get<double>(), numbers.at(first + 1).get<double>(),
          numbers.at(first + 2).get<double>()};
}

Transform transform_of(const Json& node) {
  if (const auto matrix = node.find("matrix"); matrix != node.end())
    return {{triple_at(*matrix, 0), triple_at(*matrix, 4), triple_at(*matrix, 8)}, triple_at(*matrix, 12)};
  Transform transform;
  if (node.contains("translation")) transform.origin = triple_at(node["translation"], 0);
  for (std::size_t i = 0; i < 3; ++i) {
    Double3& axis = transform.axes[i];
    if (node.contains("scale")) axis = triple_at(node["scale"], 0)[i] * axis;
    if (!node.contains("rotation")) continue;
    const Double3 part = triple_at(node["rotation"], 0);
    const double whole = node["rotation"].at(3).get<double>();
    const double squared = dot(part, part) + whole * whole;
    if (squared > 0) axis = axis + (2 / squared) * cross(part, cross(part, axis) + whole * axis);
  }
  return transform;
}

struct Parts {
  std::string_view text;
  std::string_view buffer;
};

Parts parts_of(std::string_view bytes) {
  if (!bytes.starts_with("glTF")) return {bytes, {}};
  if (bytes.size() < 20) refuse("it is cut short: its {} bytes do not hold a header", bytes.size());
  if (item_at<std::uint32_t>(&bytes[4]) != 2) refuse("only glTF 2 can be read");
  const std::size_t length = item_at<std::uint32_t>(&bytes[8]);
  if (length > bytes.size())
    refuse("its header claims {} bytes, but it holds {}; it may be cut short", length, bytes.size());
  Parts parts;
  for (std::size_t at = 12; at + 8 <= length;) {
    const std::size_t size = item_at<std::uint32_t>(&bytes[at]);
    if (at + 8 + size > bytes.size())
      refuse("a chunk claims {} bytes, which is more than the file holds", size);
    if (bytes.substr(at + 4, 4) == "JSON") parts.text = bytes.substr(at + 8, size);
    if (bytes.substr(at + 4, 3) == "BIN") parts.buffer = bytes.substr(at + 8, size);
    at += 8 + size;
  }
  return parts;
}

/// Copying a JSON value recurses, so its depth must be bounded.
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

Json parsed(std::string_view text) {
  reject_deep_nesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) refuse("it is cut short: its JSON does not end");
    refuse("it is not glTF: its JSON goes wrong at byte {}", error.byte);
  }
}

void reject_unknown_geometry(const Json& document) {
  if (!document.contains("asset") || !document["asset"].value("version", "").starts_with('2'))
    refuse("only glTF 2 can be read");
  for (const Json& name : document.value("extensionsRequired", Json::array())) {
    if (name == "EXT_meshopt_compression" || name == "KHR_meshopt_compression")
      refuse("it is compressed with {}; export it without that", name.get<std::string>());
  }
}

/// Those of its default scene, or with no scene, every node that is no other's child.
Json root_nodes(const Json& document) {
  if (document.contains("scenes"))
    return item_of(document, "scenes", document.value("scene", Json(0))).value("nodes", Json::array());
  const Json nodes = document.value("nodes", Json::array());
  std::set<Json> children;
  for (const Json& node : nodes) {
    for (const Json& child : node.value("children", Json::array())) children.insert(child);
  }
  Json roots = Json::array();
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!children.contains(i)) roots.push_back(i);
  }
  return roots;
}

struct PlacedMesh {
  const Json* mesh;
  Transform transform;
};

std::vector<PlacedMesh> placed_meshes(const Json& document) {
  std::vector<std::pair<const Json*, Transform>> waiting;
  const auto add = [&](const Json& indices, const Transform& outer) {
    for (std::size_t i = indices.size(); i-- > 0;)
      waiting.emplace_back(&item_of(document, "nodes", indices.at(i)), outer);
  };
  add(root_nodes(document), {});
  std::set<const Json*> seen;
  std::vector<PlacedMesh> placed;
  while (!waiting.empty()) {
    const Json& node = *waiting.back().first;
    const Transform transform = waiting.back().second.after(transform_of(node));
    waiting.pop_back();
    if (!seen.insert(&node).second) refuse("a node has two parents, or is its own ancestor");
    if (node.value("extensions", Json::object()).contains("EXT_mesh_gpu_instancing"))
      refuse("it has instances made with EXT_mesh_gpu_instancing; export it without that");
    if (node.contains("mesh")) placed.push_back({&item_of(document, "meshes", node["mesh"]), transform});
    add(node.value("children", Json::array()), transform);
  }
  return placed;
}

void append(const Soup& part, const Transform& transform, Soup& whole) {
  const auto first = static_cast<std::uint32_t>(whole.vertices.size());
  for (const Double3& vertex : part.vertices) add_vertex(whole, transform.origin + transform.turned(vertex));
  const bool is_mirrored = triple(transform.axes[0], transform.axes[1], transform.axes[2]) < 0;
  for (const auto& [a, b, c] : part.triangles)
    whole.triangles.push_back({first + a, first + (is_mirrored ? c : b), first + (is_mirrored ? b : c)});
}

Soup assembled(const Json& document, std::string_view buffer, const std::filesystem::path& folder,
               Progress& progress) {
  reject_unknown_geometry(document);
  std::vector<const Json*> primitives;
  std::map<const Json*, std::size_t> numbers;
  std::vector<std::pair<std::size_t, const Transform*>> uses;
  const std::vector<PlacedMesh> placed = placed_meshes(document);
  for (const PlacedMesh& one : placed) {
    for (const Json& primitive : one.mesh->at("primitives")) {
      if (!primitive.at("attributes").contains("POSITION")) continue;
      const auto [known, is_new] = numbers.try_emplace(&primitive, primitives.size());
      if (is_new) primitives.push_back(&primitive);
      uses.emplace_back(known->second, &one.transform);
      require_within_limits(0, uses.size());
    }
  }
  const std::vector<Soup> parts = decode_primitives(document, primitives, buffer, folder, progress);
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  for (const auto& [part, transform] : uses)
    require_within_limits(vertices += parts[part].vertices.size(), triangles += parts[part].triangles.size());
  Soup whole;
  for (const Json& one : document.value("buffers", Json::array())) {
    if (const std::string uri = one.value("uri", "data:"); !file_at(uri, folder).empty())
      whole.origin.other_files.push_back(file_at(uri, folder).string());
  }
  for (const auto& [part, transform] : uses) {
    progress.report(whole.vertices.size(), vertices);
    append(parts[part], *transform, whole);
    if (parts[part].triangles.empty() && triangles > 0)
      whole.origin.doubt = [] { return tr("its lines and points are left out"); };
  }
  return whole;
}

}  // namespace

Soup read_gltf(std::string_view bytes, const std::filesystem::path& folder, Progress& progress) {
  const Parts parts = parts_of(bytes);
  try {
    return assembled(parsed(parts.text), parts.buffer, folder, progress);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    refuse("it is not sound glTF: {}", cause.substr(cause.find("] ") + 2, 100));
  }
}

}  // namespace plumb
