#include "probe/host.h"

// Only three components are recorded as a point or a vector.

namespace plumb::test {
namespace {

class ProbeComponents : public ProbeTest {
 protected:
  /// How many of the calls are refused for their count of components. Each compiler says so once for a type.
  [[nodiscard]] std::string refusals(const std::string& compiler, const std::string& declarations,
                                     const std::vector<std::string>& calls) const {
    std::string text = "#include <plumbline/probe.h>\n" + declarations + "\n";
    for (std::size_t i = 0; i < calls.size(); ++i)
      text += "void f" + std::to_string(i) + "(void) { " + calls[i] + "; }\n";
    write(folder / "a.c", text);
    return run(compiler + " -fsyntax-only -I'" SOURCE_FOLDER
                          "/src/probe/include' a.c 2>&1 | grep -c 'error.*needs.three.coordinates'")
        .out;
  }
};

TEST_F(ProbeComponents, TypesWithTooFewOrTooManyDoNotCompile) {
  const std::string declarations = R"(#include <Eigen/Geometry>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/vec1.hpp>
struct Four { float x, y, z, w; };
struct Methods { float x() const; float y() const; float z() const; float w() const; };
struct Flat { float x, y; float operator[](int) const; };
template <class T, int N> struct Vec { T items[N]; T operator[](int) const; };
template <int N, class T> struct Tuple { T items[N]; T operator[](int) const; };
using Pair = std::array<float, 2>; using Quad = std::array<float, 4>; using Six = std::array<float, 6>;
using Vec2 = Vec<float, 2>; using Tuple4 = Tuple<4, float>;
extern float p[3], four[4], sixteen[16];
extern const glm::dvec2* uvs; extern const glm::uvec4* quads;)";
  const std::vector<std::string> calls{R"(PLUMB_POINT("P", glm::vec2()))",
                                       R"(PLUMB_VECTOR("v", glm::quat()))",
                                       R"(PLUMB_CLAIM("q", glm::dquat()))",
                                       R"(PLUMB_CLAIM_WITHIN("q", glm::ivec2(), 1))",
                                       R"(PLUMB_POINT("P", glm::vec1()))",
                                       R"(PLUMB_SEGMENT("G", p, Eigen::Vector2f()))",
                                       R"(PLUMB_RAY("R", p, Eigen::Vector4d()))",
                                       R"(PLUMB_LINE("L", p, Eigen::Quaternionf()))",
                                       R"(PLUMB_POINT("P", Eigen::Matrix3f()))",
                                       R"(PLUMB_PLANE("E", p, Four()))",
                                       R"(PLUMB_BOX("B", Methods(), p))",
                                       R"(PLUMB_TRIANGLE("T", p, p, Flat()))",
                                       R"(PLUMB_SPHERE("S", Pair(), 1))",
                                       R"(PLUMB_CAPSULE("C", p, Quad(), 1))",
                                       R"(PLUMB_CYLINDER("C", Six(), p, 1))",
                                       R"(PLUMB_TUBE("U", p, Vec2(), 1))",
                                       R"(PLUMB_POINT("P", Tuple4()))",
                                       R"(PLUMB_POINT("P", four))",
                                       R"(PLUMB_POINT("P", sixteen))",
                                       R"(PLUMB_MESH("M", uvs, 3, nullptr, 1))",
                                       R"(PLUMB_MESH("M", p, 1, quads, 1))"};
  for (const std::string compiler : {"g++ -std=c++11 -x c++", "clang++ -std=c++17 -ferror-limit=0 -x c++"})
    EXPECT_EQ(refusals(compiler + kEngineHeaders, declarations, calls), std::to_string(calls.size()) + "\n")
        << compiler;
}

TEST_F(ProbeComponents, NorDoSuchArraysInC) {
  const std::string declarations = "extern float p[3], two[2], unsized[]; extern const double four[4];";
  for (const std::string compiler : {"gcc -std=c99", "clang -std=c99"}) {
    EXPECT_EQ(refusals(compiler, declarations,
                       {R"(PLUMB_POINT("P", two))", R"(PLUMB_RAY("R", p, four))", R"(PLUMB_CLAIM("q", two))",
                        R"(PLUMB_CLAIM_WITHIN("q", four, 1))", R"(PLUMB_VECTOR("v", (float[]){1, 2}))"}),
              "5\n")
        << compiler;
    write(folder / "b.c", "#include <plumbline/probe.h>\n" + declarations + R"(
struct flags { unsigned hit : 1; float at[3]; };
void f(int n, const float parameter[3], struct flags flags, float x) {
  float varying[n];
  varying[0] = x;
  PLUMB_TRIANGLE("T", parameter, varying, unsized);
  PLUMB_SEGMENT("G", &four[0], flags.at);
  PLUMB_POINT("P", (float[]){x, x, x});
  PLUMB_CLAIM("q", flags.hit);
}
)");
    EXPECT_TRUE(builds(compiler + " -fsyntax-only b.c"));
  }
}

TEST_F(ProbeComponents, AWrongSizeAtRunTimeIsRecordedAsNaNsWithTheReason) {
  const std::string note = R"(note "the next line has NaNs for a value that is not three coordinates")";
  std::vector<std::string> expected(6, "P = (1f32, 2f32, 3f32)");
  for (int i = 0; i < 7; ++i) expected.insert(expected.end(), {note, "P = (nan, nan, nan)"});
  expected.insert(expected.end(), {note, "claim q = (nan, nan, nan)"});
  for (const std::string compiler : {"g++ -std=c++17", "clang++ -std=c++11"}) {
    ASSERT_TRUE(builds_with_eigen(compiler + " -D_GLIBCXX_ASSERTIONS", "sizes.cc"));
    ASSERT_EQ(run("./host").status, 0);
    EXPECT_THAT(statements(), testing::ElementsAreArray(expected)) << compiler;
  }
}

}  // namespace
}  // namespace plumb::test
