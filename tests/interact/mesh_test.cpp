#include <fmt/format.h>
#include <gmock/gmock.h>

#include "interact/extract_triangle.h"
#include "interact/handles.h"
#include "interact/walking.h"
#include "lesson/page.h"
#include "mesh/terrain.h"
#include "mesh/topology.h"
#include "support/scenes.h"
#include "system/work.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Profile = std::vector<dvec2>;

/// Ground from y = -5 to 5 with that profile in x and height, and a character at x = 0 that faces along it.
Scene course(const std::vector<Profile>& layers, const std::string& limits = "", Up up = Up::Z) {
  const auto point = [&](dvec2 at, int y) {
    return up == Up::Z ? fmt::format("({}, {}, {})", at.x, y, at.y)
                       : fmt::format("({}, {}, {})", at.x, at.y, -y);
  };
  std::string triangles;
  for (const Profile& layer : layers) {
    for (std::size_t i = 1; i < layer.size(); ++i) {
      triangles += fmt::format(", triangle({0}, {1}, {2}), triangle({0}, {2}, {3})", point(layer[i - 1], -5),
                               point(layer[i], -5), point(layer[i], 5), point(layer[i - 1], 5));
    }
  }
  return Scene(fmt::format(
      "up {}\nM = surface({})\nP = {}\na = 0°\nb = 0°\nh = height(P, M)\nwalk P on M: yaw a, pitch b{}\n",
      up == Up::Z ? 'z' : 'y', triangles.substr(2), point({0, 0.1}, 0), limits));
}

double height_in(const Scene& scene) { return to_double(value_of(scene, "h").number()); }
dvec3 place_in(const Scene& scene) { return to_glm(value_of(scene, "P").vec()); }

TEST(Walking, ItClimbsAStepUpToItsLimitAndNoHigher) {
  const Profile stairs{{-1, 0}, {1, 0}, {1, 0.25}, {1.5, 0.25}, {1.5, 0.5}, {3, 0.5}, {3, 1}, {9, 1}};
  for (const Up up : {Up::Z, Up::Y}) {
    Scene scene = course({stairs}, ", step 0.25", up);
    EXPECT_THAT(walk_by(scene, {4, 0}).obstacle, HasSubstr("higher than a step"));
    EXPECT_EQ(height_in(scene), 0.5);
    EXPECT_NEAR(place_in(scene).x, 2.85, 0.1);
  }
  Scene nimble = course({stairs}, ", step 0.5");
  EXPECT_EQ(walk_by(nimble, {4, 0}).obstacle, "");
  EXPECT_EQ(height_in(nimble), 1);
  EXPECT_NEAR(place_in(nimble).x, 6.4, 0.05);
}

TEST(Walking, ALeaningRiserIsAStepAndALongSlopeIsNot) {
  Scene kerb = course({{{-1, 0}, {1, 0}, {1.1, 0.3}, {9, 0.3}}});
  EXPECT_EQ(walk_by(kerb, {2, 0}).obstacle, "");
  const Profile ramp{{-1, 0}, {1, 0}, {4, 4}, {9, 4}};
  Scene scene = course({ramp});
  EXPECT_THAT(walk_by(scene, {4, 0}).obstacle, HasSubstr("slopes at 53.1°, past the limit of 45.0°"));
  EXPECT_EQ(height_in(scene), 0);
  Scene climber = course({ramp}, ", slope 54°, step 0");
  EXPECT_EQ(walk_by(climber, {1.5, 0}).obstacle, "");
  EXPECT_NEAR(height_in(climber), (place_in(climber).x - 1) * 4 / 3, 1e-12);
  Scene downhill = course({{{-1, 0}, {1, 0}, {4, -4}, {9, -4}}});
  EXPECT_EQ(walk_by(downhill, {4, 0}).obstacle, "");
  EXPECT_EQ(height_in(downhill), -4);
}

TEST(Walking, ItStopsAtTheEdgeOfTheMapAndSlidesAlongIt) {
  Scene scene = course({{{-1, 0}, {2, 0}}});
  EXPECT_THAT(walk_by(scene, {4, 0}).obstacle, HasSubstr("no ground beyond triangle"));
  EXPECT_NEAR(place_in(scene).x, 1.96, 0.041);
  turn_by(scene, {60, 100});
  EXPECT_EQ(scene.line(3), "a = 60°");
  EXPECT_EQ(scene.line(4), "b = 89°");
  walk_by(scene, {2, 0});
  EXPECT_GT(place_in(scene).y, 2);
  EXPECT_EQ(height_in(scene), 0);
}

TEST(Walking, ItGoesUnderABridgeAndNotThroughAThinWallOrALowBeam) {
  const Profile floor{{-1, 0}, {9, 0}};
  Scene under = course({floor, {{1, 2}, {8, 2}}});
  EXPECT_EQ(walk_by(under, {3, 0}).obstacle, "");
  EXPECT_EQ(height_in(under), 0);
  for (const Profile& barrier :
       {Profile{{2, 0}, {2, 3}}, Profile{{2, 1.5}, {2, 3}}, Profile{{2, 1.1}, {3, 1.1}}}) {
    Scene scene = course({floor, barrier});
    EXPECT_NE(walk_by(scene, {3, 0}).obstacle, "");
    EXPECT_LT(place_in(scene).x, 2);
  }
}

