// The corners of OBJ, OFF, PLY and STL that other programs' files reach.

#include "mesh/fixture.h"

namespace plumb::test {
namespace {

constexpr const char* kDartVertices = "v 6 0 1\nv 1.5 1.5 1\nv 0 6 1\nv 0 0 1\n";

TEST_F(MeshFiles, ABackslashContinuesAnyObjStatement) {
  for (const char* statement :
       {"vn 0 0 \\\n 1\n", "vt 0.5\\\n 0.5\n", "g left \\\n v 9 9 9\n", "g left \\ \r\n f 1 2 3\r\n",
        "usemtl \\\n \\\n 2sided\n", "s \\\r1\r", "l 1 \\\n 2\n"})
    EXPECT_EQ(problems("a.obj", statement + dart_obj(), kIsDart), "") << statement;
  EXPECT_EQ(problems("a.obj", with_replaced(dart_obj(), "v 6 0 1", "v \\\n6 0 1 \\\n 0.5 0.5 0.5"), kIsDart),
            "");
}

TEST_F(MeshFiles, ABackslashThatEndsAPathOrCommentTakesNoVertexWithIt) {
  for (const std::string line : {"# from C:\\models\\\n", "o C:\\models\\\n", "g a # b \\\n"})
    EXPECT_EQ(problems("a.obj", line + kDartVertices + "f 1 2 3 4\n", kIsDart), "") << line;
}

TEST_F(MeshFiles, NoObjVertexIsLostInSilence) {
  EXPECT_THAT(problems("a.obj", "v 9 9 9 " + std::string(kDartVertices) + "f 1 2 3\n"),
              is_refused("on line 1, 'v' should start a line of its own"));
  EXPECT_THAT(problems("a.obj", "v;9;9;9\n" + dart_obj()), is_refused("starts no OBJ statement"));
  EXPECT_THAT(problems("a.obj", dart_obj() + "call more.obj\n"), is_refused("calls another file"));
  EXPECT_EQ(problems("a.obj", "b 9 9 9\n" + dart_obj(), kIsDart),
            noted("line 1 was skipped, since 'b' starts no OBJ statement"));
  EXPECT_EQ(problems("a.obj", with_replaced(dart_obj(), " ", "\u3000"), kIsDart), "");
}

TEST_F(MeshFiles, CommasThatCouldMarkThousandsAreRefused) {
  EXPECT_THAT(problems("a.obj", "v 0 0 0\nv 1,250 0 0\nv 0 2,000 0\nf 1 2 3\n"),
              is_refused("'1,250' could mark decimals or thousands"));
  EXPECT_EQ(problems("a.obj", "v 0 0 0,000\nv 1,250 0 0\nv 0 2,000 0\nf 1 2 3\n", "expect area(M) = 1.25"),
            "");
}

TEST_F(MeshFiles, OffMayBreakItsLinesAnywhereAndHaveAnyPrefix) {
  for (const char* text : {
           "OFF\n4 1 0\n6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n4 0 1\n 2 3\n",
           "OFF\n4\n1\n0\n6\n0\n1\n1.5\n1.5\n1\n0\n6\n1\n0\n0\n1\n4\n0\n1\n2\n3\n",
           "OFF 4 1 0 6 0 1 1.5 1.5 1 0 6 1 0 0 1 4 0 1 2 3 0.5 0.5 0.5\n",
           "OFF 4 2 0 6 0 1 1.5 1.5 1 0 6 1 0 0 1 3 0 1 3 3 1 2 3\n",
           "OFF\n4 2 0\n6 0 1 1.5 1.5 1\n0 6 1 0 0 1\n3 0 1\n3 255 0 0\n3 1 2 3 7\n",
           "OFF\n4 1\n6 0 1 9\n1.5 1.5 1 9\n0 6 1\n0 0 1 9 9\n4 0 1 2 3\n",
           "nOFF\n3\n4 1 0\n6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n4 0 1 2 3\n",
           "4OFF\n4 1 0\n12 0 2 2\n3 3 2 2\n0 -6 -1 -1\n0 0 1 1\n4 0 1 2 3\n",
           "4nOFF 3 4 1 0 12 0 2 2 3 3 2 2 0 6 1 1 0 0 1 1 4 0 1 2 3\n",
           "COFF 4 1 0\n6 0 1\n1 0 0 1\n1.5 1.5 1\n1 0 0 1\n0 6 1\n1 0 0 1\n0 0 1\n1 0 0 1\n4 0 1 2 3\n",
           "COFF 4 1 0\n6 0 1\n9 9 9\n1.5 1.5 1\n9 9 9\n0 6 1\n9 9 9\n0 0 1\n9 9 9\n4 0 1 2 3\n",
           "STNOFF 4 1 0 6 0 1 0 0 1 .5 .5 1.5 1.5 1 0 0 1 .5 1 0 6 1 0 0 1 0 1 0 0 1 0 0 1 1 0 4 0 1 2 3\n",
       })
    EXPECT_EQ(problems("a.off", text, kIsDart), "") << text;
}

TEST_F(MeshFiles, ADamagedOffFileIsNotReadAsOneWithOtherLineBreaks) {
  // With its 4 taken for the last z, the face would be the triangle 0 1 2.
  EXPECT_THAT(problems("a.off", "OFF\n4 1 0\n6 0 1\n1.5 1.5\n0 6 1\n0 0 1\n4 3 0 1 2\n"),
              is_refused("on line 4, a coordinate is missing"));
  EXPECT_THAT(problems("a.off", "OFF\n4 2 0\n6 0 1\n1.5 1.5 1\n0 6 1\n0 0 1\n3 0 1\n3 1 2 3\n"),
              is_refused(""));
  EXPECT_THAT(problems("a.off", "nOFF\n4\n1 0 0\n1 2 3 4\n"), is_refused("three dimensions"));
  EXPECT_THAT(problems("a.off", "4OFF\n1 0 0\n1 2 3 0\n"), is_refused("at infinity"));
}

TEST_F(MeshFiles, AFaceOfOneOrTwoCornersIsSkippedWithANote) {
  const std::string one = noted("a face with fewer than three corners was skipped");
  const std::string two = noted("2 faces with fewer than three corners were skipped");
  EXPECT_EQ(problems("a.obj", kDartVertices + std::string("f 1 2\nf 1 2 3 4\nf 3\n"), kIsDart), two);
  EXPECT_EQ(
      problems("a.off", with_replaced(dart_off(), "4 1 4", "4 3 4") + "2 0 1 1.0 0.0 0.0\n1 3 7\n", kIsDart),
      two);
  EXPECT_EQ(problems("a.ply", with_replaced(dart_text_ply(), "face 1", "face 2") + "2 0 1 7\n", kIsDart),
            one);
  EXPECT_EQ(problems("a.ply",
                     with_replaced(ply_header("binary_little_endian"), "face 1", "face 2") + dart_corners() +
                         packed(kLittle, '\1', 2, '\7', '\4', 0, 1, 2, 3, '\7'),
                     kIsDart),
            one);
  EXPECT_EQ(problems("a.ply", with_replaced(dart_strips(), "5 0 1 3 2 -1", "7 0 1 3 2 -1 0 1"), kIsDart),
            one);
  EXPECT_EQ(
      problems(
          "a.stl",
          with_replaced(dart_text_stl(), "endsolid",
                        "facet normal 0 0 0 outer loop vertex 7 7 7 vertex 8 8 8 endloop endfacet\nendsolid"),
          kIsDart),
      one);
  EXPECT_THAT(problems("a.obj", dart_obj() + "f 1 9\n"), is_refused("index 9, which is out of range"));
  EXPECT_THAT(problems("a.ply", with_replaced(dart_text_ply(), "4 0 1 2 3 7", "-4 7")),
              is_refused("negative"));
}

TEST_F(MeshFiles, TextStlMayBeOnOneLineOrHaveAnyName) {
  const std::string text = dart_text_stl();
  const std::string facets = text.substr(text.find('\n'), text.find("endsolid") - text.find('\n'));
  const std::string flat = with_replaced(facets, "\n", " ");
  const std::size_t middle = facets.find("endfacet") + 9;
  const std::string nuls(80, '\0');
  for (const std::string& variant :
       {"solid a" + flat + "endsolid a", "solid" + flat + "endsolid\n",
        "SOLID part#1 facet" + flat + "endsolid",
        fmt::format("solid dart{0}{1}endsolid dart{0}\n{0}", nuls, facets),
        fmt::format("solid{0}{1}endsolid{0}", nuls, facets),
        "solid facet normal test" + facets + "end solid\n",
        "solid C:\\parts\\" + facets + "endsolid my solid\n",
        "solid a" + flat.substr(0, middle) + "endsolid a solid b " + flat.substr(middle) + "endsolid b",
        "solid a" + facets.substr(0, middle) + "endsolid asolid b\n" + facets.substr(middle) + "endsolid b"})
    EXPECT_EQ(problems("a.stl", variant, kIsDart), "") << variant;
  EXPECT_THAT(problems("a.stl", "solid a" + flat), is_refused("cut short"));
}

TEST_F(MeshFiles, BinaryPlyStartsWhereItsHeaderEndsHoweverItsLinesEnd) {
  const std::string header =
      "ply\nformat binary_little_endian 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty "
      "float z\nend_header";
  const std::vector<std::pair<std::string, std::string>> endings{
      {"\n", "\n"},         {"\n", "\r\n"}, {"\r\n", "\r\n"},    {"\r\n", "\n"},
      {"\r", "\r"},         {"\r", "\r\n"}, {"\n", "\n\n"},      {"\n", " \r\n"},
      {"\r\r\n", "\r\r\n"}, {"\n", "\r"},   {"\r\n", "\r\n\r\n"}};
  // The first byte of the last two is a line feed and a carriage return.
  for (const float x : {1.F, std::bit_cast<float>(0x3F80000AU), std::bit_cast<float>(0x3F80000DU)}) {
    for (const auto& [usual, last] : endings) {
      if (usual == "\n" && last == "\r" && x != 1) continue;
      const std::string bytes =
          with_replaced(header, "\n", usual) + last + packed(kLittle, x, 2.F, 3.F, 4.F, 5.F, 0.F);
      Progress progress;
      const Soup soup = parse_mesh(bytes, MeshFormat::Ply, {}, {}, progress).finish();
      ASSERT_EQ(soup.vertices.size(), 2);
      EXPECT_THAT((std::array{soup.vertices[0].x, soup.vertices[0].z, soup.vertices[1].y}),
                  testing::ElementsAre(x, 3, 5))
          << testing::PrintToString(usual) << testing::PrintToString(last);
    }
  }
  const std::string dart = dart_binary_ply(kLittle);
  EXPECT_EQ(problems("a.ply", std::string(dart).insert(dart.find("end_header") + 10, "\r") + "\r\n", kIsDart),
            "");
}

TEST_F(MeshFiles, BinaryDataThatWasSavedAsWindowsTextIsRefused) {
  const std::string ten = packed(kLittle, std::bit_cast<float>(0x40C0000AU));
  const std::string points = with_replaced(ply_header("binary_little_endian"), "face 1", "face 0") +
                             dart_corners().replace(4, 4, ten).replace(44, 4, 4, '\0');
  for (const auto& [name, bytes] :
       {std::pair("a.ply", points),
        {"a.stl", dart_binary_stl().replace(96, 4, ten)},
        {"a.glb", glb(with_replaced(dart_gltf(""), "\n", ""), dart_buffer().replace(0, 4, ten))}}) {
    EXPECT_EQ(problems(name, bytes), "") << name;
    EXPECT_THAT(problems(name, with_replaced(bytes, "\n", "\r\n")),
                is_refused("turning line endings into CRLF"));
  }
}

TEST_F(MeshFiles, PlyElementsThatAreNotReadAreNamed) {
  EXPECT_EQ(problems("a.ply", with_replaced(dart_text_ply(), "element face", "element polygon")),
            noted("its 'polygon' elements are left out"));
}

TEST_F(MeshFiles, TextThatIsCutInsideItsLastNumberDoesNotReadInSilence) {
  // A fan about vertex 12, over the rim from 1 to 11. Its last triangle fills a gap between two others.
  std::string fan;
  for (int i = 1; i <= 11; ++i) fan += "v " + std::to_string(i) + " 2 0\n";
  fan += "v 0 0 0\n";
  for (const int i : {1, 2, 3, 4, 6, 7, 8, 9, 10, 5})
    fan += "\nf " + std::to_string(i) + " " + std::to_string(i + 1) + " 12";
  EXPECT_EQ(problems("a.obj", fan, "expect area(M) = 10"), "");
  fan.pop_back();
  EXPECT_THAT(problems("a.obj", fan), is_refused("cut short inside its last number"));
  EXPECT_EQ(problems("a.obj", fan + "\n"), "");
  const std::string doubt = noted("no line break follows its last number, which may be cut short");
  EXPECT_EQ(problems("a.obj", with_replaced(fan, "f 6 7 12", "f 6 7 8")), doubt);

  const std::string cloud = "OFF\n3 0 0\n0.125 0.250 0.375\n1.000 2.000 3.000\n4.500 5.500 6.";
  EXPECT_EQ(problems("a.off", cloud + "125"), "");
  EXPECT_THAT(problems("a.off", cloud + "12"), is_refused("cut short inside its last number"));
  EXPECT_EQ(problems("a.off", with_replaced(cloud, "1.000", "1") + "12"), doubt);
}

}  // namespace
}  // namespace plumb::test
