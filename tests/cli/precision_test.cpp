#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using PrecisionOutput = ProgramTest;

TEST_F(PrecisionOutput, EvalGivesThePanelsFacts) {
  EXPECT_THAT(run("plumbline eval lesson:rounding --precision").out,
              HasSubstr("In double, 11,972 of 65,536 are wrong"));

  write(folder / "a.plumb",
        "P = (10000000.4, 0, 0)\nd = signed_distance(P, plane((1e7, 0, 0), <1, 0, 0>))\nc = "
        "contact_normal(P, box((0, 0, 0), (1, 1, 1)))\n"
        "precision d: float\n");
  EXPECT_THAT(run("plumbline eval a.plumb --json").out, testing::Not(HasSubstr("precision")));
  const auto objects =
      nlohmann::json::parse(run("plumbline eval a.plumb --precision --json --lang ja").out)["objects"];
  const nlohmann::json& facts = objects["d"]["precision"];
  EXPECT_EQ(facts["exact"]["verdict"], "positive");
  EXPECT_EQ(facts["float"]["verdict"], "zero");
  EXPECT_EQ(facts["float"]["cause"], "inputs");
  EXPECT_EQ(facts["float"]["input_error"], 0.4);
  EXPECT_EQ(facts["float"]["arithmetic_error"], 0);
  EXPECT_EQ(facts["double"]["value"], 10000000.4 - 1e7);
  EXPECT_EQ(facts["double"]["wrong"], false);
  EXPECT_NEAR(facts["flips"][0]["float_steps"].get<double>(), 0.4, 1e-6);
  EXPECT_EQ(facts["map"]["first"][0], 1e7 - 128);
  EXPECT_EQ(objects["c"]["precision"]["has_formula"], false);
}

}  // namespace
}  // namespace plumb::test
