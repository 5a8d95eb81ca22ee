#include <gmock/gmock.h>
#include <png.h>

#include <random>

#include "mesh/fixture.h"
#include "system/work.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

template <class Sample>
std::string png_of(int width, png_uint_32 format, const std::vector<Sample>& samples) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(width);
  image.height = static_cast<png_uint_32>(samples.size() / PNG_IMAGE_PIXEL_CHANNELS(format)) / image.width;
  image.format = format;
  png_alloc_size_t size = 4096;
  std::string bytes(size, '\0');
  EXPECT_NE(png_image_write_to_memory(&image, bytes.data(), &size, 0, samples.data(), 0, nullptr), 0);
  return bytes.substr(0, size);
}

TEST_F(MeshFiles, EveryFormatReadsAsTheSameConcaveShape) {
  for (const auto& [name, bytes] : darts()) EXPECT_EQ(problems(name, bytes, kIsDart), "") << name;
  write(folder / "a dart.bin", dart_buffer());
  EXPECT_EQ(problems("apart.gltf", dart_gltf("a%20dart.bin"), kIsDart), "");
}

TEST_F(MeshFiles, TextReadsAsPeopleSaveIt) {
  for (const auto& [name, text] : {std::pair("a.obj", dart_obj()),
                                   {"a.off", dart_off()},
                                   {"a.stl", dart_text_stl()},
                                   {"a.ply", dart_text_ply()}}) {
    std::string wide = "\xFF\xFE";
    for (const char c : text) wide += std::string{c, '\0'};
    for (const std::string& variant :
         {with_replaced(text, "\n", "\r\n"), with_replaced(text, "\n", "\r"),
          with_replaced(text, "\n", "  \n\n"), with_replaced(text, " ", "\t"),
          with_replaced(text, " ", "\xC2\xA0"), "\xEF\xBB\xBF" + text, wide, text.substr(0, text.size() - 1),
          with_replaced(text, "1\\.5", "1,5"), with_replaced(text, "1\\.5", "+15E-1")})
      EXPECT_EQ(problems(name, variant, kIsDart), "") << name << ": " << variant;
  }
  EXPECT_EQ(
      problems("a.obj", "f 1 2 \\\n 3 4 # first\nv 6 0 1 1\nv 1.5 1.5 1\nv 0 6 1 .5 .5 .5\nv 0 0 1", kIsDart),
      "");
  EXPECT_EQ(problems("a.obj", with_replaced(dart_obj(), "f .*", "f -4 -3//1 -2 -1"), kIsDart), "");
  EXPECT_EQ(problems("a.off", with_replaced(dart_off(), "OFF\n", "# a dart\nCOFF"), kIsDart), "");
}

TEST_F(MeshFiles, AFarTileKeepsItsDecimalsExactly) {
  EXPECT_EQ(problems("tile.obj",
                     "v 500000.123 4e6 0.1\nv 500001.123 4e6 0.4\nv 500000.123 4000001 0.1\nf 1 2 3\n", R"(
expect corner(triangle(M, 1), 1) = (500000.123, 4000000, 0.1)
expect height((500000.123, 4000000.5, 9), M) = 0.1
expect height((500000.124, 4000000.5, 9), M) = 0.1003
expect height((500001.123, 4000000, 9), M) = 0.4
expect undefined(height((500000.12299999999999999, 4000000.5, 9), M)))"),
            "");
}

TEST_F(MeshFiles, NodesAreAppliedInDoubleAndAMirrorKeepsTheFrontInFront) {
  const std::string nodes = R"({"translation":[500000.125,0,0.001],"children":[1,2]},
    {"mesh":0,"scale":[2,1,1],"rotation":[0,0,0.70710678,0.70710678]},
    {"mesh":0,"matrix":[-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,-50,0,1]})";
  EXPECT_EQ(problems("a.glb", glb(dart_gltf("", nodes)), R"(
expect corner(triangle(M, 1), 1) = (500000.125, 12, 1.001) +- 1e-9
expect corner(triangle(M, 3), 1) = (499994.125, -50, 1.001) +- 1e-9
expect normal(triangle(M, 3)) = <0, 0, 1>
expect area(M) = 27 +- 1e-8)"),
            "");
}

