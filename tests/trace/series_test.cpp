#include <gmock/gmock.h>

#include <thread>

#include "support/threads.h"
#include "trace/opened.h"
#include "trace/watch.h"

namespace plumb::test {
namespace {

using testing::Pair;
using namespace std::chrono_literals;

TEST(Series, StaysSmallAndKeepsEverySpikeWithItsFrame) {
  Series series;
  for (std::size_t frame = 1; frame <= 1'000'000; ++frame) {
    const double spike = frame == 777'777 ? 9 : -5;
    series.add(frame, frame == 777'777 || frame == 123'457 ? spike : 1);
  }
  EXPECT_LE(series.runs().size(), 1024);
  EXPECT_GE(series.runs().size(), 512);
  EXPECT_EQ(series.extremes().max.frame, 777'777);
  EXPECT_EQ(series.extremes().min.frame, 123'457);
  EXPECT_EQ(series.extremes().min.value, -5);
}

TEST(Series, AFrameGivesItsNumbersThoseOfItsRulesAndItsClaimsErrors) {
  Opened opened(
      "plumbline trace 1\ng = 9.8\nframe\ncar/speed = 2.5\nlost = nan\nP = (0, 3, 4)\nclaim length(P) = "
      "5.25\n"
      "claim P + P = (0, 6, 10)\nclaim P.x > 1 = true\nclaim yaw(<-1, 0, 0>) = -3.141592653589793\n",
      "twice = 2 * car/speed\n");
  const Frame& frame = opened.reader.frame(1);
  const auto small = testing::DoubleNear(0, 1e-12);
  EXPECT_THAT(measures_of(frame, verdicts_of(frame)),
              testing::ElementsAre(Pair(Measure{Measure::Kind::Number, "car/speed"}, 2.5),
                                   Pair(Measure{Measure::Kind::Number, "twice"}, 5), Pair(Measure{}, 0.25),
                                   Pair(Measure{Measure::Kind::Error, "length(P)"}, 0.25), Pair(Measure{}, 2),
                                   Pair(Measure{Measure::Kind::Error, "P + P"}, 2),
                                   Pair(Measure{Measure::Kind::Error, "P.x > 1"}, 1), Pair(Measure{}, small),
                                   Pair(Measure{Measure::Kind::Error, "yaw(<-1, 0, 0>)"}, small)));
}

using WatchedSeries = BothWays;
RUN_BOTH_WAYS(WatchedSeries);

TEST_P(WatchedSeries, AnyOfMoreNumbersThanAreKeptCanBePlotted) {
  std::string text = "plumbline trace 1\n";
  for (int frame = 1; frame <= 3; ++frame) {
    text += "frame\n";
    for (int i = 0; i < 2'000; ++i) text += fmt::format("n{} = {}\n", i, i * frame);
  }
  Watch watch(std::make_shared<Trace>(TraceBytes::of_text(text)), "");
  for (const int i : {1, 1'999, 1'500}) {
    watch.request({.frame = 2, .plotted = Measure{Measure::Kind::Number, fmt::format("n{}", i)}});
    const std::shared_ptr<const FrameView> view = watch.take_view(60s);
    EXPECT_EQ(view->plotted_value, 2 * i);
    for (int tries = 0; tries < 6'000 && watch.series().runs().size() < 3; ++tries) {
      watch.refresh();
      watch.take_view(60s);
      std::this_thread::sleep_for(10ms);
    }
    ASSERT_EQ(watch.series().runs().size(), 3);
    EXPECT_EQ(watch.series().extremes().max.value, 3 * i);
  }
}

}  // namespace
}  // namespace plumb::test
