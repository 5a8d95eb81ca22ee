#include <gmock/gmock.h>

#include <fmt/format.h>
#include <fstream>

#include "window/window.h"

namespace plumb::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using Watching = WindowTest;

/// A ball that falls one unit in each frame, with the wrong height in the frame given.
std::string falling(int first, int last, int wrong) {
  std::string text =
      first == 1 ? "plumbline trace 1\nF = triangle((-9, -9, 0), (9, -9, 0), (0, 9, 0))  # level.c:3\n" : "";
  for (int frame = first; frame <= last; ++frame) {
    const std::string z = std::to_string(6 - frame) + ".5";
    text.append("frame\nA = (0, 0, ")
        .append(z)
        .append(")  # src/ball.c:7\nC = sphere(A, 0.1)\nclaim clearance(A, F) = ");
    text.append(frame == wrong ? "2.25" : z).append("  # src/ball.c:9\n");
  }
  return text;
}

TEST_F(Watching, OneKeyGoesToTheMarkWhichShowsBothAnswersAndBecomesATestAndAScene) {
  write(folder / "a.plumbtrace", falling(1, 5, 3));
  open("a.plumbtrace");
  text_at("Frame 1 of 5");
  text_at("ball.c:7");
  text_at("1 frame is marked");
  xdotool("key n");
  text_at("Frame 3 of 5");
  text_at("clearance(A, F) is 3.5, but the program claimed 2.25");
  EXPECT_THAT(settled_screen()["labels"].get<std::vector<std::string>>(),
              testing::AllOf(Contains("claimed 2.25"), Contains("clearance = 3.5")));
  EXPECT_TRUE(screen()["handles"].empty());
  xdotool("key ctrl+shift+t");
  text_at("Copied frame 3");
  EXPECT_THAT(clipboard(), HasSubstr("EXPECT_NEAR(answer, 3.5, "));
  xdotool("key ctrl+shift+o");
  const dvec2 point = handle_at("A");
  drag(point, point + dvec2(40, 0));
  xdotool("mouseup 1");
  EXPECT_THAT(settled_screen()["scene"].get<std::string>(), testing::Not(HasSubstr("A = (0, 0, 3.5)")));
  EXPECT_EQ(read(folder / "a.plumbtrace"), falling(1, 5, 3));
}

TEST_F(Watching, OneKeySkipsARunOfMarksAndWhatPassedIsNotDrawnOverThem) {
  std::string text = "plumbline trace 1\nE: z = 0\n";
  for (const char* height : {"2", "7", "7", "7", "2", "8"})
    text.append("frame\nA = (0, 0, 2)\nclaim distance(A, E) = 2\nclaim clearance(A, E) = ")
        .append(height)
        .append("\n");
  write(folder / "a.plumbtrace", text);
  open("a.plumbtrace");
  text_at("4 frames are marked");
  const auto labels = [&] { return settled_screen()["labels"].get<std::vector<std::string>>(); };
  EXPECT_THAT(labels(), Contains("distance = 2"));
  xdotool("key m");
  text_at("Frame 2 of 6");
  xdotool("key m");
  text_at("Frame 6 of 6");
  EXPECT_THAT(labels(), testing::AllOf(Contains("claimed 8"), testing::Not(Contains("distance = 2"))));
  click(text_at("distance(A, E) = 2"));
  EXPECT_THAT(labels(), Contains("distance = 2"));
}

TEST_F(Watching, ItFollowsTheFileKeepsTheCameraAndRests) {
  write(folder / "a.plumbtrace", falling(1, 2, 0));
  open("a.plumbtrace");
  text_at("Frame 1 of 2");
  xdotool("key l");
  text_at("2D");
  std::ofstream(folder / "a.plumbtrace", std::ios::app) << falling(3, 4, 4) << "A = (0, ";
  text_at("Frame 4 of 4");
  text_at("Wrong answer");
  write(folder / "a.plumbtrace", falling(1, 3, 0));
  text_at("Frame 3 of 3");
  text_at("No frame is marked");
  text_at("2D");
  xdotool("key Left");
  expect_in_scene("A = (0, 0, 4.5)");
  xdotool("key Home space");
  text_at("Frame 3 of 3");
  const auto frame = resting_frame();
  for (int i = 0; i < 60; ++i) pause_briefly();
  EXPECT_EQ(screen()["frame"], frame);
}

