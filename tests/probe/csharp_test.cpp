#include <csignal>
#include <map>

#include "probe/host.h"
#include "support/manual.h"

// The C# probe under Mono, with stand-ins for the engines' types.

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;

class ProbeCSharp : public ProbeTest {
 protected:
  [[nodiscard]] std::vector<std::string> recorded(const std::string& mode) const {
    const Finished done = run("LC_ALL=de_DE.UTF-8 mono host.exe " + mode);
    EXPECT_EQ(done.status, 0) << done.err;
    return statements();
  }

  /// What Host.cs records from every engine's types, and then the rest. @ stands for the suffix.
  static std::vector<std::string> expected(const std::string& suffix, const std::vector<std::string>& rest) {
    std::vector<std::string> all{"B = posed(M, transform((5@, 6@, 7@), quat_xyzw(1@, 2@, 3@, 4@)))",
                                 R"(style B: "#ff8000")",
                                 "hull H 1",
                                 "v 5@ 6@ 7@",
                                 "mesh M 1 1",
                                 "v 5@ 6@ 7@",
                                 "f 1 1 1"};
    all.insert(all.end(), rest.begin(), rest.end());
    return with_suffix(all, suffix);
  }

  const std::string three_rows = "T = [[0@, 1@, 0@, 5@], [0@, 0@, -1@, 6@], [-1@, 0@, 0@, 7@]]";
  const std::string four_rows =
      "T = [[0@, 1@, 0@, 5@], [0@, 0@, -1@, 6@], [-1@, 0@, 0@, 7@], [0@, 0@, 0@, 1@]]";
};

TEST_F(ProbeCSharp, TakesUnitysTypesAndWarnsInItsConsole) {
  ASSERT_TRUE(builds_csharp_host("-d:UNITY_5_3_OR_NEWER"));
  EXPECT_EQ(recorded("unity"),
            expected("f32", {four_rows, three_rows,
                             "T = [[nan, nan, nan, nan], [nan, nan, nan, nan], [nan, nan, nan, nan]]"}));
  EXPECT_THAT(run("PLUMBLINE_TRACE=no/folder mono host.exe unity").err,
              testing::StartsWith("Unity: plumbline: stopped recording to no/folder: "));
}

TEST_F(ProbeCSharp, TakesGodotsTypesInEitherPrecision) {
  for (const bool is_double : {false, true}) {
    ASSERT_TRUE(builds_csharp_host(is_double ? "-d:GODOT4_OR_GREATER,GODOT_REAL_T_IS_DOUBLE"
                                             : "-d:GODOT4_OR_GREATER"));
    EXPECT_EQ(recorded("godot"),
              expected(is_double ? "f64" : "f32",
                       {three_rows, "R = rotation([[0@, 1@, 0@], [0@, 0@, -1@], [-1@, 0@, 0@]])"}));
  }
}

TEST_F(ProbeCSharp, TransposesSystemNumericsMatrices) {
  ASSERT_TRUE(builds_csharp_host(""));
  EXPECT_EQ(recorded("numerics"), expected("f32", {four_rows}));
  EXPECT_THAT(run("plumbline check claims.plumbtrace").out, HasSubstr("2 passed, 0 failed"));
}

TEST_F(ProbeCSharp, WhatIsInDoubtDoesNotCompile) {
  write(folder / "a.cs", R"(using Plumbline; class A { static void Main() {
Plumb.Rotation("R", new float[4]);
Plumb.Rotation("R", new UnityEngine.Vector4());
Plumb.Rotation("R", new System.Numerics.Vector4());
Plumb.Rotation("R", new UnityEngine.Matrix4x4());
Plumb.Matrix("M", new float[16]);
Plumb.Pose("T", new float[4, 4]);
Plumb.Point("P", new UnityEngine.Quaternion());
Plumb.Rotation("R", Plumb.Wxyz(new float[4]));
} })");
  const testing::AssertionResult built =
      builds_csharp("-d:UNITY_5_3_OR_NEWER,PLUMB_NUMERICS -r:System.Numerics a.cs" + csharp("StandIns.cs"));
  EXPECT_THAT(matches(built.message(), R"(a\.cs\((\d+),\d+\): error CS1503)"),
              ElementsAre("2", "3", "4", "5", "6", "7", "8"));
}

