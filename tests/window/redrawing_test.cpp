#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <sstream>

#include "window/window.h"

namespace plumb::test {
namespace {

class Redrawing : public WindowTest, public testing::WithParamInterface<const char*> {
 protected:
  std::string resting_pixels() {
    resting_frame();
    return screen_bytes();
  }
};

// A change of theme draws everything afresh.
TEST_P(Redrawing, LeavesNothingOfEarlierFramesAfterADrag) {
  open(fmt::format("lesson:{}", GetParam()));
  resting_frame();
  const nlohmann::json first = screen()["handles"][0]["at"];
  const dvec2 start(first[0].get<double>(), first[1].get<double>());
  drag(start, start + dvec2(-40, 25));
  for (const dvec2 step : {dvec2(-10, 40), dvec2(35, 30), dvec2(20, -15)}) move_to(start + step);
  xdotool("mouseup 1");
  move_to({640, 5});
  const std::string dragged = resting_pixels();
  xdotool("key d");
  const std::string dark = resting_pixels();
  xdotool("key d");
  const std::string afresh = resting_pixels();
  const auto count_unlike = [&](const std::string& other) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < dragged.size(); ++i)
      count += static_cast<std::size_t>(
          std::abs(static_cast<std::uint8_t>(dragged[i]) - static_cast<std::uint8_t>(other.at(i))) > 2);
    return count;
  };
  EXPECT_GT(count_unlike(dark), 1'000'000);
  EXPECT_EQ(count_unlike(afresh), 0);
}

INSTANTIATE_TEST_SUITE_P(Lessons, Redrawing,
                         testing::Values("point-plane", "two-lines", "cylinders", "terrain"));

TEST_F(WindowTest, APointWithACrowdOfDependentsIsDraggedAndTheirValuesFollow) {
  std::string text = "P = (0, 0, 8)\n";
  for (int i = 0; i < 600; ++i)
    text += fmt::format("d{} = distance(P, ({}, {}, 0))\n", i, i % 25 - 12, i / 25 - 12);
  write(folder / "fan.plumb", text);
  open("fan.plumb");
  text_at("≈ 18.138");  // The last is from (12, 11, 0), and 144 + 121 + 64 = 329.
  resting_frame();
  const dvec2 start = handle_at("P");
  drag(start, start + dvec2(60, 20));
  EXPECT_LT(glm::distance(handle_at("P"), start + dvec2(60, 20)), 2);
  const std::string moved = screen()["scene"];
  dvec2 p;
  std::istringstream numbers(moved.substr(moved.find('(') + 1));
  numbers >> p.x;
  numbers.ignore() >> p.y;
  ASSERT_NE(p, dvec2(0));
  text_at(fmt::format("≈ {}", std::round(1000 * std::hypot(p.x - 12, p.y - 11, 8.0)) / 1000));
  xdotool("mouseup 1");
}

}  // namespace
}  // namespace plumb::test
