// glTF against its specification. Every expected corner is worked out from the numbers in its test.

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mesh/fixture.h"

namespace plumb::test {
namespace {

/// Starts as one node with the triangle (0, 0, 0), (2, 0, 0), (0, 2, 0).
class GltfModel {
 public:
  using Json = nlohmann::json;

  GltfModel() { primitive()["attributes"]["POSITION"] = add<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 2, 0}); }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }
  Json& operator[](const char* pointer) { return json[Json::json_pointer(pointer)]; }

  std::size_t add_view(const std::string& bytes) {
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return json["bufferViews"].size() - 1;
  }

  /// Returns its accessor.
  template <class Component>
  std::size_t add(const std::string& type, const std::vector<Component>& components,
                  bool is_normalised = false) {
    std::string bytes;
    for (const Component component : components) bytes += packed(kLittle, component);
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    constexpr std::size_t kInteger = 5118 + 2 * sizeof(Component) + (std::is_unsigned_v<Component> ? 1 : 0);
    json["accessors"].push_back({{"bufferView", add_view(bytes)},
                                 {"componentType", std::is_integral_v<Component> ? kInteger : 5126},
                                 {"normalized", is_normalised},
                                 {"count", components.size() / widths.at(type)},
                                 {"type", type}});
    return json["accessors"].size() - 1;
  }

  /// With that patch merged into its JSON.
  [[nodiscard]] std::string file(const std::string& patch = "{}") const {
    Json whole = json;
    whole["buffers"][0]["byteLength"] = buffer_.size();
    whole.merge_patch(Json::parse(patch));
    return glb(whole.dump(), buffer_);
  }

  Json json = Json::parse(R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}]})");

 private:
  std::string buffer_;
};

/// That the mesh has just these triangles.
std::string has_triangles(const std::vector<std::array<const char*, 3>>& triangles) {
  std::string lines = fmt::format("expect triangles(M) = {}\n", triangles.size());
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    for (std::size_t j = 0; j < 3; ++j)
      lines +=
          fmt::format("expect corner(triangle(M, {}), {}) = ({}) +- 1e-12\n", i + 1, j + 1, triangles[i][j]);
  }
  return lines;
}

std::string is_as_it_started() { return has_triangles({{"0, 0, 0", "2, 0, 0", "0, 2, 0"}}); }

class Gltf : public MeshFiles {
 protected:
  std::string with(const std::string& patch, const std::string& lines = "") {
    return problems("a.glb", model.file(patch), lines);
  }

  GltfModel model;
};

TEST_F(Gltf, ASkinnedMeshIsPlacedByItsJointsAndNotByItsNode) {
  auto& attributes = model.primitive()["attributes"];
  attributes["JOINTS_0"] = model.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 0, 9, 9, 9});
  attributes["WEIGHTS_0"] = model.add<std::uint8_t>("VEC4", {255, 0, 0, 0, 255, 0, 0, 0, 204, 0, 0, 0}, true);
  attributes["JOINTS_1"] = model.add<std::uint16_t>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
  attributes["WEIGHTS_1"] = model.add<std::uint16_t>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 13107}, true);
  model["/skins/0/joints"] = {1, 2};
  EXPECT_EQ(with(R"({"nodes":[{"mesh":0,"skin":0,"scale":[-9,9,9],"translation":[9,9,9]},{},{}]})",
                 is_as_it_started()),
            "");

  // The second joint was bound at (1, 0, 0), and has since turned half round. The first has risen by 5.
  model["/skins/0/inverseBindMatrices"] = model.add<float>(
      "MAT4",
      {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
  EXPECT_EQ(
      with(R"({"nodes":[{"mesh":0,"skin":0,"translation":[9,9,9]},{"translation":[0,0,5],"children":[2]},
                              {"translation":[1,0,0],"rotation":[0,1,0,0]}]})",
           has_triangles({{"0, 0, 5", "0, 0, 5", "0.4, 2, 5"}})),
      "");
  EXPECT_EQ(
      with(R"({"nodes":[{"mesh":0,"skin":0},{"scale":[-1,1,1],"children":[2]},{"translation":[1,0,0]}]})",
           has_triangles({{"0, 0, 0", "0, 2, 0", "-2, 0, 0"}})),
      "");
  EXPECT_THAT(with(R"({"nodes":[{"mesh":0,"skin":0},{}],"skins":[{"joints":[1]}]})"),
              is_refused("index 1 into its joints is out of range"));
  EXPECT_THAT(with(R"({"nodes":[{"mesh":0,"skin":0},{}]})"),
              is_refused("index 2 into its nodes is out of range"));
}

