#include <gmock/gmock.h>

#include <regex>

#include "support/levels.h"
#include "support/mesh_files.h"
#include "window/window.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using Meshes = WindowTest;

/// Level for x from 0 to 10, then up at 1 in 2 to x = 14, and then up at 3 in 1.
constexpr const char* kRamps = R"(v 0 0 0
v 0 20 0
v 10 0 0
v 10 20 0
v 14 0 2
v 14 20 2
v 16 0 8
v 16 20 8
f 1 3 4 2
f 3 5 6 4
f 5 7 8 6
)";

double x_of_walker(const std::string& scene) {
  std::smatch found;
  if (!std::regex_search(scene, found, std::regex(R"(\nW = \((.+?),)")))
    throw std::runtime_error("no W in " + scene);
  return std::stod(found[1]);
}

TEST_F(Meshes, TheKeysWalkUpARampToTheRightHeightAndStopAtASteepOne) {
  write(folder / "ramps.obj", kRamps);
  write(folder / "a.plumb", "M = mesh(\"ramps.obj\")\nview from (-9, 10, 9) to (9, 10, 0)\n");
  open("a.plumb");
  click(text_at("Walk (G)"));
  expect_in_scene("W = (9, 10, 0.2)");
  text_at("h = 0");
  xdotool("key w w w w w w w w w w");
  const double x = x_of_walker(settled_screen()["scene"]);
  EXPECT_GE(x, 11);  // A tap that is held on a busy machine goes further.
  const Finished saved = (xdotool("key ctrl+s"), text_at("Saved"), run("plumbline eval a.plumb --json"));
  EXPECT_NEAR(nlohmann::json::parse(saved.out)["objects"]["h"]["value"].get<double>(), (x - 10) / 2, 1e-12);
  text_at("26.57°");
  xdotool("key v keydown w");
  text_at("slopes at 71.6°, past the limit of 45.0°");
  xdotool("keyup w");
  EXPECT_NEAR(x_of_walker(settled_screen()["scene"]), 13.9, 0.1);
  xdotool("key Escape");
  text_at("Walk (G)");
}

TEST_F(Meshes, TheCutawaysSliderOpensAStoreyOnWhichAToolThenLands) {
  write(folder / "house.obj", hall().box({0, 0, 4}, {20, 16, 7}, Facing::In).obj());
  write(folder / "a.plumb", "M = mesh(\"house.obj\")\nview from (10, -12, 40) to (10, 8, 0)\n");
  open("a.plumb");
  click_on({{"action", "inside.cutaway"}});
  text_at("Cut away where z > 5.");
  const nlohmann::json box = control({{"role", "slider"}, {"name", "Place of the cutaway"}})["box"];
  click({std::lerp(box[0].get<double>(), box[2].get<double>(), 0.2), box[1].get<double>() + 10});
  text_at("Cut away where z > 1.");
  xdotool("key shift+p");
  click(middle_of(control({{"role", "picture"}})));
  expect_in_scene("(10, 8, 0)");
  EXPECT_THAT(settled_screen()["scene"].get<std::string>(),
              testing::ContainsRegex(R"(on\(M, \(10, 8, 0\)\))"));
}

TEST_F(Meshes, ABadFileKeepsTheSceneAndAGoodOneOffersItsUpAxis) {
  write(folder / "cut.stl", dart_binary_stl().substr(0, 150));
  write(folder / "dart.glb", glb(dart_gltf("")));
  std::filesystem::create_directory(folder / "scenes");
  open("lesson:slope");
  xdotool("key ctrl+o");
  text_at("dart.glb");
  xdotool("type cut.stl");
  xdotool("key Return");
  text_at("header claims 2 triangles");
  EXPECT_THAT(screen()["scene"].get<std::string>(), HasSubstr("title"));
  xdotool("type dart.glb");
  xdotool("key Return");
  expect_in_scene("up y\nM = mesh(\"dart.glb\")");
  click(text_at("Z is up"));
  expect_in_scene("up z");
  xdotool("key ctrl+s");
  text_at("Save the scene");
  xdotool("type scenes/a");
  xdotool("key Return");
  expect_in_scene("mesh(\"../dart.glb\")");
  EXPECT_EQ(run("plumbline eval scenes/a.plumb").out, "M = a mesh of 2 triangles\n");
}

TEST_F(Meshes, ALargeOneShowsProgressAndCanBeCancelled) {
  write(folder / "a.plumb", "P = (1, 2, 3)\nM = hills(1, 3000, 1, 90, 200)\n");
  open("a.plumb");
  click(text_at("Cancel (Esc)"));
  text_at("loading was cancelled");
  handle_at("P");
}

TEST_F(Meshes, OneClickTakesOutAContactsTriangleWhoseCornersThenDrag) {
  write(folder / "ramps.obj", kRamps);
  write(folder / "a.plumb", "M = mesh(\"ramps.obj\")\nS = sphere((9.8, 10, 0.9), 1)\nhit = overlaps(S, M)\n");
  open("a.plumb");
  text_at("depth 0.106");
  click(text_at("face of triangle 4"));
  expect_in_scene("A = (10, 0, 0)\nB = (14, 20, 2)\nC = (10, 20, 0)");
  const dvec2 corner = handle_at("C");
  drag(corner, corner + dvec2(25, 10));
  xdotool("mouseup 1");
  EXPECT_THAT(settled_screen()["scene"].get<std::string>(), testing::Not(HasSubstr("C = (10, 20, 0)")));
}

}  // namespace
}  // namespace plumb::test