TEST_F(MeshFiles, TheFilesUpAxisTurnsIt) {
  EXPECT_EQ(
      problems("a.obj", dart_obj(), "expect corner(triangle(mesh(\"a.obj\", \"y\"), 1), 3) = (0, -1, 0)"),
      "");
  EXPECT_EQ(problems("a.obj", dart_obj(), "up y\nexpect height((1, 9, -1), mesh(\"a.obj\", \"z\")) = 1"), "");
}

TEST_F(MeshFiles, APolygonWithASlitToAHoleAndStraightCornersIsCoveredOnce) {
  EXPECT_EQ(problems("a.obj",
                     "v 0 0 0\nv 2 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 1 0 1\nv 1 0 3\nv 3 0 3\nv 3 0 1\nf 1 2 "
                     "3 4 5 1 6 7 8 9 6\n",
                     "expect area(M) = 12\nexpect triangles(M) = 9\nexpect distance((2, 0, 2), M) = "
                     "1\nexpect flipped(M) = 0"),
            "");
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {  // A skyline, whose area is the sum of its heights.
    std::string text;
    std::vector<std::string> corners{"0 0", "9 0"};
    std::size_t area = 0;
    for (int x = 9; x > 0; --x) {
      const std::size_t height = 1 + random() % 4;
      area += height;
      for (const int side : {x, x - 1})
        corners.push_back(std::to_string(side) + " " + std::to_string(height));
    }
    std::ranges::rotate(corners, corners.begin() + trial % 20);
    if (trial % 3 == 0) std::ranges::reverse(corners);
    for (const std::string& corner : corners) text.append("v ").append(corner).append(" 0\n");
    text += "f 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n";
    ASSERT_EQ(problems("a.obj", text, "expect area(M) = " + std::to_string(area)), "") << text;
  }
}

TEST_F(MeshFiles, AHeightMapKeepsAllItsBitsWithItsTopToTheNorth) {
  const std::string lines = "H = heightmap(\"a.png\", 0.1, 6553.5)\n";
  EXPECT_EQ(problems("a.png", png_of<std::uint16_t>(2, PNG_FORMAT_LINEAR_Y, {1, 65535, 0, 30001}), lines + R"(
expect height((0, 0.1, 1e5), H) = 0.1
expect height((0.1, 0, 1e5), H) = 3000.1
expect height((1, 1, 9), M) = 1/8)"),
            "");
  const std::vector<std::uint8_t> grey_and_alpha{51, 255, 51, 255, 0, 0, 51, 255, 255, 255, 255, 255};
  EXPECT_EQ(problems("a.png", png_of(3, PNG_FORMAT_GA, grey_and_alpha),
                     lines + "expect height((0, 0, 1e5), H) = 1310.7\nexpect triangles(H) = 2"),
            "");
  EXPECT_THAT(
      problems("a.png", png_of<std::uint8_t>(2, PNG_FORMAT_RGB, {0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0})),
      HasSubstr("pixel at 0, 1 is coloured"));
}

TEST_F(MeshFiles, NoCutOfAFileReadsAsPartOfAMeshInSilence) {
  auto files = darts();
  files.emplace_back("a.png", png_of<std::uint8_t>(2, PNG_FORMAT_GRAY, {0, 1, 2, 3}));
  for (const auto& [name, bytes] : files) {
    const std::size_t whole = bytes.back() == '\n' ? bytes.size() - 1 : bytes.size();
    for (std::size_t size = 0; size < whole; ++size) {
      const std::string found = problems(name, bytes.substr(0, size));
      // A corner's last numbers are not used.
      if (name == "dart.obj" && found.empty()) {
        EXPECT_EQ(problems(name, bytes.substr(0, size), kIsDart), "") << size;
      } else {
        EXPECT_THAT(found,
                    testing::AnyOf(HasSubstr("cannot open " + name + ": "), HasSubstr("may be cut short")))
            << name << " at " << size;
      }
    }
  }
}

