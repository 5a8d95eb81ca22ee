#include "explain/substitution.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "lesson/page.h"
#include "support/scenes.h"
#include "typeset/typeset.h"

namespace plumb {
namespace {

std::string worked(const std::string& definitions, const std::string& step) {
  const Scene scene(definitions + "\nstep \"\": " + step);
  return plain_text(page_of(Styles(scene)).steps.at(0).lines.at(0));
}

TEST(Working, SubstitutesTheLiveNumbers) {
  const std::string scene = "n = <-1, 1, 3>\nv = <0, 3, 3>\nd = |n · v| / |n|\na = -0.5";
  EXPECT_EQ(worked(scene, "n · v"), "n · v = (−1)·0 + 1·3 + 3·3 = 12");
  EXPECT_EQ(worked(scene, "|n|"), "|n| = √((−1)^2 + 1^2 + 3^2) = √11 ≈ 3.317");
  EXPECT_EQ(worked(scene, "d"), "d = |n · v|/|n| = |12|/√11 = 12√11/11 ≈ 3.618");
  EXPECT_EQ(worked(scene, "n × v"), "n × v = ⟨1·3 − 3·3, 3·0 − (−1)·3, (−1)·3 − 1·0⟩ = ⟨−6, 3, −3⟩");
  EXPECT_EQ(worked(scene, "1 - 2a"), "1 − 2a = 1 − 2·(−0.5) = 2");
  EXPECT_EQ(worked(scene, "n.y / v.x"), "n.y/v.x = 1/0 is undefined: it divides by zero");
}

TEST(Typeset, NothingIsWiderThanItsRoom) {
  Fonts fonts;
  const Scene scene(
      "P = (1234.5678, -8765.4321, 1e-7)\nstep \"\": P × (P + i); |P|; (P.x P.y + P.z P.x + P.y) / P.z");
  std::vector<Formula> all = page_of(Styles(scene)).steps.at(0).lines;
  all.push_back(words(std::string(300, 'w') + " and more"));
  for (const Formula& formula : all) {
    for (const float room : {90.0F, 200.0F, 400.0F}) {
      const Typeset set = typeset(formula, fonts, {15}, room);
      EXPECT_LE(set.width, room + 0.5F) << plain_text(formula);
      EXPECT_FALSE(set.runs.empty());
    }
  }
}

}  // namespace
}  // namespace plumb