TEST_F(Gltf, MorphTargetsTakeTheNodesWeightsOrElseTheMeshs) {
  model.primitive()["targets"] = {{{"POSITION", model.add<float>("VEC3", {0, 0, 0, 4, 0, 0, 0, 0, 0})}},
                                  {{"NORMAL", 0}},
                                  {{"POSITION", model.add<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1})}}};
  EXPECT_EQ(with("{}", is_as_it_started()), "");
  model["/meshes/0/weights"] = {0.5, 1, -3};
  EXPECT_EQ(
      with(
          R"({"scenes":[{"nodes":[0,1]}],"nodes":[{"mesh":0},{"mesh":0,"weights":[1,0,0],"scale":[2,2,2]}]})",
          has_triangles({{"0, 0, -3", "4, 0, -3", "0, 2, -3"}, {"0, 0, 0", "12, 0, 0", "0, 4, 0"}})),
      "");
  EXPECT_THAT(with(R"({"nodes":[{"mesh":0,"weights":[1]}]})"), is_refused("3 morph targets, but 1 weights"));
}

TEST_F(Gltf, AHiddenNodeHidesAllBelowIt) {
  EXPECT_EQ(with(R"({"extensionsRequired":["KHR_node_visibility"],"scenes":[{"nodes":[0,2]}],"nodes":[
    {"mesh":0,"translation":[5,0,0],"children":[1],"extensions":{"KHR_node_visibility":{"visible":false}}},
    {"mesh":0,"extensions":{"KHR_node_visibility":{"visible":true}}},
    {"mesh":0,"extensions":{"KHR_node_visibility":{}}}]})",
                 is_as_it_started()),
            "");
}