TEST_F(MeshFiles, ABadFileIsRefusedWithItsCause) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  const std::string wide_png = png_of<std::uint8_t>(2, PNG_FORMAT_GRAY, {0, 1, 2, 3});
  const std::vector<std::array<std::string, 3>> cases{
      {"a.obj", "", "it is empty"},
      {"a.obj", "# nothing\n", "no geometry"},
      {"a.obj", "Dear sir,\n", "it is not OBJ"},
      {"a.obj", points + "f 1 2 4\n", "index 4, which is out of range: there are 3 vertices"},
      {"a.obj", points + "f 0 1 2\n", "on line 4, a face has the index 0"},
      {"a.obj", points + "f 1 2 -4\n", "index -4, which is out of range"},
      {"a.obj", points + "f 1 2 4294967299\n", "out of range"},
      {"a.obj", "v 0 nan 0\n" + points, "on line 1, the coordinate 'nan'"},
      {"a.obj", "v 1, 2, 3\n" + points, "no commas"},
      {"a.obj", "v 1,250 0.5 0\n" + points, "read two ways"},
      {"a.obj", dart_binary_stl(), "named as OBJ but holds STL"},
      {"a.stl", dart_obj(), "named as STL but holds OBJ"},
      {"a.off", dart_text_ply(), "named as OFF but holds PLY"},
      {"a.ply", wide_png, "named as PLY but holds PNG"},
      {"a.glb", "version https://git-lfs", "Git LFS"},
      {"a.fbx", "x", "name ends in .obj"},
      {"a.off", "OFF\n2000000000 1 0\n0 0 0\n", "header claims 2000000000 vertices"},
      {"a.off", with_replaced(dart_off(), "2 3\n", "2 4\n"), "index 4, which is out of range"},
      {"a.off", dart_off() + "3 0 1 2\n", "goes on past"},
      {"a.ply", with_replaced(dart_text_ply(), "vertex 4", "vertex 99999999999"),
       "header claims 99999999999 of 'vertex'"},
      {"a.ply", with_replaced(dart_text_ply(), "2 3 7", "2 -3 7"), "index -3, which is out of range"},
      {"a.stl", dart_binary_stl().replace(80, 4, packed(kLittle, 4'000'000'000U)),
       "claims 4000000000 triangles, but it holds 2"},
      {"a.stl", dart_binary_stl().replace(80, 4, packed(kLittle, 1)), "claims 1 triangles, but it holds 2"},
      {"a.glb", glb(dart_gltf(""), dart_buffer(4)), "index that is out of range"},
      {"a.glb", glb(with_replaced(dart_gltf(""), "\"count\":4", "\"count\":400000000")),
       "claims 400000000 items"},
      {"a.glb", glb(dart_gltf("", R"({"mesh":0,"children":[0]})")), "its own ancestor"},
      {"a.glb", glb(dart_gltf("", R"({"mesh":7})")), "index 7 into its meshes is out of range"},
      {"a.gltf", dart_gltf("gone.bin"), "'gone.bin' cannot be read: No such file"},
      {"a.gltf", std::string(100'000, '['), "nested past the limit"}};
  for (const auto& [name, bytes, cause] : cases)
    EXPECT_THAT(problems(name, bytes),
                testing::AllOf(HasSubstr("1:5: cannot open " + name + ": "), HasSubstr(cause)));
}

TEST_F(MeshFiles, AFilePastTheLimitIsRefusedUnread) {
  write(folder / "huge.obj", "");
  std::filesystem::resize_file(folder / "huge.obj", kMaxMeshBytes + 1);
  Progress progress;
  EXPECT_THAT([&] { read_mesh_file(folder / "huge.obj", {}, progress).finish(); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("limit of 2048 MiB")));
}

TEST_F(MeshFiles, PointsWithNoFacesAreKeptButHaveNoSurface) {
  EXPECT_THAT(
      problems("a.ply",
               with_replaced(ply_header("ascii"), "face 1", "face 0") + "0 0 0\n1 0 0\n0 1 0\n0 0 1\n",
               "expect triangles(M) = 0\nexpect undefined(distance((0, 0, 0), M))\nexpect "
               "undefined(height((0, 0, 0), M))"),
      IsEmpty());
}

}  // namespace
}  // namespace plumb::test
