#include <gmock/gmock.h>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/manual.h"
#include "support/program.h"
#include "support/trials.h"

// Traces on the command line, and the manual's pages about them.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class Traces : public ProgramTest {
 protected:
  void SetUp() override { fs::copy(source_ / "tests/formats/1/trace.plumbtrace", folder / "a.plumbtrace"); }

  [[nodiscard]] Finished with_probe(const std::string& command) const {
    return run("PROBE='" + (source_ / "src/probe/include").string() + "'; " + command);
  }

  /// Runs the commands of a console block of the manual, which must print the rest of it.
  void follow(const std::string& session, std::string commands = {}) const {
    std::istringstream lines(session);
    std::string expected;
    for (std::string line; std::getline(lines, line);)
      (line.starts_with("$ ") ? commands : expected) += line.substr(line.starts_with("$ ") ? 2 : 0) + "\n";
    const Finished done = with_probe("{ " + commands + "}");
    EXPECT_EQ(done.out, expected) << done.err;
  }

  fs::path source_ = SOURCE_FOLDER;
};

TEST_F(Traces, TheWalkthroughGoesFromTheProbeToATestThatFailsAndThenPasses) {
  const std::vector<std::string> code = fenced_blocks("docs/debugging.md", "c");
  write(folder / "ground.h", code.at(0));
  write(folder / "game.c", code.at(1));
  const std::vector<std::string> sessions = fenced_blocks("docs/debugging.md", "console");
  ASSERT_EQ(sessions.size(), 3);
  for (const std::string& session : sessions) follow(session);
}

TEST_F(Traces, TheWalkthroughOfBulletMarksOnlyThePlayerAndThenNothing) {
  write(folder / "game.cpp", fenced_blocks("docs/engines.md", "cpp").at(0));
  const std::vector<std::string> sessions = fenced_blocks("docs/engines.md", "console");
  follow(sessions.at(0));
  EXPECT_EQ(run("plumbline check trace.plumbtrace | grep 'off by' | grep -vc player").out, "0\n");
  follow(sessions.at(1));
  // Each kind of body has touched the mesh, and the crates each other.
  for (const char* pair : {"crates/., ground", "rock, ground", "player, ground", "crates/., crates/."})
    EXPECT_EQ(run(fmt::format("grep -q 'claim signed_distance({})' trace.plumbtrace", pair)).status, 0)
        << pair;
}

TEST_F(Traces, TheWalkthroughOfPyBulletDoesTheSame) {
  const char* python = std::getenv("PLUMBLINE_PYBULLET_PYTHON");
  if (python == nullptr) GTEST_SKIP() << "Set PLUMBLINE_PYBULLET_PYTHON to a Python that has PyBullet.";
  write(folder / "game.py", fenced_blocks("docs/engines.md", "python").at(0));
  const std::string alias = fmt::format(R"(python() {{ PYTHONPATH='{}' '{}' -B "$@"; }}; )",
                                        (source_ / "src/probe/python").string(), python);
  const std::vector<std::string> sessions = fenced_blocks("docs/engines.md", "console");
  follow(sessions.at(2), alias);
  follow(sessions.at(3), alias);
}

TEST_F(Traces, TheManualsTraceOfBodiesChecks) {
  write(folder / "a.plumbtrace", fenced_blocks("docs/traces.md", "plumbtrace").at(0));
  EXPECT_EQ(run("plumbline check a.plumbtrace").out, "a.plumbtrace: 1 frame: 1 passed, 0 failed\n");
}

TEST_F(Traces, TheManualsClaimPassesOnlyInFloatAndFarFromTheOrigin) {
  const std::string far = fenced_blocks("docs/traces.md", "plumbtrace").at(1);
  const auto status_of = [&](const std::string& trace) {
    write(folder / "a.plumbtrace", trace);
    return run("plumbline check a.plumbtrace").status;
  };
  EXPECT_EQ(status_of(far), 0);
  EXPECT_EQ(status_of(std::regex_replace(std::regex_replace(far, std::regex("500f"), "3f"),
                                         std::regex("497f"), "0f")),
            1);
  EXPECT_EQ(status_of(std::regex_replace(far, std::regex("f32"), "f64")), 1);
}

using SeededTraces = Traces;

