#include "probe/host.h"

// The `plumb` command, under the real gdb.
#include "support/manual.h"

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;

class ProbeGdb : public ProbeTest {
 protected:
  [[nodiscard]] testing::AssertionResult builds_debugged() const {
    return builds_with_eigen("g++ -g -std=c++17", "debugged.cc");
  }

  /// Each command runs even if the one before fails. None may hold a single quote.
  [[nodiscard]] Finished gdb(const std::vector<std::string>& commands,
                             const std::string& files = "host") const {
    std::string line = kGdb + (" " + files);
    for (const std::string& command : commands) line += " -ex '" + command + "'";
    return run(line);
  }
};

TEST_F(ProbeGdb, RecordsEveryTypeAndShapeFromAProgramAndFromItsCore) {
  ASSERT_TRUE(builds_debugged());
  std::vector<std::pair<std::string, std::string>> cases{
      {"up y", "up y"},
      {"frame", "frame"},
      {"fine", "fine = (0.1f64, 0.3333333333333333f64, 0x1p-1074f64)"},
      {"edges", "edges = (nan, -inf, 0x1.fffffep+127f32)"},
      {"z", "z_ = 0.25f32"},
      {"corners._M_impl._M_start[1]", "corners__M_impl__M_start_1_ = (4f32, 0f32, 0f32)"},
      {R"(number 2nd "z * 2")", "_2nd = 0.5f32"},
      {"claim \"overlaps(S, T)\" hit", "claim overlaps(S, T) = true"},
      {"claim \"height(P, T)\" z 0.01", "claim height(P, T) = 0.25f32 +- 0.01f64"},
      {"miss \"intersect(R, T)\"", "claim intersect(R, T) = undefined"},
      {R"(note it is "here")", R"(note "it is \"here\"")"},
      {"raw expect 1 < 2", "expect 1 < 2"}};
  const std::string xyz = "0.1f32, -2f32, 3.5e-7f32";
  const std::string p = "(" + xyz + ")";
  const std::string v = "<" + xyz + ">";
  for (const std::string variable : {"plain", "&plain", "pointer", "derived", "&derived", "reference",
                                     "glm_point", "eigen_point", "standard"})
    cases.emplace_back("point P " + variable, "P = " + p);
  cases.insert(cases.end(),
               {{"vector v plain", "v = " + v},
                {"segment G plain plain", "G = segment(" + p + ", " + p + ")"},
                {"ray R plain plain", "R = ray(" + p + ", " + v + ")"},
                {"line L plain plain", "L = line(" + p + ", " + v + ")"},
                {"plane E plain plain", "E = plane(" + p + ", " + v + ")"},
                {"box B plain plain", "B = box(" + p + ", " + p + ")"},
                {"triangle T plain plain plain", "T = triangle(" + p + ", " + p + ", " + p + ")"},
                {"sphere S plain z", "S = sphere(" + p + ", 0.25f32)"},
                {"capsule C plain plain 1", "C = capsule(" + p + ", " + p + ", 1)"},
                {"cylinder Y plain plain 1", "Y = cylinder(" + p + ", " + p + ", 1)"},
                {"cone K plain plain 1", "K = cone(" + p + ", " + p + ", 1)"},
                {"disc D plain 1 plain", "D = disc(" + p + ", 1, " + v + ")"},
                {"tube U plain plain 1", "U = tube(line(" + p + ", " + v + "), 1)"},
                {"claim q glm_point", "claim q = " + p},
                {"mesh N pointer 1 0 0", "mesh N 1 0"}});
  const std::string source = "  # /src/game.cpp:100";
  std::vector<std::string> commands;
  std::vector<std::string> expected;
  for (const auto& [command, line] : cases) {
    commands.push_back("plumb " + command);
    expected.push_back(line + source);
  }
  commands.emplace_back("plumb mesh M corners 3 indices 1");
  expected.insert(expected.end(), {"v 0.1f32 -2f32 3.5e-7f32", "mesh M 3 1" + source, "v 0f32 0f32 0f32",
                                   "v 4f32 0f32 0f32", "v 0f32 4f32 0f32", "f 3 2 1"});

  std::vector<std::string> live{"set environment PLUMBLINE_TRACE live", "run", "generate-core-file core"};
  live.insert(live.end(), commands.begin(), commands.end());
  const Finished first = gdb(live);
  EXPECT_THAT(lines("live"), ElementsAreArray(expected)) << first.err;
  const Finished second = gdb(commands, "host core");
  EXPECT_THAT(lines(), ElementsAreArray(expected)) << second.err;
}

