#include <cmath>

#include "probe/host.h"
#include "support/manual.h"

// Rotations, matrices and poses are taken from types that say their order, and from no others.

namespace plumb::test {
namespace {

using testing::ElementsAreArray;

class ProbeRotations : public ProbeTest {
 protected:
  /// The errors of a file that makes each call, with each once.
  [[nodiscard]] std::vector<std::string> errors(const std::string& compiler, const std::string& declarations,
                                                const std::vector<std::string>& calls) const {
    std::string text = "#include <plumbline/probe.h>\n" + declarations + "\n";
    for (std::size_t i = 0; i < calls.size(); ++i)
      text += "void f" + std::to_string(i) + "(void) { " + calls[i] + "; }\n";
    write(folder / "a.c", text);
    return matches(run(compiler + " -fsyntax-only -I'" SOURCE_FOLDER "/src/probe/include' a.c").err,
                   "error: (.*)");
  }

  static std::size_t naming(const std::vector<std::string>& errors, const std::string& pattern) {
    return std::ranges::count_if(
        errors, [&](const std::string& error) { return std::regex_search(error, std::regex(pattern)); });
  }
};

/// What hosts/engines.cc records, worked out from where its rotation takes each axis.
std::vector<std::string> from_engines(bool is_double) {
  const std::string wrong = R"(note "the next line has NaNs for a rotation or matrix of the wrong size")";
  std::vector<std::string> all;
  for (const auto& [group, count, line] : std::initializer_list<std::tuple<std::string, int, std::string>>{
           {"quaternion", 12, "R = quat_xyzw(1@, 2@, 3@, 4@)"},
           {"basis", 11, "R = rotation([[0@, 1@, 0@], [0@, 0@, -1@], [-1@, 0@, 0@]])"},
           {"three rows", 7, "T = [[0@, 1@, 0@, 5@], [0@, 0@, -1@, 6@], [-1@, 0@, 0@, 7@]]"},
           {"four rows", 7, "T = [[0@, 1@, 0@, 5@], [0@, 0@, -1@, 6@], [-1@, 0@, 0@, 7@], [0@, 0@, 0@, 1@]]"},
           {"body", 4, "B = posed(M, transform((5@, 6@, 7@), quat_xyzw(0.5@, 0.5@, -0.5@, 0.5@)))"},
           {"colour", 6, R"(style B: "#ff8000")"}}) {
    all.push_back("note \"" + group + "\"");
    all.insert(all.end(), count, line);
  }
  all.insert(all.end(), {R"(note "the rest")", "hull H 2", "v 1@ 2@ 3@", "v 4@ 5@ 6@",
                         // The sine and cosine of 1/2.
                         is_double ? "R = quat_xyzw(0@, 0@, 0.479425538604203@, 0.8775825618903728@)"
                                   : "R = quat_xyzw(0@, 0@, 0.47942555@, 0.87758255@)",
                         wrong, "R = rotation([[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]])", wrong,
                         "T = [[nan, nan, nan, nan], [nan, nan, nan, nan], [nan, nan, nan, nan]]", wrong,
                         "T = [[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]]", wrong,
                         "R = quat_xyzw(nan, nan, nan, nan)", "R = quat_xyzw(nan, nan, nan, nan)"});
  return with_suffix(all, is_double ? "f64" : "f32");
}

TEST_F(ProbeRotations, AreTakenFromGlmEigenAndBulletAsTheyAre) {
  ASSERT_TRUE(builds_with_eigen("g++ -std=c++11", "engines.cc"));
  ASSERT_EQ(run("./host").status, 0);
  EXPECT_THAT(statements(), ElementsAreArray(from_engines(false)));

  ASSERT_TRUE(builds_with_eigen("clang++ -std=c++17 -DBT_USE_DOUBLE_PRECISION -DGLM_FORCE_QUAT_DATA_WXYZ",
                                "engines.cc"));
  ASSERT_EQ(run("./host").status, 0);
  EXPECT_THAT(statements(), ElementsAreArray(from_engines(true)));
}

TEST_F(ProbeRotations, ATypeWhoseOrderIsInDoubtDoesNotCompile) {
  const std::string declarations = R"(#include <LinearMath/btTransform.h>
#include <Eigen/Geometry>
#include <array>
#include <glm/gtc/quaternion.hpp>
struct Mine { float m[4][4]; const float* operator[](int) const; float operator()(int, int) const; };
struct Fields { float _11, _12, _13, _21, _22, _23, _31, _32, _33; };
using Quad = std::array<float, 4>; using Sixteen = std::array<float, 16>;
extern float p[3], four[4], nine[9], sixteen[16], rows3[3][3], rows4[4][4]; extern const float* pointer;)";
  const std::vector<std::string> rotations{"four",
                                           "nine",
                                           "rows3",
                                           "pointer",
                                           "Quad()",
                                           "glm::vec4()",
                                           "btVector4()",
                                           "btVector3()",
                                           "Eigen::Vector4f()",
                                           "Eigen::RowVector4f()",
                                           "Eigen::VectorXf()",
                                           "Mine()",
                                           "glm::mat4()",
                                           "btTransform()",
                                           "PLUMB_ROWS_4X4(sixteen)"};
  const std::vector<std::string> matrices{"nine",
                                          "sixteen",
                                          "rows3",
                                          "rows4",
                                          "Sixteen()",
                                          "Mine()",
                                          "Fields()",
                                          "glm::quat()",
                                          "glm::mat3x4()",
                                          "Eigen::Matrix2f()",
                                          "Eigen::Affine2f()"};
  const std::vector<std::string> poses{"sixteen", "rows4", "Mine()", "p", "glm::mat3()", "btMatrix3x3()"};
  std::vector<std::string> calls{R"(PLUMB_BODY("B", "M", p, glm::dvec4()))",
                                 R"(PLUMB_ORIENTED_BOX("B", p, p, Eigen::Vector4d()))",
                                 R"(PLUMB_XYZW(p))",
                                 R"(PLUMB_WXYZ(glm::vec3()))",
                                 R"(PLUMB_ROWS_3X3(sixteen))",
                                 R"(PLUMB_ROWS_3X4(rows4))",
                                 R"(PLUMB_COLUMNS_4X4(Quad()))",
                                 R"(PLUMB_ROWS_3X3(Fields()))"};
  for (const std::string& one : rotations) calls.push_back("PLUMB_ROTATION(\"R\", " + one + ")");
  for (const std::string& one : matrices) calls.push_back("PLUMB_MATRIX(\"M\", " + one + ")");
  for (const std::string& one : poses) calls.push_back("PLUMB_POSE(\"T\", " + one + ")");
  for (const std::string compiler : {"g++ -std=c++11 -x c++", "clang++ -std=c++17 -ferror-limit=0 -x c++"}) {
    const std::vector<std::string> all = errors(compiler + kEngineHeaders, declarations, calls);
    EXPECT_EQ(naming(all, "a rotation is.*PLUMB_XYZW, PLUMB_WXYZ, PLUMB_ROWS_3X3"), rotations.size() + 2);
    EXPECT_EQ(naming(all, "a matrix is.*PLUMB_ROWS_4X4 or PLUMB_COLUMNS_4X4"), matrices.size());
    EXPECT_EQ(naming(all, "a pose is.*PLUMB_ROWS_4X4 or PLUMB_COLUMNS_4X4"), poses.size());
    EXPECT_EQ(naming(all, "this wrapper needs"), 6);
    EXPECT_EQ(all.size(), calls.size()) << compiler << testing::PrintToString(all);
  }
}

TEST_F(ProbeRotations, NorDoesABareArrayInC) {
  const std::string declarations =
      "extern float p[3], four[4], sixteen[16], rows3[3][3]; extern const double rows4[4][4]; extern int "
      "whole[4];";
  for (const std::string compiler : {"gcc -std=c99", "clang -std=c99 -ferror-limit=0"}) {
    const std::vector<std::string> all =
        errors(compiler, declarations,
               {R"(PLUMB_ROTATION("R", four))", R"(PLUMB_BODY("B", "M", p, rows3))",
                R"(PLUMB_ORIENTED_BOX("B", p, p, PLUMB_ROWS_4X4(sixteen)))", R"(PLUMB_MATRIX("M", rows4))",
                R"(PLUMB_MATRIX("M", PLUMB_XYZW(four)))", R"(PLUMB_POSE("T", sixteen))",
                R"(PLUMB_POSE("T", PLUMB_ROWS_3X3(rows3)))", "PLUMB_XYZW(p)", "PLUMB_WXYZ(whole)",
                "PLUMB_ROWS_3X3(sixteen)", "PLUMB_ROWS_3X4(rows4)", "PLUMB_COLUMNS_4X4(rows3)"});
    EXPECT_EQ(naming(all, "of_a_rotation_with_PLUMB_XYZW_or_PLUMB_WXYZ"), 3) << compiler;
    EXPECT_EQ(naming(all, "of_a_matrix_with_PLUMB_ROWS_4X4_or_PLUMB_COLUMNS_4X4"), 2) << compiler;
    EXPECT_EQ(naming(all, "of_a_pose_with_PLUMB_ROWS_4X4_or_PLUMB_COLUMNS_4X4"), 2) << compiler;
    EXPECT_EQ(naming(all, "this_wrapper_needs"), 5) << compiler;

    write(folder / "b.c", "#include <plumbline/probe.h>\n" + declarations + R"(
extern float unsized[];
void f(const float parameter[4], const double (*lines)[4]) {
  PLUMB_POSE("T", p, PLUMB_WXYZ(parameter));
  PLUMB_POSE("T", PLUMB_ROWS_4X4(rows4));
  PLUMB_POSE("T", PLUMB_ROWS_3X4(lines));
  PLUMB_BODY("B", "M", p, PLUMB_XYZW((float[]){0, 0, 0, 1}), p);
  PLUMB_ROTATION("R", PLUMB_COLUMNS_3X3_PADDED(unsized));
  PLUMB_COLOUR("B", (const float[]){1, 0, 0});
}
)");
    EXPECT_TRUE(builds(compiler + " -fsyntax-only b.c"));
  }
}

TEST_F(ProbeRotations, TheManualsExampleIsTrue) {
  write(folder / "drop.cc", fenced_blocks("docs/probe.md", "cpp").at(0));
  ASSERT_TRUE(builds("g++ -std=c++17 drop.cc"));
  EXPECT_THAT(run("./host && plumbline check trace.plumbtrace").out,
              testing::HasSubstr("60 passed, 0 failed"));
}

}  // namespace
}  // namespace plumb::test
