#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "explain/notation.h"
#include "explain/scene_drawing.h"
#include "interact/handles.h"
#include "scene/eval/expectations.h"
#include "support/scenes.h"
#include "support/verdicts.h"
#include "trace/frame.h"
#include "value/export_text.h"
#include "value/value_json.h"

// What lists compute is in scene/cases/lists.plumb.

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(List, IsWrittenAsJsonWithItsItemsValues) {
  EXPECT_EQ(
      value_json(value_of(R"(list((1, 2), "a?", true, list(<0.5, 0, 1>), sphere((0, 0, 0), 2)))")).dump(),
      R"({"type":"list","value":[[1,2,0],"a?",true,[[0.5,0,1]],{"points":[[0,0,0]],"radius":2}]})");
  EXPECT_EQ(value_json(value_of("list(1/4, 2)")).dump(),
            R"j({"type":"list","value":[0.25,2],"exact":"list(0.25, 2)"})j");
  EXPECT_EQ(value_json(value_of("list()")).dump(), R"({"type":"list","value":[]})");
}

TEST(List, IsPrintedSoThatItReadsBack) {
  const std::string text = R"(list(1/3, √2, 45°, (45/7)°, "why?", list(), (1, 2, 3)))";
  EXPECT_EQ(exact_text(value_of(text)), text);
  EXPECT_EQ(full_text(value_of("list(1/3, 30°)")), "list(1/3, 30°) ≈ list(0.3333333333333333, 30°)");
  EXPECT_EQ(short_text(value_of("list(1, 2, list(3, 4, 5), 6, 7, 8, 9)")),
            "list(1, 2, list(3, 4, 5), 6, 7, …)");
  const Notation shown = notation(value_of("list(√2, -1)"), {}, false, 0);
  EXPECT_EQ(plain_text(shown.formula), "list(1.414, −1)");
  EXPECT_TRUE(shown.rounded);
  EXPECT_EQ(export_text(value_of("list(1, 2)"), Dialect::Glm), "{1.0, 2.0}");
  EXPECT_EQ(export_text(value_of("list((1, 2), (3, 4))"), Dialect::Numbers), "1, 2, 0\n3, 4, 0");
}

TEST(List, AFailedExpectationShowsBothLists) {
  const CheckReport report =
      check_expectations(Scene("expect list(1, 2) = list(1, 3)\nexpect list(1, 2) = list(1, 2.1) +- 0.05"));
  ASSERT_EQ(report.failures.size(), 2);
  EXPECT_EQ(report.failures[0].message, "list(1, 2) is list(1, 2), but expected list(1, 3)");
}

TEST(List, MistakesAreNamed) {
  std::string deep = "L0 = list(1)\n";
  std::string doubling = "L0 = list(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)\n";
  for (int i = 1; i <= 8; ++i) deep += fmt::format("L{} = list(0, L{})\n", i, i - 1);
  for (int i = 1; i <= 4; ++i)
    doubling += fmt::format("L{0} = list(L{1}, L{1}, L{1}, L{1}, L{1}, L{1}, L{1})\n", i, i - 1);
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"n = count(3)", "count needs a list here"},
           {"a = list(1) + list(2)", "a list and a list"},
           {"L = list(hills(1, 2, 1, 1))", "cannot hold a mesh"},
           {"expect list(1) = 1", "a list cannot be compared with a number"},
           {"expect list(45°, 0°) = list(45, 0)", "45° for degrees"},
           {"t = list(90) == list(90°)", "90° for degrees"},
           {"L = list(30, 45)\ns = sin(item(L, 1))", "item(L, 1)° for degrees"},
           {deep, "only 8 deep"},
           {doubling, "only 20000 items"}})
    EXPECT_THAT(problems_of(Scene(text)), ElementsAre(HasSubstr(cause))) << text;
}

TEST(List, ItsOwnPointsAreDrawnAndDragged) {
  const Scene scene("A = (5, 5, 5)\nL = list(A, (1, 2, 3), 7, list(2A))");
  const Styles styles(scene);
  std::vector<std::pair<std::string, dvec3>> labels;
  for (const Label& label : figure_of(styles).labels) labels.emplace_back(label.text, label.at);
  EXPECT_THAT(labels, ElementsAre(std::pair("A", dvec3(5)), std::pair("L[2]", dvec3(1, 2, 3)),
                                  std::pair("L[4][1]", dvec3(10))));
  EXPECT_THAT(handles_of(styles), ElementsAre(testing::Field(&Handle::at, dvec3(5)),
                                              testing::Field(&Handle::at, dvec3(1, 2, 3))));
}

TEST(List, ATraceMayHoldOneAndClaimAnItem) {
  const std::vector<Verdict> verdicts = judge_lines(
      "L = list((0, 0, 0), (3, 4, 0))\nclaim distance(item(L, 1), item(L, 2)) = 5\nclaim count(L) = 3\n"
      "claim L = list(1)\n");
  ASSERT_EQ(verdicts.size(), 3);
  EXPECT_EQ(verdicts[0].kind, Verdict::Kind::Agrees);
  EXPECT_EQ(verdicts[1].kind, Verdict::Kind::Disagrees);
  EXPECT_THAT(verdicts[2].message, HasSubstr("this is a list"));
}

}  // namespace
}  // namespace plumb::test