TEST_F(SeededTraces, ASoundFloatProgramRaisesNoAlarmInAHundredThousandFrames) {
  const std::uint32_t frames = trials(100'000);  // Each five have eleven claims.
  fs::copy(source_ / "tests/cli/sound_game.c", folder / "game.c");
  const Finished done = with_probe(fmt::format(
      R"(cc -O2 -I"$PROBE" game.c -o game -lm && ./game {} && plumbline check trace.plumbtrace)", frames));
  EXPECT_EQ(done.out,
            fmt::format("trace.plumbtrace: {} frames: {} passed, 0 failed\n", frames, frames / 5 * 11))
      << done.err;
  EXPECT_EQ(done.status, 0);
}

TEST_F(Traces, EachSmallFaultPlantedInThatProgramIsMarked) {
  const std::string sound = read(source_ / "tests/cli/sound_game.c");
  for (const auto& [right, wrong, query] :
       std::initializer_list<std::tuple<std::string, std::string, std::string>>{
           {"u + v <= 1) {", "u + v <= 0.9f) {", "height(P, T)"},
           {" && t >= 0", "", "intersect(R, T)"},
           {"0), 1), along)", "0), 0.999f), along)", "closest(P, G)"},
           {"gap <= radius", "gap <= 0.95f * radius", "overlaps(S, G)"},
           {"atan2f(length(n), dot(u, v))", "acosf(dot(u, v) / length(u) / length(v))", "angle(u, v)"},
           {"57.29578f", "57.3f", "degrees(yaw(u))"},
           {"fabsf(above) - 0.3f", "fabsf(above) - 0.301f", "sweep(S, v, E)"}}) {
    std::string planted = sound;
    write(folder / "game.c", planted.replace(planted.find(right), right.size(), wrong));
    Finished done =
        with_probe(R"(cc -I"$PROBE" game.c -o game -lm && ./game 300 && plumbline check trace.plumbtrace)");
    if (done.out.find(query + " is ") == std::string::npos)
      done = run("./game 3000 && plumbline check trace.plumbtrace");
    EXPECT_THAT(done.out, HasSubstr(query + " is ")) << wrong << done.err;
    EXPECT_EQ(done.status, 1);
  }
}

TEST_F(Traces, ThePythonExamplePasses) {
  write(folder / "orbit.py", fenced_blocks("docs/traces.md", "python").at(0));
  EXPECT_EQ(run("python3 orbit.py && plumbline check - < orbit.plumbtrace").out,
            "<stdin>: 100 frames: 100 passed, 0 failed\n");
}

TEST_F(Traces, CheckNamesTheFrameAndSourceOfEachMarkAndTakesRules) {
  write(folder / "a.plumbtrace.rules", "# Mine\nexpect A.z > 0\n");
  const Finished done = run("plumbline check a.plumbtrace --rule 'A.x == prev(A).x'");
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(
      done.out,
      AllOf(HasSubstr("a.plumbtrace:21:1: frame 2: game.c:37: intersect(R, M) is (2, 2, 0.5), but the "
                      "program claimed a miss"),
            HasSubstr("a.plumbtrace:10:1: frame 10: game.c:31: expect undefined(sweep("),
            HasSubstr("a.plumbtrace.rules:2:1: frame 10: game.c:31: expect A.z > 0 fails: A.z is -1"),
            HasSubstr("--rule:1:1: frame 2: game.c:31: "), HasSubstr("3 frames: 9 passed, 6 failed")));
  const Finished misspelt = run("plumbline check a.plumbtrace --rule 'B.x > 0'");
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("tested on no frame, since none has 'B'"));
}

TEST_F(Traces, ARuleAppendedToTheLastFrameAndATornLineGetWarnings) {
  write(folder / "b.txt",
        "plumbline trace 1\nframe\nP = (0, 0, 0)\nframe\nP = (1, 0, 0)\nexpect P.x > 0\nclaim length((3, 4");
  const Finished done = run("plumbline check b.txt");
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.err, AllOf(HasSubstr("b.txt:6:1: warning: this is tested on the last frame alone"),
                              HasSubstr("b.txt:7:1: warning: the trace stops")));
}

TEST_F(Traces, FramesThatAreEndedGetAWarningAndManyMarksACount) {
  std::string text = "plumbline trace 1\n";
  for (int frame = 0; frame < 30; ++frame) text += "P = (3, 4, 0)\nclaim length(P) = 7  # a.c:5\nframe\n";
  write(folder / "b.plumbtrace", text);
  const Finished done = run("plumbline check b.plumbtrace");
  EXPECT_THAT(done.err, HasSubstr("'frame' starts a frame"));
  EXPECT_THAT(done.out, HasSubstr("b.plumbtrace: 30 failed at a.c:5, first in frame 0\n"));
}

TEST_F(Traces, AFrameIsASceneThatOutlastsItsTrace) {
  EXPECT_THAT(run("plumbline eval a.plumbtrace --frame 1 --set 'A = (2, 1, 2)'").out,
              HasSubstr("height = 0.5"));
  EXPECT_THAT(run("plumbline frame a.plumbtrace --frame 3").err, HasSubstr("has no frame 3; its last is 10"));
  EXPECT_THAT(run("plumbline frame a.plumbtrace -o a.plumbtrace").err, HasSubstr("it is a trace"));
  EXPECT_THAT(run("mkdir kept && plumbline frame a.plumbtrace -o kept/b.plumb && rm a.plumbtrace && mv kept "
                  "moved && plumbline eval moved/b.plumb")
                  .out,
              HasSubstr("intersect = (2, 2, 0.5)"));
}