TEST_F(ProbeGdb, ReadsRotationsAndPosesFromMemoryAndRefusesThoseInDoubt) {
  ASSERT_TRUE(builds_with_eigen("g++ -g -std=c++17 -DGLM_FORCE_QUAT_DATA_WXYZ", "posed.cc"));
  const std::string basis = "[[1@, 2@, 3@], [5@, 6@, 7@], [9@, 10@, 11@]]";
  const std::string rows = "[[1@, 2@, 3@, 4@], [5@, 6@, 7@, 8@], [9@, 10@, 11@, 12@]";
  std::vector<std::string> commands{"run"};
  std::vector<std::string> expected;
  const auto add = [&](const std::string& start, const std::vector<std::string>& ends,
                       const std::string& line) {
    for (const std::string& end : ends) commands.push_back(std::string("plumb ").append(start).append(end));
    expected.insert(expected.end(), ends.size(), line);
  };
  add("rotation R ",
      {"glm_turn", "&glm_turn", "eigen_turn", "bullet_turn", "named", "xyzw(four)", "xyzw(&four[0])",
       "xyzw(glm_four)", "xyzw(eigen_four)", "xyzw(bullet_four)"},
      "R = quat_xyzw(1@, 2@, 3@, 4@)");
  add("rotation R ", {"wxyz(four)"}, "R = quat_xyzw(2@, 3@, 4@, 1@)");
  add("rotation R ", {"angle_axis"}, "R = quat_xyzw(0@, 0@, 0.47942555@, 0.87758255@)");
  add("rotation R ", {"glm_basis", "eigen_basis", "bullet.m_basis", "rows_3x3_padded(&mine.m[0])"},
      "R = rotation(" + basis + ")");
  add("pose T ", {"glm_compact", "affine", "compact", "bullet", "rows_3x4(&mine.m[0][0])"},
      "T = " + rows + "]");
  add("matrix T ",
      {"glm_whole", "by_columns", "by_rows", "projective", "rows_4x4(mine)", "columns_4x4(glm_whole)"},
      "T = " + rows + ", [13@, 14@, 15@, 16@]]");
  add("body B M ", {"bullet.m_origin eigen_turn"},
      "B = posed(M, transform((4@, 8@, 12@), quat_xyzw(1@, 2@, 3@, 4@)))");
  add("colour B ", {"#FF8000", "amber"}, R"(style B: "#ff8000")");
  add("label B ", {"a heavy crate"}, R"(style B: label "a heavy crate")");
  const std::vector<std::string> in_doubt{"four", "glm_four", "eigen_four", "bullet_four", "mine", "mine.m"};
  for (const std::string& one : in_doubt) commands.push_back("plumb rotation R " + one);
  commands.insert(commands.end(), {"plumb rotation R glm_whole", "plumb pose T glm_basis", "plumb pose T",
                                   "plumb body B", "plumb matrix T rows_3x3(mine)", "plumb colour B mauve"});

  const Finished done = gdb(commands);
  EXPECT_THAT(statements(), ElementsAreArray(with_suffix(expected, "f32"))) << done.err;
  EXPECT_EQ(matches(done.err, R"(cannot record (\S+): .* does not say the order.* xyzw\(...\), wxyz)"),
            in_doubt);
  for (const char* message :
       {"glm_whole: it is not a quaternion or a 3x3 matrix", "glm_basis: it is not a 3x4 or 4x4 matrix",
        "usage: plumb pose NAME MATRIX", "usage: plumb body NAME MODEL", "does not hold 9 numbers",
        "No symbol \"mauve\""})
    EXPECT_THAT(done.err, HasSubstr(message));
  EXPECT_THAT(done.err, testing::Not(HasSubstr("Python")));
}

TEST_F(ProbeGdb, SaysWhatIsWrongAndRecordsNothing) {
  ASSERT_TRUE(builds_debugged());
  write(folder / "trace.plumbtrace", "a letter\n");
  const Finished done =
      gdb({"run", "plumb", "plumb triangle T plain", "plumb absent", "plumb flat", "plumb nothing",
           "plumb twice(z)", "plumb sphere S plain plain", "plumb mesh M corners -1 0 0", "plumb z"});
  for (const char* message :
       {"see help plumb", "usage: plumb triangle NAME POINT POINT POINT", "No symbol \"absent\"",
        "cannot record flat: its type, const Base, is not three numbers",
        "cannot record nothing: Cannot access memory", "may-call-functions is off", "is not a number",
        "it is not a count", "it holds something other than a trace"})
    EXPECT_THAT(done.err, HasSubstr(message));
  EXPECT_THAT(done.err, testing::Not(HasSubstr("Python")));
  EXPECT_EQ(read(folder / "trace.plumbtrace"), "a letter\n");
}

TEST_F(ProbeGdb, TakesOnlyThreeComponentsAndKeepsPrimesAndBackslashes) {
  ASSERT_TRUE(builds_debugged());
  write(folder / "session", R"gdb(run
plumb raw P' = (1,2,3)
plumb raw P'=(1,2,3)
plumb raw "expect locate(P', T) = \"edge\""
plumb note C:\new
plumb note "C:\new folder"
plumb note it's \\server
plumb point Q' homogeneous
plumb claim distance(P',Q') z
plumb claim "distance(P', Q')" z
)gdb");
  const Finished done =
      gdb({"source session", "plumb turn", "plumb vector v weighted", "plumb four", "plumb matrix",
           "plumb text", "plumb mesh M corners 4 0 1", "plumb mesh M corners 3 indices 2"});
  EXPECT_THAT(
      statements(),
      ElementsAre("P' = (1,2,3)", "P'=(1,2,3)", R"(expect locate(P', T) = "edge")", R"(note "C:\\new")",
                  R"(note "C:\\new folder")", R"(note "it's \\\\server")", "Q' = (1f32, 2f32, 3f32)",
                  "claim distance(P',Q') = 0.25f32", "claim distance(P', Q') = 0.25f32"))
      << done.err;
  for (const char* message :
       {"record turn: ", "record weighted: ", "has a w too",
        "record four: ", "record matrix: ", "record text: ", "fewer than 4 triples", "fewer than 2 triples"})
    EXPECT_THAT(done.err, HasSubstr(message));
  EXPECT_THAT(done.err, testing::Not(HasSubstr("Python")));
}

TEST_F(ProbeGdb, DestroysNeitherALogNorAFileThatIsNotATrace) {
  write(folder / "a.c", "#include <plumbline/probe.h>\nint main(void) {\nPLUMB_FRAME();\n}\n");
  ASSERT_TRUE(builds("gcc -g a.c"));
  write(folder / "trace.plumbtrace", "a letter\n");
  EXPECT_THAT(gdb({"break 3", "run", "plumb note first", "continue"}).err, HasSubstr("other than a trace"));
  EXPECT_EQ(read(folder / "trace.plumbtrace"), "a letter\n");

  write(folder / "log", "old\n");
  const Finished done = gdb({"set environment PLUMBLINE_TRACE /dev/stdout", "break 3", "run >>log",
                             "plumb note first", "continue"});
  EXPECT_EQ(run("cut -d ' ' -f 1 log").out, "old\nplumbline\nnote\nplumbline\nframe\n") << done.err;
  EXPECT_THAT(gdb({"set environment PLUMBLINE_TRACE /dev/stdout", "break 3", "run", "plumb note shared"}).out,
              HasSubstr("\nnote \"shared\"  # a.c:3\n"));
}

TEST_F(ProbeGdb, SharesTheTraceWithAProbeWhicheverWritesFirst) {
  write(folder / "a.c",
        "#include <plumbline/probe.h>\nint main(void) {\nPLUMB_FRAME();\nPLUMB_UP(\"y\");\n}\n");
  ASSERT_TRUE(builds("gcc -g a.c"));
  const Finished done = gdb({"break 4", "run", "plumb note stale", "break 3", "run", "plumb note stale",
                             "run", "plumb note first", "continue", "plumb note second", "continue"});
  EXPECT_THAT(lines(), ElementsAre("note \"first\"  # a.c:3", "frame  # a.c:3", "note \"second\"  # a.c:4",
                                   "up y  # a.c:4"))
      << done.err;

  write(folder / "trace.plumbtrace", "plumbline trace 1  # killed\nframe\nr = 0.12");
  EXPECT_EQ(gdb({"plumb number r 5"}).status, 0);
  EXPECT_THAT(lines(), ElementsAre("frame", "r = 5"));
}

TEST_F(ProbeGdb, TheManualsSessionRecordsWhatTheProbeDoes) {
  write(folder / "game.c", fenced_blocks("docs/probe.md", "c").at(0));
  write(folder / "session", std::regex_replace(fenced_blocks("docs/probe.md", "gdb").at(0),
                                               std::regex("/usr/share/plumbline"), "plumbline/src/probe"));
  std::filesystem::create_directory_symlink(SOURCE_FOLDER, folder / "plumbline");
  ASSERT_TRUE(builds("gcc game.c"));
  ASSERT_EQ(run("PLUMBLINE_TRACE=probed.plumbtrace ./host").status, 0);
  ASSERT_TRUE(builds("gcc -g -DPLUMB_DISABLE game.c"));
  const Finished done = run("timeout -s KILL 120 gdb -nx -batch -x session host");
  EXPECT_THAT(statements(), ElementsAreArray(statements("probed.plumbtrace"))) << done.err;
  EXPECT_EQ(run("plumbline check trace.plumbtrace probed.plumbtrace").status, 0);
}

}  // namespace
}  // namespace plumb::test
