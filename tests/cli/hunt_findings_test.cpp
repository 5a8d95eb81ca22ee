#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "cli/hunting.h"

// What makes a hunt's findings usable: groups, preconditions, going on after a crash, and meshes.

namespace plumb::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class HuntFindings : public Hunt {
 protected:
  /// The part of a report under the heading that has those words.
  static std::string fault_in(const std::string& report, const std::string& title) {
    return between(report, ": " + title, "\n== ");
  }
  static double number_after(const std::string& text, const std::string& label) {
    return numbers_in(between(text, label, "\n")).at(0);
  }
};

TEST_F(HuntFindings, ASlightErrorDoesNotHideAGrossOne) {
  compile("faulty");
  const std::string report = caught("yaw --count 300 -- ./faulty rough+octant");
  EXPECT_THAT(report,
              AllOf(HasSubstr("Fault 1 of 2: a wrong answer"), HasSubstr("Fault 2 of 2: a slight error")));
  const auto error_in = [](const std::string& part) {
    return std::abs(number_after(part, "printed:") - number_after(part, "right:"));
  };
  EXPECT_GT(error_in(fault_in(report, "a wrong answer")), 0.1);
  EXPECT_THAT(error_in(fault_in(report, "a slight error")), testing::DoubleNear(7e-9, 1e-10));
  EXPECT_EQ(run("plumbline check found.fault2.plumb").status, 0);
  EXPECT_THAT(read(folder / "found.fault2.plumb"),
              HasSubstr(between(fault_in(report, "a slight error"), "sent:     ", "\n")));
}

TEST_F(HuntFindings, EachFaultIsShrunkWithItsOwnCause) {
  compile("textbook");
  const std::string report =
      caught("'intersect(ray, box)' --count 800 -- ./textbook ray-aabb sign-of-zero box-behind far-limit");
  EXPECT_THAT(fault_in(report, "a false hit in general position"),
              AllOf(HasSubstr("right:    none"), Not(ContainsRegex("sent:[^\n]* -0 "))));
  // Without the other two faults, each shrunk case must still fail.
  const auto answer = [&](const std::string& title, const std::string& fault) {
    return run("echo '" + between(fault_in(report, title), "sent:", "\n") + "' | ./textbook ray-aabb " +
               fault + " | tr -d '\r'")
        .out;
  };
  EXPECT_EQ(answer("a false miss with a negative zero", "sign-of-zero"), "none\n");
  EXPECT_NE(answer("a false miss with a negative zero", "far-limit"), "none\n");
  EXPECT_EQ(answer("a false miss with very small numbers", "far-limit"), "none\n");
  EXPECT_NE(answer("a false miss with very small numbers", "sign-of-zero"), "none\n");
}

TEST_F(HuntFindings, ACrashHidesNoOtherFault) {
  compile("faulty");
  for (const char* manner : {"", " %.17g buffered"}) {
    const std::string report = caught(std::string("yaw --count 120 -- ./faulty crash+epsilon") + manner);
    EXPECT_THAT(report,
                AllOf(HasSubstr("Fault 1 of 2: a crash"), HasSubstr("a wrong answer with very small numbers"),
                      HasSubstr(" of 120 cases failed")));
    EXPECT_THAT(sent_in(report), testing::ElementsAre(0, 0, -1));
  }
}

TEST_F(HuntFindings, AProgramThatNeverAnswersIsNotAskedMuch) {
  compile("faulty");
  EXPECT_THAT(caught("yaw -- ./faulty crash+at-once"),
              AllOf(HasSubstr(segfault()), HasSubstr("none of the first 21 cases")));
  EXPECT_THAT(caught("yaw --timeout 0.05 -- ./faulty hang+at-once"), HasSubstr("none of the first 5 cases"));
}