TEST_F(Traces, EveryKindOfShapeAndClaimCopiesOutAsATestThatCompiles) {
  write(folder / "b.plumbtrace",
        "plumbline trace 1\nframe\nnew = (0.1f32, 1e-40f32, 3e38f32)\nanswer = <1, 2, 0.1>\nr = 2\nB = "
        "box((0, 0, 0), (1, 1, 1))\n"
        "E = plane((0, 0, 5), <0, 0, 1>)\nU = tube(line((9, 0, 0), <0, 1, 0>), r)\nC = cylinder((0, 0, 7), "
        "(0, 0, 8), 1)\n"
        "claim distance(B, E) = 4  # back\\slash.c:1\nclaim overlaps(U, C) = false\nclaim r * answer = <2, "
        "4, 0.2>\nclaim new.x = 0.1f32\n"
        "claim relation(E, E) = \"identical\"\nclaim intersect(segment((0, 0, 0), (1, 0, 0)), E) = "
        "undefined\nexpect r > 1\n");
  const Finished done =
      run("plumbline frame b.plumbtrace --test > t.cpp && for n in 2 10; do plumbline frame a.plumbtrace "
          "--frame $n --test; done >> t.cpp && "
          "c++ -std=c++17 -Wall -Wextra -Werror t.cpp -o t -lgtest -lgtest_main && ./t");
  EXPECT_THAT(done.out, AllOf(HasSubstr("[  PASSED  ] 7 tests."), HasSubstr(" 4 FAILED TESTS"))) << done.err;
  EXPECT_THAT(read(folder / "t.cpp"), HasSubstr("const float new_[3] = {0.1f, 1e-40f, 3e+38f};"));
}

TEST_F(Traces, ATestCompilesWhateverTheNamesAndTextsAre) {
  std::string text = "plumbline trace 1\nframe\nS = sphere((0, 0, 0), 1)\nE = plane((0, 0, 0), <0, 0, 1>)\n";
  std::string sum = "distance(S, E)";
  for (const char* name :
       {"M_PI",       "concept",   "errno",    "linux",   "NULL",  "EOF",      "stdin",
        "I",          "B0",        "answer",   "found",   "xor",   "requires", "EXPECT_NEAR",
        "GTEST_API_", "GTEST_API", "__FILE__", "_",       "_1",    "gtest_ar", "testing",
        "P",          "P'",        "P_",       "P_prime", "足",    "手",       "α",
        "S_radius",   "S_centre",  "new",      "new_",    "assert"}) {
    text += std::string(name) + " = 1\n";
    sum += std::string(" + ") + name;
  }
  text += "claim " + sum + " = 0  # a*/b\\:1\n";
  text += "claim relation(E, E) = \"?\?/ \\\\ \xE2\x80\xAE\"  # \xE2\x80\xAE\r#error ?\?/:2\n";
  text +=
      "claim intersect(E, plane((0, 0, 0), <1, 0, 0>)) = undefined\nN = (nan, 0, 0)  # a.c:3 \\\nN = (nan, "
      "0, 0)  # ?\?/\n";
  write(folder / "b.plumbtrace", text);
  const Finished done =
      run("plumbline frame b.plumbtrace --test > t.cpp && "
          "c++ -std=gnu++20 -trigraphs -include termios.h -Wall -Wextra -Werror t.cpp -o t -lgtest "
          "-lgtest_main && ./t");
  EXPECT_THAT(done.out, HasSubstr(" 5 FAILED TESTS")) << done.err;
}

TEST_F(Traces, NoControlCharacterOfAFileReachesTheTerminal) {
  const std::string controls = "\x7F\xC2\x9B\xE2\x80\xAE";
  write(folder / "b.plumbtrace",
        "plumbline trace 1\nframe\nP = (3, 4, 0)  # \x1B[2J\rQ = 1 #\x9B:1\nclaim length(P) = 6  # \x1B]0;" +
            controls + "\a:2\nnote \"" + controls + "\"\n");
  write(folder / "\x1B[2J.plumb", "s = \"" + controls + "\"\nexpect s = \"\x1B\"\n");
  for (const char* command :
       {"check b.plumbtrace", "frame b.plumbtrace", "frame b.plumbtrace --test", "check *.plumb",
        "eval *.plumb", "eval *.plumb --json", "check \"$(printf 'no\\033file')\""}) {
    const std::string shown = run(std::string("plumbline ") + command + " 2>&1").out;
    EXPECT_THAT(shown, HasSubstr("\\u00")) << command;
    for (const char* control : {"\x1B", "\a", "\r", "\x7F", "\x9B", "\xE2\x80\xAE"})
      EXPECT_EQ(shown.find(control), std::string::npos) << command << "\n" << shown;
  }
  EXPECT_EQ(nlohmann::json::parse(run("plumbline eval *.plumb --json").out)["objects"]["s"]["value"],
            controls);
}

TEST_F(Traces, AHuntWithNothingToJudgeByIsNoPass) {
  const Finished done = run(
      "plumbline hunt 'sqrt(-1 - length(vector))' --count 20 -- sh -c 'while read line; do echo 1; done'");
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, HasSubstr("has no answer in any of the cases"));
}

}  // namespace
}  // namespace plumb::test