TEST_F(Gltf, GpuInstancesComeBeforeTheirNodesTransform) {
  model["/nodes/0/translation"] = {0, 0, 7};
  model["/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes"] = {
      {"TRANSLATION", model.add<float>("VEC3", {10, 0, 0, 20, 0, 0})},
      {"ROTATION", model.add<std::int16_t>("VEC4", {0, 0, 23170, 23170, 0, 0, 0, 32767}, true)},
      {"SCALE", model.add<float>("VEC3", {3, 1, 1, -1, 1, 1})}};
  EXPECT_EQ(with(R"({"extensionsRequired":["EXT_mesh_gpu_instancing"]})",
                 has_triangles({{"10, 0, 7", "10, 6, 7", "8, 0, 7"}, {"20, 0, 7", "20, 2, 7", "18, 0, 7"}})),
            "");
  model["/accessors/4"] = {{"componentType", 5126}, {"count", 2'000'000'000}, {"type", "VEC3"}};
  model["/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes"] = {{"TRANSLATION", 4}};
  EXPECT_THAT(with("{}"), is_refused("limit of 20 million triangles"));
}

TEST_F(Gltf, QuantisedPositionsAreScaledOnlyIfNormalised) {
  const std::string required = R"({"extensionsRequired":["KHR_mesh_quantization"]})";
  model.primitive()["attributes"]["POSITION"] =
      model.add<std::int16_t>("VEC3", {-300, 0, 0, 2, 0, 0, 0, 2, 0});
  EXPECT_EQ(with(required, has_triangles({{"-300, 0, 0", "2, 0, 0", "0, 2, 0"}})), "");
  model.primitive()["attributes"]["POSITION"] =
      model.add<std::int8_t>("VEC3", {-128, 0, 0, 99, 127, 0, 0, 99, 0, 1, -127, 99}, true);
  model["/accessors/2/count"] = 3;
  model["/bufferViews/2/byteStride"] = 4;
  EXPECT_EQ(with(required, has_triangles({{"-1, 0, 0", "1, 0, 0", "0, 1/127, -1"}})), "");
}

TEST_F(Gltf, SparseValuesReplaceThoseOfABufferViewOrElseZeros) {
  model["/accessors/0/sparse"] = {
      {"count", 2},
      {"indices",
       {{"bufferView", model.add_view(packed(kLittle, std::uint16_t{0}, std::uint16_t{2}))},
        {"componentType", 5123}}},
      {"values", {{"bufferView", model.add_view(packed(kLittle, 1.F, 1.F, 1.F, 0.F, 5.F, 0.F))}}}};
  EXPECT_EQ(with("{}", has_triangles({{"1, 1, 1", "2, 0, 0", "0, 5, 0"}})), "");
  model["/accessors/0"].erase("bufferView");
  EXPECT_EQ(with("{}", has_triangles({{"1, 1, 1", "0, 0, 0", "0, 5, 0"}})), "");

  model.primitive()["indices"] = 1;
  model["/accessors/1"] = model["/accessors/0"];
  model["/accessors/1"].merge_patch({{"componentType", 5121}, {"type", "SCALAR"}});
  model["/accessors/1/sparse/values/bufferView"] = model.add_view("\1\2");
  EXPECT_EQ(with("{}", has_triangles({{"0, 0, 0", "1, 1, 1", "0, 5, 0"}})), "");
  model["/accessors/0/count"] = 2;
  EXPECT_THAT(with("{}"), is_refused("sparse accessor has the index 2"));
}

TEST_F(Gltf, StripsAndFansKeepTheirWinding) {
  model.primitive()["attributes"]["POSITION"] =
      model.add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
  model.primitive()["mode"] = 5;
  EXPECT_EQ(with("{}", has_triangles({{"0, 0, 0", "1, 0, 0", "0, 1, 0"}, {"0, 1, 0", "1, 0, 0", "1, 1, 0"}})),
            "");
  model.primitive()["mode"] = 6;
  model.primitive()["indices"] = model.add<std::uint8_t>("SCALAR", {0, 1, 3, 2});
  EXPECT_EQ(with("{}", has_triangles({{"0, 0, 0", "1, 0, 0", "1, 1, 0"}, {"0, 0, 0", "1, 1, 0", "0, 1, 0"}})),
            "");
}

TEST_F(Gltf, WhatIsNoTriangleIsSkippedWithANote) {
  model["/meshes/0/primitives/1"] = {{"attributes", {{"POSITION", 0}}},
                                     {"indices", model.add<std::uint8_t>("SCALAR", {0, 1})}};
  EXPECT_EQ(with("{}", is_as_it_started()), noted("a face with fewer than three corners was skipped"));
  model["/meshes/0/primitives/1/mode"] = 1;
  EXPECT_EQ(with("{}", is_as_it_started()), noted("its lines and points are left out"));
}

TEST_F(Gltf, ScenesAndNodesAreOptional) {
  for (const char* patch : {R"({"scenes":null})", R"({"scenes":[]})", R"({"scenes":null,"nodes":null})",
                            R"({"scene":1,"scenes":[{},{"nodes":[0]}]})"})
    EXPECT_EQ(with(patch, is_as_it_started()), "") << patch;
  EXPECT_EQ(with(R"({"scenes":[{"nodes":[0]},{}]})", is_as_it_started()),
            noted("it names none of its 2 scenes as the default, so this is the first"));
}

TEST_F(Gltf, IntegersMayBeWrittenWithAPointOrAnExponent) {
  for (const char* spelling : {"$1$2.0$3", "$1$2e0$3"})
    EXPECT_EQ(
        problems("a.glb", glb(with_replaced(dart_gltf(""), "([:[])([0-9]+)([,}\\]])", spelling)), kIsDart),
        "");
}

TEST_F(Gltf, ExtensionsThatAreNotAppliedAreNamedUnlessTheyLeaveTheGeometryAlone) {
  EXPECT_THAT(with(R"({"extensionsRequired":["ACME_bend"]})"), is_refused("needs the extension ACME_bend"));
  EXPECT_THAT(with(R"({"extensionsRequired":["EXT_meshopt_compression"]})"),
              is_refused("EXT_meshopt_compression"));
  EXPECT_THAT(with(R"({"extensions":{"CESIUM_RTC":{"center":[1,2,3]}}})"), is_refused("CESIUM_RTC"));
  EXPECT_EQ(with(R"({"nodes":[{"mesh":0,"extensions":{"ACME_bend":{}}}]})", is_as_it_started()),
            noted("its optional extension ACME_bend was not applied"));
  EXPECT_EQ(with(R"({"extensionsRequired":["KHR_texture_basisu","KHR_materials_unlit"],
    "extensions":{"KHR_lights_punctual":{"lights":[{}]}},"materials":[{"extensions":{"ACME_gloss":{}}}],
    "images":[{"bufferView":99}],"animations":[7],"cameras":[{}]})",
                 is_as_it_started()),
            "");
}