TEST_F(Watching, ATypedRuleMarksTunnellingAndIsKeptAndTheFilterHidesNames) {
  write(folder / "a.plumbtrace", falling(1, 9, 0));
  open("a.plumbtrace");
  text_at("No frame is marked");
  xdotool("key Return type 'expect undefined(sweep(prev(C), A - prev(A), F))'");
  xdotool("key Return");
  text_at("1 frame is marked");
  xdotool("key n");
  text_at("Frame 7 of 9");
  text_at("A rule is broken");
  EXPECT_EQ(run("plumbline check a.plumbtrace").status, 1);
  click(text_at("Remove"));
  click(text_at("Remove (R)"));
  text_at("No frame is marked");
  xdotool("key slash type 'F'");
  EXPECT_TRUE(eventually(
      [&] { return screen()["scene"].get<std::string>().find("C = sphere") == std::string::npos; }));
  text_at("level.c:3");
}

/// A crate that drives off along y, past a still one. Its speed leaps in one frame.
std::string driving(int frames, int leap, int parked = 1) {
  std::string text = "plumbline trace 1\ncrate = box((-1, -1, -1), (1, 1, 1))\n";
  for (int frame = 1; frame <= frames; ++frame) {
    text +=
        fmt::format("frame\nspeed = {}\ncar = posed(crate, transform((0, {}, 1), quat_xyzw(0, 0, 0, 1)))\n",
                    frame == leap ? 50 : 1, frame - 1);
    for (int i = 1; i <= parked; ++i)
      text +=
          fmt::format("parked/{} = posed(crate, transform(({}, 4, 1), quat_xyzw(0, 0, 0, 1)))\n", i, -3 * i);
    text += fmt::format("claim centroid(car).z = {}\n", frame == 7 ? 1.25 : 1);
  }
  return text;
}

TEST_F(Watching, ANumberOrAnErrorIsPlottedAndAClickOnItsSpikeGoesToThatFrame) {
  write(folder / "a.plumbtrace", driving(3000, 2222));
  open("a.plumbtrace");
  text_at("1 frame is marked.");
  xdotool("key p");
  text_at("Largest error of a claim");
  text_at("from 0 to 0.25");
  click_on({{"role", "list_row"}, {"name", "speed"}});
  text_at("from 1 to 50");
  // A pixel holds five frames, and this is two pixels off.
  const auto box = control({{"role", "image"}, {"name", "Plot"}})["box"].get<std::array<double, 4>>();
  click({std::lerp(box[0] + 6, box[2] - 6, 2222.0 / 3000) + 2, box[1] + 10});
  text_at("Frame 2222 of 3000");
}

TEST_F(Watching, TheCameraStaysWithABodyInACrowd) {
  write(folder / "a.plumbtrace", driving(200, 0, 60));
  open("a.plumbtrace");
  xdotool("key c");
  text_at("Click a body first");
  click_on({{"role", "list_row"}, {"name", "car"}});
  text_at("Follow it with the camera");
  xdotool("key c");
  text_at("The camera follows car");
  xdotool("key shift+Right");
  text_at("Frame 101 of 200");
  resting_frame();  // The camera may still be on its way.
  const auto picture =
      control({{"role", "picture"}, {"name", "a.plumbtrace"}})["box"].get<std::array<double, 4>>();
  EXPECT_LT(glm::distance(middle_of(control({{"role", "label"}, {"name", "car"}})),
                          dvec2(picture[0] + picture[2], picture[1] + picture[3]) / 2.0),
            80);
}

TEST_F(Watching, AGroupFoldsAndHides) {
  write(folder / "a.plumbtrace", driving(2, 0, 2));
  open("a.plumbtrace");
  const auto labels = [&] { return settled_screen()["labels"].get<std::vector<std::string>>(); };
  control({{"role", "list_row"}, {"name", "parked/2"}});
  EXPECT_THAT(labels(), Contains("parked/1"));
  click_on({{"role", "button"}, {"name", "Hide parked"}});
  control({{"role", "button"}, {"name", "Show parked"}});
  xdotool("key Right");
  text_at("Frame 2 of 2");
  EXPECT_THAT(labels(), testing::AllOf(Contains("car"), testing::Not(Contains("parked/1"))));
  click_on({{"role", "disclosure"}, {"name", "parked"}});
  EXPECT_THAT(settled_screen()["controls"].dump(), testing::Not(HasSubstr("parked/2")));
}

}  // namespace
}  // namespace plumb::test
