#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "cli/pixels.h"
#include "support/program.h"

// The files that `render` writes, as other programs read them.

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kPlanes = R"(E1: x + 0.2y = 0
E2: y + 0.3z = 0
E3: z - 0.2x = 1
style E1: red, thick
style E2: green, thick
style E3: blue, thick
L = line((2, 2, 3), (-1, -2, -1))
)";

constexpr const char* kSolids = R"(O = (1e7, 1e7, 1e7)
draw plane(O, k): sky
draw sphere(O, 1.5): red
draw cylinder(O - <1, 3, 1>, O + <1, 2, 2>, 0.7): green
draw box(O + <1, 1, -1>, O + <3, 3, 1>): gold
draw O + <3, -3, 0>: character
)";

constexpr const char* kMesh = R"(M = hills(3, 12, 1, 3, 6)
style M: heights
draw sphere((3, 3, 1), 3): red
draw segment((-2, -2, 1), (14, 12, 0))
)";

constexpr const char* kHostile = R"(A = (0, 0)
B = (4, 2)
C = (1, 4)
style A: label "a<b&50%x_1\\end{{z}}~^#$"
style B: label "]]></svg>--\"q\""
style C: label "αθ⟨1,−2⟩≈×·"
view flat
)";

/// The largest difference between the mean colours of two pictures in any square of that side.
int worst_difference(const Pixels& a, const Pixels& b, int side) {
  int worst = 0;
  for (int top = 0; top + side <= a.height; top += side) {
    for (int left = 0; left + side <= a.width; left += side) {
      Rgb sum{};
      for (int i = 0; i < side * side; ++i) {
        const Rgb first = a.at(left + i % side, top + i / side);
        const Rgb second = b.at(left + i % side, top + i / side);
        for (std::size_t c = 0; c < 3; ++c) sum[c] += first[c] - second[c];
      }
      worst = std::max(worst, difference(sum, {}) / (side * side));
    }
  }
  return worst;
}

/// The share of the pixels that can be told apart.
double share_differing(const Pixels& a, const Pixels& b) {
  int count = 0;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) count += static_cast<int>(difference(a.at(x, y), b.at(x, y)) > 24);
  }
  return static_cast<double>(count) / (a.width * a.height);
}

class FigureFiles : public ProgramTest {
 protected:
  std::string output(const std::string& command) {
    const Finished done = run(command);
    EXPECT_EQ(done.status, 0) << command << "\n" << done.out << done.err;
    return done.out;
  }

  void render(const std::string& scene, const std::string& options) {
    write(folder / "scene.plumb", scene);
    output("plumbline render scene.plumb " + options);
  }

  /// Compiles out.tex, and gives the text of its one page without spaces.
  std::string compiled(const std::string& engine = "pdflatex") {
    EXPECT_THAT(output(engine + " -interaction=nonstopmode -halt-on-error out.tex"), HasSubstr("(1 page,"));
    return output("pdftotext -raw out.pdf - | tr -d ' \n'");
  }

  /// The tolerance is on the mean colour of a square. Single pixels differ along edges and in text.
  void expect_all_alike(const std::string& scene, int tolerance, const std::string& options = "") {
    for (const char* file : {"out.png", "out.svg", "out.tex"})
      render(scene, options + " --size 640x480 -o " + file);
    output("xmllint --noout out.svg && rsvg-convert out.svg -o svg.png");
    compiled();
    output("pdftocairo -r 96 -png -singlefile out.pdf tex");
    const Pixels screen = read_png(folder / "out.png");
    for (const char* file : {"svg.png", "tex.png"}) {
      const Pixels vector = read_png(folder / file);
      ASSERT_EQ(std::pair(vector.width, vector.height), std::pair(640, 480));
      EXPECT_LT(share_differing(screen, vector), 0.025) << file;
      EXPECT_LT(worst_difference(screen, vector, 32), tolerance) << file;
    }
  }
};

TEST_F(FigureFiles, CrossingPlanesLookTheSameInEveryFormat) { expect_all_alike(kPlanes, 8); }

TEST_F(FigureFiles, FarSolidsLookTheSameInEveryFormat) { expect_all_alike(kSolids, 10, "--theme dark"); }

TEST_F(FigureFiles, AMeshLooksTheSameInEveryFormat) { expect_all_alike(kMesh, 20); }

