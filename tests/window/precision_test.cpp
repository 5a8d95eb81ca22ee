#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "window/window.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Precision : public WindowTest {
 protected:
  [[nodiscard]] std::string texts() const { return settled_screen()["texts"].dump(); }
};

TEST_F(Precision, TheLessonOpensOnItsMapAndThenRests) {
  open("lesson:rounding", 1440, 900);
  text_at("In double, 11,972 of 65,536 are wrong");
  const int frame = resting_frame();
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  EXPECT_EQ(screen()["frame"], frame);

  // The word is written on the cells where y is the larger.
  click(text_at("positive"));
  text_at("Click to move P there");
  expect_in_scene("f64, 0)\n");
  text_at("P is left of the line");
}

TEST_F(Precision, FollowsTheSelectionAndHidesWithAnExercisesAnswer) {
  write(folder / "a.plumb", R"(P = (0.1, 0.2, 0.3)
it = parallel(P, <0.3, 0.6, 0.9>)
d = distance(cylinder((0, 0, 0), (1, 0, 0), 1), cylinder((0, 5, 0), (1, 6, 1), 1))
result it
exercise "Are they parallel?": it
)");
  open("a.plumb", 1440, 900);
  EXPECT_THAT(texts(), Not(HasSubstr("✗")));
  xdotool("key shift+r");
  text_at("✗ wrong");
  text_at("Rounding the inputs flipped it");
  xdotool("key shift+r shift+Tab shift+r");
  text_at("d has no short textbook formula");
  xdotool("key q");
  text_at("Are they parallel?");
  EXPECT_THAT(texts(), Not(HasSubstr("Precision")));
}

}  // namespace
}  // namespace plumb::test
