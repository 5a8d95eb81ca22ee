#include <gmock/gmock.h>

#include "cli/pixels.h"
#include "support/levels.h"
#include "support/program.h"

namespace plumb::test {
namespace {

/// A room well above the grid, seen from straight above. Its middle is in that of the picture.
class RenderingALevel : public ProgramTest {
 protected:
  Pixels picture(const std::string& view, const std::string& more = "", const std::string& options = "") {
    write(folder / "level.obj", level.obj());
    write(folder / "a.plumb",
          "M = mesh(\"level.obj\")\nview orthographic from (50, 48, 140) to (50, 48, 100)" + view + "\n" +
              more);
    const Finished done = run("plumbline render a.plumb -o out.png --size 400x290 " + options);
    EXPECT_EQ(done.status, 0) << done.err;
    return read_png(folder / "out.png");
  }

  /// Whether a triangle that lies in the middle of the room changes the picture there.
  bool shows_the_inside(const std::string& view, const std::string& options = "") {
    return difference(
               picture(view, "draw triangle((44, 43, 101), (56, 43, 101), (50, 55, 101)): red", options)
                   .at(210, 160),
               picture(view, "", options).at(210, 160)) > 20;
  }

  static Level room(Facing facing) { return Level().box({40, 40, 100}, {60, 56, 103}, facing); }

  Level level = room(Facing::In);
};

TEST_F(RenderingALevel, EachWayShowsWhatTheRoofHides) {
  EXPECT_FALSE(shows_the_inside(""));
  for (const char* view : {", cutaway z > 102", ", see-through", ", backfaces hidden"})
    EXPECT_TRUE(shows_the_inside(view)) << view;
  EXPECT_TRUE(shows_the_inside(", backfaces hidden", "--left-handed"));
  level = room(Facing::Out);
  EXPECT_FALSE(shows_the_inside(", backfaces hidden"));
}

TEST_F(RenderingALevel, ACutawayEndsAtItsPlaneWithALine) {
  // Half the height of 290 pixels is 0.29 of the distance of 40, so a unit is 12.5 pixels.
  const Pixels whole = picture("");
  const Pixels cut = picture(", cutaway x > 54.04");
  EXPECT_EQ(cut.at(245, 170), whole.at(245, 170));
  EXPECT_LT(difference(cut.at(250, 170), {0x1C, 0x23, 0x33}), 90);
  EXPECT_GT(cut.at(255, 170)[0], whole.at(255, 170)[0] + 50);
}

TEST_F(RenderingALevel, BackFacesAreAmberAndFrontFacesBlueInAMirrorToo) {
  for (const char* options : {"", "--left-handed"}) {
    const Rgb back = picture(", backfaces coloured", "", options).at(230, 170);
    const Rgb front = picture(", backfaces coloured, cutaway z > 102", "", options).at(230, 170);
    EXPECT_GT(back[0], back[2] + 60) << options;
    EXPECT_GT(front[2], front[0] + 60) << options;
  }
}

TEST_F(RenderingALevel, ATwoSidedRoofShowsItsFrontWhicheverSideComesLast) {
  for (const auto& [u, v] : {std::pair(Level::Point(20, 0, 0), Level::Point(0, 16, 0)),
                             std::pair(Level::Point(0, 16, 0), Level::Point(20, 0, 0))}) {
    level = Level().quad({40, 40, 103}, u, v).quad({40, 40, 103}, v, u);
    const Rgb roof = picture(", backfaces coloured").at(230, 170);
    EXPECT_GT(roof[2], roof[0] + 60);
  }
}

TEST_F(RenderingALevel, AVectorFigureHasTheCutsLineAndTheSeeThroughFaces) {
  const auto svg = [&](const std::string& view) {
    picture(view);
    EXPECT_EQ(run("plumbline render a.plumb -o out.svg --size 400x290").status, 0);
    return read(folder / "out.svg");
  };
  const std::string plain = svg("");
  const auto count = [](const std::string& text, const std::string& part) {
    std::size_t found = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
    return found;
  };
  EXPECT_GT(count(svg(", cutaway z > 102"), "stroke-width=\"1.8\""), count(plain, "stroke-width=\"1.8\""));
  // The roof and the floor are two triangles each, and the walls are edge on.
  EXPECT_EQ(count(svg(", see-through"), "fill-opacity"), count(plain, "fill-opacity") + 4);
}

}  // namespace
}  // namespace plumb::test
