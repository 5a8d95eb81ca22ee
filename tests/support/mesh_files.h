#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// One small mesh in each format: a dart of area 9 at z = 1, which a fan from its first corner gets wrong.

namespace plumb::test {

template <class... Items>
std::string packed(std::endian order, Items... items) {
  std::string bytes;
  const auto add = [&](auto item) {
    const auto copy = std::bit_cast<std::array<char, sizeof item>>(item);
    bytes += order == std::endian::native ? std::string(copy.begin(), copy.end())
                                          : std::string(copy.rbegin(), copy.rend());
  };
  (add(items), ...);
  return bytes;
}

inline constexpr std::endian kLittle = std::endian::little;

inline std::string dart_corners(std::endian order = kLittle) {
  return packed(order, 6.F, 0.F, 1.F, 1.5F, 1.5F, 1.F, 0.F, 6.F, 1.F, 0.F, 0.F, 1.F);
}

inline std::string dart_obj() {
  return "mtllib gone.mtl\nv 6 0 1\nv 1.5 1.5 1\nv 0 6 1\nv 0 0 1\nusemtl gone\nf 1/1/1 2/2/1 3/3/1 4/4/1\n";
}

inline std::string dart_off() { return "OFF\n4 1 4\n6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n4 0 1 2 3\n"; }

inline std::string ply_header(const std::string& format) {
  return "ply\nformat " + format +
         " 1.0\ncomment #1\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
         "element face 1\nproperty list uchar int vertex_indices\nproperty uchar red\nend_header\n";
}

inline std::string dart_text_ply() {
  return ply_header("ascii") + "6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n4 0 1 2 3 7\n";
}

inline std::string dart_binary_ply(std::endian order) {
  return ply_header(order == kLittle ? "binary_little_endian" : "binary_big_endian") + dart_corners(order) +
         packed(order, '\4', 0, 1, 2, 3, '\7');
}

inline std::string dart_text_stl() {
  const auto facet = [](const std::string& a, const std::string& b) {
    return " facet normal nan nan nan\n  outer loop\n   vertex " + a + "\n   vertex " + b +
           "\n   vertex 0 0 1\n  endloop\n endfacet\n";
  };
  return "solid a dart\n" + facet("6 0 1", "1.5 1.5 1") + facet("1.5 1.5 1", "0 6 1") + "endsolid\n";
}

/// Its header starts as text STL does, as many programs write it.
inline std::string dart_binary_stl() {
  const std::string corners = dart_corners();
  const auto facet = [&](std::size_t first) {
    return std::string(12, '\0') + corners.substr(first, 24) + corners.substr(36) + std::string(2, '\0');
  };
  return "solid" + std::string(75, ' ') + packed(kLittle, 2) + facet(0) + facet(12);
}

inline std::string dart_buffer(char last_index = 3) {
  return dart_corners() + std::string{0, 1, 3, 1, 2, last_index, 0, 0};
}

inline std::string dart_gltf(const std::string& uri, const std::string& nodes = R"({"mesh":0})") {
  return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[)" + nodes +
         R"(],"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"material":0}]}],
"materials":[{"normalTexture":{"index":0}}],"textures":[{"source":0}],"images":[{"uri":"gone.png"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":0,"byteOffset":48,"componentType":5121,"count":6,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":56}],"buffers":[{)" +
         (uri.empty() ? "" : R"("uri":")" + uri + "\",") + R"("byteLength":56}]})";
}

inline std::string glb(std::string text, const std::string& buffer = dart_buffer()) {
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t size) { return packed(kLittle, static_cast<std::uint32_t>(size)); };
  return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
         word(buffer.size()) + std::string("BIN\0", 4) + buffer;
}

/// Its buffer was made by draco_encoder, with no quantising.
inline std::string dart_draco() {
  return R"({"asset":{"version":"2.0"},"extensionsRequired":["KHR_draco_mesh_compression"],"nodes":[{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,
"extensions":{"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0}}}}]}],
"accessors":[{"componentType":5126,"count":4,"type":"VEC3"},{"componentType":5123,"count":6,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":82}],"buffers":[{"byteLength":82,"uri":"data:;base64,)"
         "RFJBQ08CAgEBAAAABAIAAgAAAR//AREB/wAAAQAJAwAAAAAAAAAAAAAAAACAPwAAwD8AAMA/AACAPwAAAAAAAMBAAACAPwAA"
         R"(wEAAAAAAAACAPw=="}]})";
}

inline std::string dart_strips() {
  return "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
         "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
         "6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n5 0 1 3 2 -1\n";
}

/// By file name.
inline std::vector<std::pair<std::string, std::string>> darts() {
  return {{"dart.obj", dart_obj()},
          {"dart.off", dart_off()},
          {"text.ply", dart_text_ply()},
          {"little.ply", dart_binary_ply(kLittle)},
          {"big.PLY", dart_binary_ply(std::endian::big)},
          {"strips.ply", dart_strips()},
          {"draco.gltf", dart_draco()},
          {"text.stl", dart_text_stl()},
          {"binary.STL", dart_binary_stl()},
          {"dart.glb", glb(dart_gltf(""))},
          {"dart.gltf", dart_gltf("data:application/octet-stream;base64,AADAQAAAAAAAAIA/AADAPwAAwD8AAIA/"
                                  "AAAAAAAAwEAAAIA/AAAAAAAAAAAAAIA/AAEDAQIDAAA=")}};
}

}  // namespace plumb::test