TEST_F(Gltf, AFaultInTheGeometrysPropertiesIsRefusedAndNotPassedOver) {
  const std::vector<std::array<std::string, 3>> cases{
      {"/nodes/0/mesh", R"("0")", "a mesh is not a count"},
      {"/nodes/0/mesh", "4294967296", "a mesh is not a count"},
      {"/nodes/0/children", "[0.5]", "a children is not a count"},
      {"/nodes/0/translation", "[1,2]", "translation has 2 numbers, and needs 3"},
      {"/nodes/0/scale", "[1,null,2]", "scale has a value of the wrong type"},
      {"/nodes/0/matrix", "[1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1]", "column by column"},
      {"/scene", "1", "index 1 into its scenes"},
      {"/asset/minVersion", R"("2.1")", "needs glTF 2.1"},
      {"/asset/version", R"("1.0")", "only glTF 2"},
      {"/accessors/0/byteOffset", "-4", "a byteOffset is not a count"},
      {"/accessors/0/byteOffset", "4", "claims 3 items"},
      {"/accessors/0/bufferView", "1", "index 1 into its bufferViews"},
      {"/accessors/0/type", R"("VEC2")", "wrong type for its use"},
      {"/accessors/0/componentType", "5124", "unknown component type"},
      {"/accessors/0", R"({"componentType":5126,"count":3,"type":"VEC3"})", "no data for its POSITION"},
      {"/accessors/0", R"({"bufferView":0})", "not sound glTF"},
      {"/bufferViews/0/byteStride", "16", "claims 3 items"},
      {"/bufferViews/0/byteOffset", "4", "claims 40 bytes of a buffer that holds 36"},
      {"/bufferViews/0/buffer", "1", "index 1 into its buffers"},
      {"/meshes/0/primitives/1", "{}", "not sound glTF"},
      {"/meshes/0/primitives/0/mode", "7", "unknown mode"},
      {"/meshes/0/primitives/0/indices", "0", "not unsigned integers"},
      {"/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression",
       R"({"bufferView":0,"attributes":{"POSITION":0}})", "cannot be decoded"}};
  for (const auto& [pointer, value, cause] : cases) {
    GltfModel damaged;
    damaged[pointer.c_str()] = GltfModel::Json::parse(value);
    EXPECT_THAT(problems("a.glb", damaged.file()), is_refused(cause));
  }
}