TEST_F(HuntFindings, APreconditionHoldsForAllThatIsSent) {
  compile("textbook");
  const std::string query = "'intersect(ray, S: sphere)' --count 300 ";
  const std::string logged = " -- sh -c 'tee -a sent | ./textbook ray-sphere miss-from-inside $0' ";
  caught(query + logged + "''");
  const std::string outside = "--where 'distance(A, S) > 0.001 r'";
  EXPECT_THAT(hunt(query + outside + logged + "''", 0), HasSubstr("no fault in 300 cases"));
  write(folder / "sent", "");
  EXPECT_THAT(caught(query + outside + " --where 'v.z >= 0' --sizes 0.5..100" + logged + "unit-direction"),
              HasSubstr(" of 300 cases failed"));
  const std::vector<double> n = numbers_in(read(folder / "sent"));
  ASSERT_GT(n.size(), 3000);
  for (std::size_t i = 0; i + 10 <= n.size(); i += 10) {
    ASSERT_GT(std::hypot(n[i] - n[i + 6], n[i + 1] - n[i + 7], n[i + 2] - n[i + 8]), n[i + 9]);
    ASSERT_TRUE(n[i + 5] >= 0 && n[i + 9] >= 0.5 && n[i + 9] <= 100);
  }
}

TEST_F(HuntFindings, FamiliesCanBeChosenOrLeftOut) {
  compile("textbook");
  const std::string program = " --count 200 -- ./textbook point-segment collapsed";
  EXPECT_THAT(caught("point-segment" + program), HasSubstr("add --skip collapsed"));
  hunt("point-segment --skip collapsed" + program, 0);
  hunt(
      "point-segment --families $(plumbline hunt --list-families | grep -v collapsed | paste -sd,)" + program,
      0);
  hunt("point-segment --families 'ordinary,far away' --families long-range" + program, 0);
  EXPECT_THAT(caught("point-segment --families collapsed,ties" + program),
              ContainsRegex("failed:\n  collapsed: [0-9]+ of 100\nSaved"));
}

TEST_F(HuntFindings, ARarePreconditionIsSaidToBeRare) {
  compile("faulty");
  EXPECT_THAT(hunt("yaw --where 'v == <1, 1, 1>' -- ./faulty plain", 0),
              ContainsRegex("Only [1-9][0-9]? of [0-9]+ cases met --where"));
}

TEST_F(HuntFindings, StrictShowsWhatTheUsualQuadraticLoses) {
  compile("textbook");
  const std::string rest =
      " 'intersect(ray, sphere)' --families long-range --count 100 -- ./textbook ray-sphere";
  EXPECT_THAT(hunt(rest, 0), HasSubstr("add --strict"));
  EXPECT_THAT(caught("--strict" + rest), HasSubstr("long range"));
}

TEST_F(HuntFindings, ACrackIsShrunkToTheTrianglesThatShareIt) {
  compile("textbook");
  const std::string report =
      caught("ray-mesh --families edge-or-vertex --count 40 -- ./textbook ray-mesh open-edges");
  EXPECT_LE(sent_in(report).at(7), 3) << report;
  // The scene has the mesh that was sent, and so the answer of the correct routine.
  const std::vector<double> hit =
      numbers_in(run("echo '" + between(report, "sent:", "\n") + "' | ./textbook ray-mesh").out);
  write(folder / "more.plumb",
        read(folder / "found.plumb") +
            fmt::format("expect intersect(R, M) = ({}) +- 1e-9\n", fmt::join(hit, ", ")));
  EXPECT_EQ(run("plumbline check more.plumb").out, "more.plumb: 2 passed, 0 failed\n");
}

TEST_F(HuntFindings, GeneralShapesAreSentBothTouchingAndApart) {
  compile("faulty");
  for (const std::string type : {"oriented_box", "hull", "cone", "polygon", "circle", "disc"}) {
    const std::string report = caught("--count 21 'distance(point, " + type + ")' -- ./faulty nought");
    EXPECT_THAT(report, AllOf(HasSubstr("gave a wrong answer"), Not(HasSubstr("21 of 21")),
                              Not(HasSubstr("could not be judged"))));
  }
}

}  // namespace
}  // namespace plumb::test