TEST_F(ProbeCSharp, AWrongSizeIsRecordedAsNaNsWithTheReason) {
  ASSERT_TRUE(builds_csharp_host(""));
  const std::string wrong = R"(note "the next line has NaNs for a rotation or matrix of the wrong size")";
  EXPECT_THAT(
      recorded("mistakes"),
      ElementsAreArray<std::string>(
          {R"(note "the next line has NaNs for a value that is not three coordinates")",
           "_ = (nan, nan, nan)", "P_ = (nan, nan, nan)", wrong, "R = quat_xyzw(nan, nan, nan, nan)", wrong,
           "R = rotation([[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]])", wrong,
           "T = [[nan, nan, nan, nan], [nan, nan, nan, nan], [nan, nan, nan, nan]]",
           R"(note "the mesh M was not recorded: the vertices are null, or are not in threes")", "mesh M 1 0",
           "v nan nan nan", R"(note "the mesh M was not recorded: each triangle needs three corners")",
           "mesh M 1 0", "v nan nan nan", R"(note "")"}));
}

TEST_F(ProbeCSharp, KeepsTheRulesOfTheFile) {
  ASSERT_TRUE(builds_csharp_host(""));
  std::map<char, int> last;
  for (const std::string& line : recorded("threads"))
    ASSERT_EQ(line.substr(1), " = " + std::to_string(++last[line[0]]));
  EXPECT_EQ(last, (std::map<char, int>{{'a', 1000}, {'b', 1000}, {'c', 1000}, {'d', 1000}}));

  EXPECT_EQ(run("mono host.exe killed").status, 128 + SIGKILL);
  EXPECT_EQ(statements().size(), 100U);

  write(folder / "mine", "a letter\n");
  write(folder / "log", "old\n");
  for (const auto& [path, reason] : std::map<std::string, std::string>{
           {"mine", "something other than a trace"}, {"/dev/full", "Disk full"}, {".", "denied"}}) {
    const Finished done = run("PLUMBLINE_TRACE=" + path + " mono host.exe twice");
    EXPECT_EQ(done.out, "2\n");
    EXPECT_THAT(done.err,
                testing::MatchesRegex("plumbline: stopped recording to [^\n]*" + reason + "[^\n]*\n"));
  }
  EXPECT_EQ(read(folder / "mine"), "a letter\n");
  EXPECT_EQ(run("PLUMBLINE_TRACE=/dev/stdout mono host.exe twice >>log; cut -d ' ' -f 1 log").out,
            "old\nplumbline\nn\nn\n2\n");
  EXPECT_EQ(run("PLUMBLINE_TRACE=/dev/stdout mono host.exe twice | cut -d ' ' -f 1").out,
            "plumbline\nn\nn\n2\n");
}

TEST_F(ProbeCSharp, DisabledItEvaluatesNothing) {
  ASSERT_TRUE(builds_csharp_host("-d:PLUMB_DISABLE"));
  EXPECT_EQ(run("mono host.exe twice").out, "0\n");
  EXPECT_FALSE(std::filesystem::exists(folder / "trace.plumbtrace"));
}

TEST_F(ProbeCSharp, TheManualsExamplesRun) {
  const std::vector<std::string> examples = fenced_blocks("docs/csharp.md", "csharp");
  write(folder / "game.cs", examples.at(0));
  ASSERT_TRUE(builds_csharp("-d:PLUMB_NUMERICS -r:System.Numerics game.cs"));
  EXPECT_THAT(run("mono host.exe && plumbline check trace.plumbtrace").out, HasSubstr("60 passed, 0 failed"));

  write(folder / "crate.cs", examples.at(1) + R"(class Engine { static void Main() {
  var crate = new Crate();
  crate.transform.localToWorldMatrix = new Matrix4x4 { m00 = 1, m11 = 1, m22 = 1, m13 = 3, m33 = 1 };
  foreach (string message in new[] { "Start", "FixedUpdate" })
    typeof(Crate).GetMethod(message, (System.Reflection.BindingFlags)(-1)).Invoke(crate, null);
} })");
  ASSERT_TRUE(builds_csharp("-d:UNITY_5_3_OR_NEWER crate.cs" + csharp("StandIns.cs")));
  EXPECT_THAT(run("mono host.exe && plumbline check crate.plumbtrace").out, HasSubstr("1 passed, 0 failed"));
}

}  // namespace
}  // namespace plumb::test
