#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace plumb::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;
using Commands = ProgramTest;

constexpr const char* kRamp =
    "P = (0, 3, 4)\nE = plane((0, 0, 1), <-1, 1, 3>)\nd = distance(P, E)\nh = height(P, plane(P, i))\na = "
    "30°\n";

TEST_F(Commands, EvalPrintsEveryValue) {
  write(folder / "ramp.plumb", kRamp);
  const Finished done = run("plumbline eval - < ramp.plumb");
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.out,
            "P = (0, 3, 4)\nE = plane((0, 0, 1), <-1, 1, 3>)\nd = 12√11/11 ≈ 3.6181361349331636\n"
            "h = undefined: the plane is vertical\na = 30° = π/6 radians\n");
}

TEST_F(Commands, EvalPrintsJsonInTheOrderOfTheFile) {
  write(folder / "ramp.plumb", kRamp);
  const std::string out = run("plumbline eval ramp.plumb --json").out;
  const Json objects = Json::parse(out)["objects"];
  EXPECT_EQ(objects["P"], Json::parse(R"({"type": "point", "value": [0, 3, 4]})"));
  EXPECT_EQ(objects["d"]["value"], 3.6181361349331636);
  EXPECT_EQ(objects["d"]["exact"], "12√11/11");
  EXPECT_EQ(objects["h"],
            Json::parse(R"({"type": "undefined", "value": null, "reason": "the plane is vertical"})"));
  EXPECT_DOUBLE_EQ(objects["a"]["value"], std::asin(0.5));
  EXPECT_LT(out.find("\"P\""), out.find("\"E\""));
}

TEST_F(Commands, SetAndPresetChangeTheInputs) {
  EXPECT_THAT(run("plumbline eval --set 'P=(1,2,3)' lesson:point-plane --set 'n=<0,0,2>'").out,
              HasSubstr("\nd = 2\n"));
  EXPECT_THAT(run("plumbline eval lesson:two-lines --preset parallel").out, HasSubstr("\nd = 5\n"));
}

TEST_F(Commands, CheckTellsFailureFromBadInput) {
  write(folder / "good.plumb", "expect 1 + 1 = 2\n");
  write(folder / "wrong.plumb", "\nexpect 1 + 1 = 3\n");
  write(folder / "bad.plumb", "a = (1, 2\nexpect true\n");
  EXPECT_EQ(run("plumbline check good.plumb").status, 0);
  const Finished wrong = run("plumbline check wrong.plumb good.plumb");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, StartsWith("wrong.plumb:2:8: 1 + 1 is 2, but expected 3\n"));
  const Finished bad = run("plumbline check bad.plumb wrong.plumb");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, StartsWith("bad.plumb:1:5: "));
  EXPECT_THAT(bad.out, HasSubstr("bad.plumb: 1 passed"));
}

TEST_F(Commands, BadInputGetsACauseAndStatusTwo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"plumbline eval missing.plumb", "missing.plumb: No such file"},
      {"plumbline missing.plumb", "missing.plumb: No such file"},
      {"plumbline check .", "Is a directory"},
      {"plumbline eval lesson:slop", "did you mean lesson:slope"},
      {"plumbline eval lesson:slope --set 'Q=1'", "no 'Q' to set"},
      {"plumbline eval lesson:slope --set 'C=(1,'", "--set 'C=(1,'"},
      {"plumbline eval lesson:slope --set 'C=Z'", "--set 'C=Z': 'Z' is not defined"},
      {"plumbline eval lesson:slope --preset 9", "\"A wall\""},
      {"plumbline eval", "SCENE is required"},
      {"plumbline --colour", "--colour"},
      {"plumbline render lesson:slope -o a.jpg", ".png"},
      {"plumbline render lesson:slope -o a.png --size 99999x5", "--size"},
      {"plumbline render lesson:slope -o missing/a.png", "cannot write missing/a.png"},
      {"MESA_GL_VERSION_OVERRIDE=2.1 plumbline render lesson:slope -o a.png", "OpenGL 3.3"},
      {"echo 'plumbline 7' | plumbline eval -", "plumbline 7"},
  };
  for (const auto& [command, cause] : cases) {
    const Finished done = run(command);
    EXPECT_EQ(done.status, 2) << command;
    EXPECT_THAT(done.err, HasSubstr(cause)) << command;
  }
}

TEST_F(Commands, AWindowNeedsADisplay) {
  const Finished done = run("plumbline");
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, HasSubstr("no display"));
}

TEST_F(Commands, AnEmptySceneGetsAWarning) {
  const Finished done = run("plumbline check - < /dev/null");
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.err, "<stdin>: warning: the scene is empty\n");
}

TEST_F(Commands, PasteTurnsTextIntoSceneLines) {
  EXPECT_EQ(run("echo 'from=(1, 2, 3) to=(4, 5, 6.50)' | plumbline paste --as segment").out,
            "from = (1, 2, 3)\nPto = (4, 5, 6.50)\ns1 = segment(from, Pto)\n");
  const Finished refused = run("echo '{1, nan, 3}' | plumbline paste");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("y is NaN"));
  EXPECT_EQ(refused.out, "");
}

TEST_F(Commands, ListsAndHelp) {
  EXPECT_EQ(
      run("plumbline lessons | cut -d' ' -f1 | sort | xargs").out,
      "barycentric bounce-slide coefficients cross-product cube-sections cylinders division dot-product "
      "frustum gimbal-lock heading line-plane matrix-columns normals plane-forms point-line point-plane "
      "quake-vectors ray-triangle rounding separating-axes slerp slope spheres terrain tetrahedron "
      "three-planes transform-order triangle tunnelling two-lines two-planes unknowns vectors yaw\n");
  EXPECT_THAT(run("plumbline --version").out, testing::MatchesRegex("plumbline [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  const Finished help = run("plumbline --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("render"));
}

using MeshCommands = ProgramTest;

TEST_F(MeshCommands, AMeshFileServesAsASceneAndItsAnswersNameTheTriangle) {
  write(folder / "floor.obj", "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nf 1 2 3 4\n");
  EXPECT_EQ(run("plumbline eval floor.obj").out, "M = a mesh of 2 triangles\n");
  write(folder / "a.plumb", "d = signed_distance(sphere((1, 3, 0.25), 1), mesh(\"floor.obj\"))\n");
  EXPECT_EQ(run("plumbline eval a.plumb").out, "d = -0.75  # triangle 2\n");
  EXPECT_THAT(
      run("plumbline eval a.plumb --json").out,
      testing::HasSubstr(
          R"("contacts":[{"triangle":2,"feature":"face","depth":0.75,"normal":[0,0,1],"point":[1,3,0]}])"));
  const Finished foreign = run("cp floor.obj floor.fbx && plumbline check floor.fbx");
  EXPECT_EQ(foreign.status, 2);
  EXPECT_THAT(foreign.err,
              testing::StartsWith("plumbline: cannot open floor.fbx: a mesh's name ends in .obj"));
}

}  // namespace
}  // namespace plumb::test