TEST_F(Gltf, ADracoPrimitiveTakesItsSkin) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const auto add = [&]<class Item>(auto kind, draco::DataType type, const std::array<Item, 3>& items) {
    const int id = builder.AddAttribute(kind, static_cast<std::int8_t>(items[0].size()), type);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), items[0].data(), items[1].data(),
                                      items[2].data());
  };
  using Bytes = std::array<std::array<std::uint8_t, 4>, 3>;
  add(draco::GeometryAttribute::POSITION, draco::DT_FLOAT32,
      std::array<std::array<float, 3>, 3>{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}});
  add(draco::GeometryAttribute::GENERIC, draco::DT_UINT8, Bytes{{{0, 1, 0, 0}, {0, 1, 0, 0}, {0, 1, 0, 0}}});
  add(draco::GeometryAttribute::GENERIC, draco::DT_UINT8,
      Bytes{{{255, 0, 0, 0}, {204, 51, 0, 0}, {0, 255, 0, 0}}});
  draco::Encoder encoder;
  encoder.SetEncodingMethod(draco::MESH_SEQUENTIAL_ENCODING);
  draco::EncoderBuffer encoded;
  ASSERT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
  model.primitive()["attributes"] = {{"POSITION", 0}, {"JOINTS_0", 1}, {"WEIGHTS_0", 2}};
  model.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", model.add_view({encoded.data(), encoded.size()})},
      {"attributes", {{"POSITION", 0}, {"JOINTS_0", 1}, {"WEIGHTS_0", 2}}}};
  EXPECT_EQ(
      with(
          R"({"nodes":[{"mesh":0,"skin":0},{},{"translation":[0,0,5]}],"skins":[{"joints":[1,2]}],"accessors":[
    {"componentType":5126,"count":3,"type":"VEC3"},{"componentType":5121,"count":3,"type":"VEC4"},
    {"componentType":5121,"count":3,"type":"VEC4","normalized":true}]})",
          has_triangles({{"0, 0, 0", "2, 0, 1", "0, 2, 5"}})),
      "");
}

TEST_F(Gltf, ABufferIsFoundByItsUriAndMayBeLongerThanItNeeds) {
  write(folder / "a+b é%.dat", dart_buffer() + "more");
  EXPECT_EQ(problems("a.gltf", dart_gltf("a+b%20%C3%A9%25.dat"), kIsDart), "");
  EXPECT_EQ(problems("a.gltf",
                     with_replaced(dart_gltf("a+b é%25.dat"), "56\\}\\]\\}", R"(56},{"uri":"unused.bin"}]})"),
                     kIsDart),
            "");
  EXPECT_THAT(problems("a.gltf", dart_gltf("")), is_refused("no URI and no data"));
  EXPECT_THAT(problems("a.gltf", dart_gltf("data:;base64,AAAA!AAA")), is_refused("base64 is damaged"));
}

TEST_F(Gltf, OutsideTheModelsFolderOnlyABinFileIsRead) {
  namespace fs = std::filesystem;
  for (const char* name : {"model", "model2"}) fs::create_directory(folder / name);
  for (const char* name : {"common.BIN", "diary.txt", "model2/diary.txt"})
    write(folder / name, dart_buffer());
  fs::create_symlink("../diary.txt", folder / "model/link.bin");
  fs::create_symlink("../common.BIN", folder / "model/common.bin");
  fs::create_directory_symlink("..", folder / "model/up");
  for (const std::string& uri :
       std::vector<std::string>{"../common.BIN", "common.bin", folder / "common.BIN"})
    EXPECT_EQ(problems("model/a.gltf", dart_gltf(uri), kIsDart), "") << uri;
  for (const std::string& uri :
       std::vector<std::string>{"../diary.txt", "%2E%2E%2Fdiary.txt", folder / "diary.txt", "link.bin",
                                "up/diary.txt", "../model2/diary.txt"})
    EXPECT_THAT(problems("model/a.gltf", dart_gltf(uri)), is_refused("outside the model's folder")) << uri;
  for (const std::string& uri :
       std::vector<std::string>{"../diary.txt%00.bin", "file://" + (folder / "common.BIN").string()})
    EXPECT_THAT(problems("model/a.gltf", dart_gltf(uri)), is_refused("not a file beside it")) << uri;
}

}  // namespace
}  // namespace plumb::test