TEST(Walking, ItReportsAGapThatIsNarrowerThanAMove) {
  for (const Up up : {Up::Z, Up::Y}) {
    Scene whole = course({{{-1, 0}, {1, 0}, {1, 0.2}, {2, 0.5}, {2, -3}, {9, -3}}}, "", up);
    EXPECT_EQ(walk_by(whole, {3, 0}).gap, "");
    EXPECT_EQ(height_in(whole), -3);
    Scene split = course({{{-1, 0}, {1.01, 0}}, {{1.01001, 0}, {9, 0}}, {{-1, -5}, {9, -5}}}, "", up);
    EXPECT_THAT(walk_by(split, {3, 0}).gap, HasSubstr("beside triangle 1, at (1.01, 0, 0)"));
    EXPECT_EQ(height_in(split), 0);
  }
}

TEST(Walking, ACharacterWithNoGroundIsPutOnOpenGround) {
  Scene scene = course({{{3, 0}, {20, 0}}, {{3, 1}, {9, 1}}});
  EXPECT_TRUE(land_walker(scene, {8, 0, 0}));
  EXPECT_GT(place_in(scene).x, 9);
  EXPECT_FALSE(land_walker(scene, {15, 0, 0}));
}

TEST(Walking, TheCameraLooksAlongQuakesAngles) {
  Scene scene = course({{{-1, 0}, {9, 0}}});
  turn_by(scene, {90, 30});
  const Lens eyes(walking_camera(walk_settings_of(scene).value_or(WalkSettings{}), Up::Z, 0), {100, 100});
  EXPECT_LT(glm::distance(eyes.forward(), dvec3(0, std::sqrt(0.75), -0.5)), 1e-12);
  EXPECT_LT(glm::distance(eyes.sight({50, 50}).origin, dvec3(0, 0, 1.44)), 1e-12);
}

/// Each step that states a name's value by a formula must agree with that value.
void expect_sound(const Scene& scene) {
  EXPECT_THAT(problems_of(scene), IsEmpty()) << scene.text();
  EXPECT_GE(page_of(Styles(scene)).steps.size(), 2) << scene.text();
  for (const Statement& statement : scene.statements()) {
    const auto* step = std::get_if<Step>(&statement.body);
    for (const Step::Line& line :
         step != nullptr && scene.applies(statement) ? step->lines : std::vector<Step::Line>()) {
      if (line.subject) {
        EXPECT_EQ(full_text(evaluate(*line.subject, scene)), full_text(evaluate(line.formula, scene)));
      }
    }
  }
}

TEST(Walking, AnyMeshGetsACharacterThatSharesNoName) {
  for (const char* up : {"up z\n", "up y\n"}) {
    Scene scene(std::string(up) + "hills(3, 20, 1, 4, 8)\nh = 1\nA = 2\nheading = 3\n");
    add_walker(scene, 0, {900, 900, 900}, 0);
    expect_sound(scene);
    const std::string before = full_text(value_of(scene, "h2"));
    walk_by(scene, {0.5, 0});
    EXPECT_NE(full_text(value_of(scene, "h2")), before);
    EXPECT_EQ(full_text(value_of(scene, "h")), "1");
  }
}

TEST(TakingOut, TheCopyGivesTheSameAnswerAndCanBeDragged) {
  const std::vector<std::array<std::string, 2>> questions{{"height(Q, M)", "h"},
                                                          {"height((2.2, 3.1, 9), M)", "h"},
                                                          {"distance(M, Q)", "d"},
                                                          {"intersect(ray(Q, <1, 0.1, -9>), M)", "X"},
                                                          {"sweep(sphere(Q, 0.5), <1, 0, -19>, M)", "u"},
                                                          {"signed_distance(sphere(Q, 9), M)", "d"}};
  for (const auto& [question, copy] : questions) {
    Scene scene("M = hills(7, 30, 0.3, 1.1)\nQ = (2.2, 3.1, 9)\nq = " + question + "\n");
    EXPECT_EQ(take_out_triangle(scene, 2, value_of(scene, "q").on_mesh->triangle), "T");
    expect_sound(scene);
    EXPECT_EQ(full_text(value_of(scene, copy)), full_text(value_of(scene, "q"))) << question;
    EXPECT_TRUE(body_handle(scene, index_of(scene, "T"), {})) << scene.text();
  }
}

TEST(Topology, ItTellsAHoleFromTheRimAndFindsEachBadTriangle) {
  Progress unwatched;
  Soup soup = generate_hills({1, 10, 1, 2, {}}, Up::Z, unwatched).finish();
  std::swap(soup.triangles[30][0], soup.triangles[30][1]);
  soup.triangles.erase(soup.triangles.begin() + 150, soup.triangles.begin() + 152);  // One whole cell.
  soup.triangles.push_back({5, 5, 6});
  const Mesh mesh(std::move(soup));
  using enum Fault::Kind;
  const auto is = [](Fault::Kind kind, auto triangle, unsigned edges) {
    return testing::FieldsAre(kind, triangle, testing::_, edges);
  };
  EXPECT_THAT(mesh.topology().faults, testing::ElementsAre(is(Hole, testing::_, 4), is(Flipped, 30, 3),
                                                           is(Collapsed, 198, 3), is(Rim, 0, 40)));
}

}  // namespace
}  // namespace plumb::test