TEST_F(FigureFiles, EveryLessonIsAWellFormedSvgWithNoOpenGl) {
  std::istringstream names(read(std::filesystem::path(SOURCE_FOLDER) / "app/lessons/order.txt"));
  int count = 0;
  for (std::string name; names >> name; ++count) {
    output("MESA_GL_VERSION_OVERRIDE=2.1 plumbline render lesson:" + name +
           " -o out.SVG && xmllint --noout out.SVG");
  }
  EXPECT_GT(count, 10);
}

TEST_F(FigureFiles, LabelsStayText) {
  render(kHostile, "-o out.svg");
  render(kHostile, "-o out.tex");
  EXPECT_THAT(read(folder / "out.tex"), StartsWith("% Compile with pdflatex."));
  const std::string page = compiled();
  const std::string svg = output("xmllint --xpath 'string(/)' out.svg");
  for (const char* label : {"a<b&50%x_1\\end{z}~^#$", "]]></svg>--\"q\"", "αθ⟨1,−2⟩≈×·"}) {
    EXPECT_THAT(svg, HasSubstr(label));
    EXPECT_THAT(page, HasSubstr(label));
  }
}

TEST_F(FigureFiles, JapaneseCompilesWithTheEngineThatTheFileNames) {
  render("P = (1, 2, 3)\nstyle P: label \"点と平面--a_1\"", "-o out.tex");
  EXPECT_THAT(read(folder / "out.tex"), StartsWith("% Compile with lualatex."));
  EXPECT_THAT(compiled("lualatex"), HasSubstr("点と平面--a_1"));
  EXPECT_THAT(compiled("pdflatex"), HasSubstr("--a_1"));
  EXPECT_THAT(read(folder / "out.log"), HasSubstr("Compile with lualatex"));
}

TEST_F(FigureFiles, TheLargestSizeAndExtremeScenesStayWithinWhatTexCanMeasure) {
  render(kPlanes, "--size 32768x32768 -o out.tex");
  EXPECT_THAT(compiled(), HasSubstr("E2"));
  render("A = (1e308, -1e308, 0)\nB = -A\nL = line(A, B)\nS = sphere(A, 1e308)\nE = plane(A, B)",
         "--size 16x16 -o out.tex");
  compiled();
}

TEST_F(FigureFiles, AMeshThatIsTooLargeIsRefusedAndTheOldFileKept) {
  const auto refusal = [&](const std::string& cells, const std::string& file) {
    write(folder / "scene.plumb", "M = hills(7, " + cells + ", 1, 20, 40)");
    write(folder / file, "old");
    const Finished done = run("plumbline render scene.plumb --force -o " + file);
    EXPECT_EQ(done.status, 2);
    EXPECT_EQ(read(folder / file), "old");
    return done.err;
  };
  EXPECT_THAT(refusal("250", "out.svg"), HasSubstr("cannot write out.svg: more than 50000 triangles"));
  EXPECT_THAT(refusal("120", "out.tex"), HasSubstr("TeX's memory; write an SVG or a PNG"));
  output("plumbline render scene.plumb --force -o out.svg");
}

/// A wider picture shows more to each side, and the same in the middle. There, tiles meet in the wide one.
TEST_F(FigureFiles, APngWiderThanOpenGlAllowsHasNoSeams) {
  const std::string scene = std::string(kMesh) + "P = (6, 6, 5)\nstyle P: label \"across the seam\"\n" +
                            "view from (30, 9, 20) to (6, 6.5, 4)";
  render(scene, "--size 2600x200 -o narrow.png");
  render(scene, "--size 32768x200 -o wide.png");
  const Pixels narrow = read_png(folder / "narrow.png");
  const Pixels wide = read_png(folder / "wide.png");
  ASSERT_EQ(wide.width, 32768);
  int differing = 0;
  for (int y = 0; y < 200; ++y) {
    for (int x = -200; x < 200; ++x)
      differing += static_cast<int>(difference(narrow.at(1300 + x, y), wide.at(16384 + x, y)) > 24);
  }
  EXPECT_LT(differing, 20);
}

TEST_F(FigureFiles, ATallPngHasItsBandsInOrder) {
  render(kPlanes, "--size 600x2500 -o out.png");
  render(kPlanes, "--size 600x2500 -o out.svg");
  output("rsvg-convert out.svg -o svg.png");
  EXPECT_LT(worst_difference(read_png(folder / "out.png"), read_png(folder / "svg.png"), 32), 6);
}

}  // namespace
}  // namespace plumb::test
