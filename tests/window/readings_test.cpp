#include <gmock/gmock.h>

#include "window/window.h"

// What reads two ways is offered both ways, and one click takes either.

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Readings : public WindowTest {
 protected:
  /// Of the control with just that label, since the message beside it holds the same words.
  void choose(const std::string& label) {
    text_at(label);
    const nlohmann::json texts = settled_screen()["texts"];
    const auto found = std::ranges::find_if(texts, [&](const auto& one) { return one["text"] == label; });
    ASSERT_NE(found, texts.end()) << texts;
    const std::array<double, 4> box = (*found)["box"];
    click({(box[0] + box[2]) / 2, (box[1] + box[3]) / 2});
  }
};

TEST_F(Readings, OfAStoredLineRewriteItAndCanBeUndone) {
  const std::string text =
      "P(2, 2, 3)\nv = (-1, -1, -4)\nE: x + y + z = 4\ng = line(P, v)  # as printed\nX = intersect(g, E)\n";
  write(folder.path() / "book.plumb", text);
  open("book.plumb");
  expect_in_scene(text);
  choose("the direction v");
  expect_in_scene("g = line(P, vector(v))  # as printed\n");
  text_at("(1.5, 1.5, 1)");
  xdotool("key ctrl+z");
  expect_in_scene(text);
  choose("the point v");
  expect_in_scene("g = line(P, point(v))  # as printed\n");
}

TEST_F(Readings, OfATypedLineEnterIt) {
  open("");
  xdotool("key ctrl+n Return");
  xdotool("type 'h = sin(30)'");
  xdotool("key Return");
  text_at("reads two ways");
  EXPECT_THAT(screen()["scene"].get<std::string>(), Not(HasSubstr("sin")));
  choose("30°");
  expect_in_scene("h = sin(30°)");
}

TEST_F(Readings, OfAnAnswerCheckIt) {
  write(folder.path() / "half.plumb", "exercise \"Halve 1.\": 1/2\n");
  open("half.plumb");
  xdotool("key q");
  text_at("Halve");
  xdotool("type 'sin(30)'");
  xdotool("key Return");
  choose("30°");
  text_at("1 of 1 right first time");
}

TEST_F(Readings, OfPastedLinesEnterThem) {
  open("");
  xdotool("key ctrl+n");
  set_clipboard("a = angle(<1, 0, 0>, <1, 1, 0>)\nb = 180 - a\n");
  xdotool("key ctrl+v");
  choose("180°");
  expect_in_scene("<1, 1, 0>)\nb = 180° - a");
}

TEST_F(Readings, OfAPastedTableAddItsPoints) {
  open("");
  xdotool("key ctrl+n");
  set_clipboard("x (mm),y (mm),z (m)\n1,2,3\n");
  xdotool("key ctrl+v");
  choose("All in mm");
  click(text_at("Add (Enter)"));
  expect_in_scene("(1, 2, 3000)");
}

TEST_F(Readings, OfAPastedPlaneNeedNoChoice) {
  open("");
  xdotool("key ctrl+n");
  set_clipboard("(normal:(0.00, 1.00, 0.00), distance:-5.00)");
  xdotool("key ctrl+v");
  click(text_at("Add (Enter)"));
  expect_in_scene("= plane(");
}

}  // namespace
}  // namespace plumb::test
