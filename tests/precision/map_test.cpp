#include "precision/map.h"

#include <gmock/gmock.h>

#include <chrono>
#include <cmath>

#include "lesson/page.h"
#include "precision/map_job.h"
#include "precision/report.h"
#include "precision/shading.h"
#include "support/scenes.h"
#include "support/threads.h"

namespace plumb::precision {
namespace {

struct Subject {
  Computation computation;
  MapPlan plan;

  [[nodiscard]] Map map() const { return map_of(computation, plan); }
};

Subject subject_of(const Scene& scene) {
  const std::optional<std::size_t> object = main_measurement(scene);
  const std::optional<Computation> computation = object ? computation_of(scene, *object) : std::nullopt;
  if (!computation) throw std::runtime_error("no formula in " + scene.line(1));
  return {*computation, first_plan(*computation, magnifier_of(scene)).value_or(MapPlan{})};
}

Subject lesson_at(const std::string& label) {
  Scene scene = test::lesson_scene("rounding");
  for (const Statement& statement : std::vector(scene.statements())) {
    if (const auto* preset = std::get_if<Preset>(&statement.body);
        preset != nullptr && preset->label == label)
      apply_preset(scene, *preset);
  }
  return subject_of(scene);
}

Verdict sign_of(double number) {
  if (number == 0) return Verdict::Zero;
  return number > 0 ? Verdict::Positive : Verdict::Negative;
}

TEST(PrecisionMap, TheLessonOpensOnTheOrientationTestsWrongSigns) {
  const Map map = subject_of(test::lesson_scene("rounding")).map();
  ASSERT_EQ(map.cells.size(), 65'536);
  EXPECT_EQ(map.wrong_count(), 11'972);
  for (int j = 0; j < 256; ++j) {
    for (int i = 0; i < 256; ++i) {
      const double x = 0.5 + i * 0x1p-53;
      const double y = 0.5 + j * 0x1p-53;
      // Multiplied out, the cross product is 12(y - x).
      ASSERT_EQ(map.at(i, j).exact, sign_of(j - i));
      ASSERT_EQ(map.at(i, j).said, sign_of((12 - x) * (24 - y) - (12 - y) * (24 - x)));
    }
  }
}

TEST(PrecisionMap, TheLessonsPresetsShowWhatTheirNotesSay) {
  const Report side = report_of(lesson_at("Wrong side").computation);
  EXPECT_EQ(side.exact.verdict, Verdict::Positive);
  EXPECT_EQ(side.attempts[1].said.verdict, Verdict::Negative);

  const Report distant = report_of(lesson_at("Far world").computation);
  EXPECT_EQ(distant.exact.verdict, Verdict::Positive);
  EXPECT_EQ(distant.attempts[0].said.verdict, Verdict::Negative);
  EXPECT_TRUE(distant.attempts[0].is_inputs_fault);
  EXPECT_FALSE(distant.attempts[1].is_wrong);

  const Subject crack = lesson_at("Crack");
  EXPECT_EQ(report_of(crack.computation).attempts[0].said.verdict, Verdict::Miss);
  const Map map = crack.map();
  EXPECT_GT(map.wrong_count(), 100);
  for (int j = 0; j < 256; ++j) {
    for (int i = 0; i < 256; ++i) {
      const float x = 0.4F + static_cast<float>(i - 128) * 0x1p-25F;
      const float y = -0.2F + static_cast<float>(j - 128) * 0x1p-26F;
      const bool both_reject = 8.5F * (y + 3) - 7 * (x + 3) < 0 && -8.5F * (y - 4) + 7 * (x - 5.5F) < 0;
      ASSERT_EQ(map.at(i, j).exact, Verdict::Hit);
      ASSERT_EQ(map.at(i, j).is_wrong(), both_reject) << i << ", " << j;
    }
  }
}

TEST(PrecisionMap, EveryLessonHasAMeasurementToShow) {
  for (const std::string& name : test::lesson_names()) {
    SCOPED_TRACE(name);
    Subject subject = subject_of(test::lesson_scene(name));
    EXPECT_FALSE(report_of(subject.computation).attempts[1].is_wrong);
    subject.plan.side = 16;
    if (!subject.computation.points().empty()) {
      EXPECT_EQ(subject.map().cells.size(), 256);
    }
  }
}

TEST(PrecisionMap, TheQuickPathAgreesWithExactNumbers) {
  for (const char* query :
       {"locate(P, T)", "height(P, T)", "intersect(ray(P, <0, 0, -1>), surface(T))", "distance(P, T)",
        "overlaps(sphere(P, 0.7), T)", "signed_distance(P, plane((0.3, 0.2, 0.7), <1, 3, 0.1>))"}) {
    Subject subject = subject_of(Scene(std::string("P = (0.3, 0.2, 0.7)\nT = triangle((-3, -2, 0), (6, 4, "
                                                   "0), (0, 5, 0))\nprecision it: float\nit = ") +
                                       query));
    subject.plan.side = 16;
    for (const Format format : kFormats) {
      subject.plan.format = format;
      const Map map = subject.map();
      for (int i = 0; i < 256; ++i) {
        const Sample sample = sample_at(subject.computation, subject.plan, i % 16, i / 16);
        const double error = error_between(sample.said, sample.exact).value_or(Error{}).size;
        ASSERT_EQ(map.at(i % 16, i / 16).exact, sample.exact.verdict) << query;
        ASSERT_NEAR(map.at(i % 16, i / 16).error, error, error / 100) << query;
      }
    }
  }
}

TEST(PrecisionMap, CellsAreNeighboursAcrossAPowerOfTwoAndUsefulAtZero) {
  const Subject subject = subject_of(Scene("P = (-1, 0, 6)\nd = |P|\nprecision d: float"));
  EXPECT_THAT(point_at(subject.computation, subject.plan, 128, 128), testing::ElementsAre(-1, 0, 6));
  EXPECT_THAT(point_at(subject.computation, subject.plan, 129, 129),
              testing::ElementsAre(std::nextafter(-1.0F, 0.0F), std::nextafter(6.0F, 7.0F) - 6, 6));
  EXPECT_EQ(point_at(subject.computation, subject.plan, 127, 128)[0], std::nextafter(-1.0F, -2.0F));
}

TEST(PrecisionMap, GroundBeyondTheTrianglesTakenIsNotCalledAMiss) {
  Subject subject = subject_of(Scene(
      "h = height((10000050, 10000050, 99), move(hills(1, 100, 1, 5), <1e7, 1e7, 0>))\nprecision h: float"));
  subject.plan.side = 64;
  const Map map = subject.map();
  EXPECT_EQ(map.at(32, 32).exact, Verdict::Hit);
  EXPECT_EQ(map.at(0, 0).exact, Verdict::Unknown);
  EXPECT_EQ(map.wrong_count(), 0);
}

TEST(PrecisionMap, WhatIsWrongIsDrawnStrongerThanWhatIsRight) {
  const Shading shading = shading_of(lesson_at("Line").map(), false);
  std::size_t strong = 0;
  for (const Shade& shade : shading.shades) {
    EXPECT_TRUE(shade.label.starts_with("wrong") ? shade.strength > 0.7 : shade.strength < 0.3)
        << shade.label;
    strong += shade.strength > 0.7 ? shade.count : 0;
  }
  EXPECT_EQ(strong, 11'972);
}

TEST(PrecisionMap, StopsWhenItIsNotWanted) {
  const Subject subject = lesson_at("Line");
  MapMaker maker(subject.computation, subject.plan);
  Progress progress;
  maker.refine(progress).finish();
  EXPECT_EQ(maker.map().block, 16);
  progress.cancel();
  EXPECT_THROW(maker.refine(progress).finish(), Cancelled);
  EXPECT_EQ(progress.share(), 255.0 / (256 * 256)) << "no cell was tried after the first 16 by 16";
}

using PrecisionMapJob = test::BothWays;
RUN_BOTH_WAYS(PrecisionMapJob);

TEST_P(PrecisionMapJob, FinishesByItself) {
  Subject subject = lesson_at("Line");
  subject.plan.side = 32;
  const MapJob job(std::make_shared<const Computation>(subject.computation), subject.plan);
  ASSERT_TRUE(comes_true([&] { return job.latest() && job.latest()->block == 1; }));
  const Map whole = subject.map();
  EXPECT_EQ(job.latest()->wrong_count(), whole.wrong_count());
  EXPECT_TRUE(std::ranges::equal(job.latest()->cells, whole.cells, [](const Cell& a, const Cell& b) {
    return a.exact == b.exact && a.said == b.said && a.error == b.error;
  }));
}

}  // namespace
}  // namespace plumb::precision
