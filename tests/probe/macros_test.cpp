#include <regex>

#include "probe/host.h"

// What each macro writes, from each language and type.

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using ProbeMacros = ProbeTest;

constexpr const char* kEveryMacro = R"trace(up y  # game.c:1
mesh M 4 2  # game.c:2
v 0f32 0f32 0f32
v 4f32 0f32 0f32
v 0f32 0f32 4f32
v 4f32 0f32 4f32
f 1 2 3
f 3 2 4
mesh N 4 1  # game.c:3
v 0f32 0f32 0f32
v 4f32 0f32 0f32
v 0f32 0f32 4f32
v 4f32 0f32 4f32
f 4 3 2
mesh O 3 1  # game.c:4
v 0f32 0f32 0f32
v 4f32 0f32 0f32
v 0f32 0f32 4f32
f 1 2 3
frame  # game.c:5
r = 0.1f32  # game.c:6
P = (1f32, 2f32, 1f32)  # game.c:7
v = <0f32, -1f32, 0f32>  # game.c:8
G = segment((0f32, 0f32, 0f32), (4f32, 0f32, 0f32))  # game.c:9
R = ray((1f32, 2f32, 1f32), <0f32, -1f32, 0f32>)  # game.c:10
L = line((1f32, 2f32, 1f32), <4f32, 0f32, 0f32>)  # game.c:11
E = plane((0f32, 0f32, 0f32), <0f32, -1f32, 0f32>)  # game.c:12
T = triangle((0f32, 0f32, 0f32), (4f32, 0f32, 0f32), (0f32, 0f32, 4f32))  # game.c:13
S = sphere((1f32, 2f32, 1f32), 0.1f32)  # game.c:14
C = capsule((0f32, 0f32, 0f32), (4f32, 0f32, 0f32), 1)  # game.c:15
Y = cylinder((0f32, 0f32, 0f32), (0f32, 0f32, 4f32), 0.1f32)  # game.c:16
K = cone((0f32, 0f32, 0f32), (0f32, 0f32, 4f32), 1)  # game.c:17
W = circle((0f32, 0f32, 0f32), 1, <4f32, 0f32, 0f32>)  # game.c:18
D = disc((0f32, 0f32, 0f32), 1, <4f32, 0f32, 0f32>)  # game.c:19
U = tube(line((0f32, 0f32, 0f32), <4f32, 0f32, 0f32>), 0.1f32)  # game.c:20
B = box((0f32, 0f32, 0f32), (1f32, 2f32, 1f32))  # game.c:21
claim height(P, T) = 0f32  # game.c:22
claim overlaps(S, M) = false  # game.c:23
claim triangles(M) = 2  # game.c:24
claim intersect(R, M) = (1f32, 0f32, 1f32)  # game.c:25
claim intersect(L, E) = undefined  # game.c:26
claim distance(S, O) = 2f32 +- 0.2f32  # game.c:27
claim intersect(L, N) = undefined +- 0.1f32  # game.c:28
note "step 3 of \"a\\b #\""  # game.c:29
expect distance(P, G) > 2  # game.c:30
Q = quat_xyzw(0f32, 0f32, 1f32, 1f32)  # game.c:31
A = [[0f32, -1f32, 0f32], [1f32, 0f32, 0f32], [0f32, 0f32, 1f32]]  # game.c:32
F = transform((1f32, 2f32, 1f32), quat_xyzw(0f32, 0f32, 1f32, 1f32), <1f32, 2f32, 1f32>)  # game.c:33
crate = box((0f32, 0f32, 0f32), <1f32, 2f32, 1f32>, rotation([[0f32, 1f32, 0f32], [-1f32, 0f32, 0f32], [0f32, 0f32, 1f32]]))  # game.c:34
push = arrow((1f32, 2f32, 1f32), <0f32, -1f32, 0f32>)  # game.c:35
hull H 2  # game.c:36
v 0f32 0f32 0f32
v 4f32 0f32 0f32
hull I 1  # game.c:37
v 0f32 0f32 0f32
bodies/1 = posed(S, [[0f32, -1f32, 0f32, 1f32], [1f32, 0f32, 0f32, 2f32], [0f32, 0f32, 1f32, 1f32]])  # game.c:38
bodies/2 = posed(H, transform((1f32, 2f32, 1f32), rotation([[0f32, -1f32, 0f32], [1f32, 0f32, 0f32], [0f32, 0f32, 1f32]])))  # game.c:39
style bodies: "#ff8000"  # game.c:40
style crate: red  # game.c:41
style crate: label "{{1}} kg"  # game.c:42
claim Q * P = (-2f32, 1f32, 1f32)  # game.c:43
claim distance(bodies/2, P) = 0  # game.c:44
)trace";

class ProbeCompilers : public ProbeTest, public testing::WithParamInterface<std::string> {};

TEST_P(ProbeCompilers, EveryMacroWritesItsLineAndEvaluatesEachArgumentOnce) {
  for (const bool is_double : {false, true}) {
    ASSERT_TRUE(builds(GetParam() + (is_double ? " -O2 -DREAL=double" : "") + host("every_macro.c")));
    EXPECT_EQ(run("./host | tr -d '\r'").out, "19\n");
    const std::string text = read(folder / "trace.plumbtrace");
    EXPECT_EQ(text.substr(text.find('\n') + 1),
              std::regex_replace(kEveryMacro, std::regex("f32"), is_double ? "f64" : "f32"));
  }
}

TEST_P(ProbeCompilers, DisabledItEvaluatesNothingAndLeavesNoCode) {
  ASSERT_TRUE(builds(GetParam() + " -DPLUMB_DISABLE" + host("every_macro.c")));
  EXPECT_EQ(run("./host | tr -d '\r'").out, "0\n");
  EXPECT_FALSE(std::filesystem::exists(folder / "trace.plumbtrace"));
  EXPECT_THAT(run("nm host*; strings host*").out, testing::Not(testing::ContainsRegex("plumb_i|height")));

  ASSERT_EQ(run("cp" + host("every_macro.c") + " a.c").status, 0);
  ASSERT_TRUE(builds(GetParam() + " -O2 -DPLUMB_DISABLE -c a.c -o disabled.o"));
  ASSERT_EQ(
      run("sed -i /PLUMB_/d a.c && " + GetParam() +
          " -O2 -c a.c -include stdio.h -I'" SOURCE_FOLDER "/src/probe/include' -DPLUMB_DISABLE -o without.o")
          .status,
      0);
  EXPECT_EQ(run("cmp disabled.o without.o").status, 0);
}

INSTANTIATE_TEST_SUITE_P(All, ProbeCompilers,
                         testing::Values("gcc -std=c99", "clang -std=c99",
                                         "g++ -x c++ -std=c++11 -Wold-style-cast",
                                         "clang++ -x c++ -std=c++11 -Wold-style-cast"));

TEST_F(ProbeMacros, TakeGlmEigenAndAnyTypeWithCoordinates) {
  std::vector<std::string> expected;
  for (const std::string suffix : {"f32", "f64"}) {
    const auto typed = [&](const char* line) { return std::regex_replace(line, std::regex("@"), suffix); };
    expected.insert(expected.end(), 13, typed("P = (0.1@, 2@, 3@)"));
    expected.insert(expected.end(), 2, typed("claim q = (0.1@, 2@, 3@)"));
    for (const char* line :
         {"mesh M 1 0", "v 0.1@ 2@ 3@", "mesh M 2 1", "v 0@ 0@ 0@", "v 0.1@ 2@ 3@", "f 1 2 1"})
      expected.push_back(typed(line));
  }
  expected.insert(expected.end(), {"claim q = 1", "claim q = false", "claim q = true", "P = (-1, 0, 1)"});
  for (const std::string compiler : {"g++ -std=c++11", "clang++ -std=c++17"}) {
    ASSERT_TRUE(builds_with_eigen(compiler, "types.cc"));
    ASSERT_EQ(run("./host").status, 0);
    EXPECT_THAT(statements(), ElementsAreArray(expected)) << compiler;
  }
}

TEST_F(ProbeMacros, RefuseWhatTheyWouldMisread) {
  const auto compiles = [&](const std::string& compiler, const std::string& call) {
    write(folder / "a.c",
          "#include <plumbline/probe.h>\nvoid f(void) { const float two[2] = {1, 2}; (void)two; " + call +
              "; }\n");
    return static_cast<bool>(builds(compiler + " -fsyntax-only a.c"));
  };
  for (const std::string compiler : {"gcc", "g++"}) {
    EXPECT_TRUE(compiles(compiler, R"(PLUMB_CLAIM("q", two[0]))"));
    EXPECT_FALSE(compiles(compiler, R"(PLUMB_CLAIM("q", two[0], two[1]))"));
    EXPECT_FALSE(compiles(compiler, R"(PLUMB_CLAIM("q", "inside"))"));
    EXPECT_FALSE(compiles(compiler, R"(PLUMB_NUMBER("n", two))"));
    EXPECT_FALSE(compiles(compiler, R"(PLUMB_NOTE("%d", two))"));
  }
  EXPECT_FALSE(compiles("g++", R"(PLUMB_POINT("P", two))"));
}

/// With a decimal comma, with denormals flushed to zero, with no 128-bit integers, and under the sanitizers.
TEST_F(ProbeMacros, WriteWholeLinesAndEveryBitWhateverTheyAreGiven) {
  ASSERT_EQ(run("localedef -i de_DE -f ISO-8859-1 ./comma").status, 0);
  const std::string longest(3000, 'w');
  for (const std::string compiler :
       {"gcc -std=c99 -O2 -ffast-math -U__SIZEOF_INT128__", "clang -std=c99 -O2 -ffast-math",
        "gcc -fsanitize=address,undefined -fno-sanitize-recover=all"}) {
    ASSERT_TRUE(builds(compiler + host("awkward.c")));
    const Finished done = run("LOCPATH=$PWD LC_ALL=comma ASAN_OPTIONS=detect_leaks=0 ./host mistakes");
    ASSERT_EQ(done.status, 0) << done.err;
    EXPECT_EQ(done.out, "0,5\n");
    EXPECT_THAT(statements(),
                ElementsAreArray<std::string>(
                    {"left_foot = 0",
                     "enemy_3 = 1",
                     "x_ = 2",
                     "not_ = 3",
                     "nan_ = 4",
                     "_2nd = 5",
                     "A' = 6",
                     "Δt₁ = 7",
                     "足 = 8",
                     "a__ = 9",
                     "__ = 10",
                     "a_b = 11",
                     "_ = 12",
                     "_ = 13",
                     std::string(200, 'w') + " = 14",
                     "claim enemy_3 +  1 = 2",
                     R"(note "0.5")",
                     R"(note "caf? café  ")",
                     "note \"" + longest + "…\"",
                     R"(s = "#\"#")",
                     "G = segment((0x1p-149f32, -0f32, 0x1.fffffep+127f32), (nan, -inf, 0.1f32))",
                     "P = (0.1f64, 0.3333333333333333f64, 0x1p-1074f64)",
                     "P = (nan, nan, nan)",
                     R"(note "the mesh M was not recorded: a pointer is null or has no type")",
                     "mesh M 1 0",
                     "v nan nan nan",
                     R"(note "the mesh M was not recorded: a count is negative or too large")",
                     "mesh M 1 0",
                     "v nan nan nan",
                     R"(note "the hull H was not recorded: it must have from 1 to 100,000 points")",
                     "hull H 1",
                     "v nan nan nan",
                     R"(note "the hull H was not recorded: a pointer is null or has no type")",
                     "hull H 1",
                     "v nan nan nan",
                     "_ = posed(_, transform((0f32, 0f32, 0f32), quat_xyzw(nan, nan, nan, nan)))",
                     R"(note "the colour of P was not recorded: red, green and blue must be from 0 to 1")",
                     R"(style P: label "0.5")",
                     "claim  = 1",
                     "claim " + longest + "… = (0f32, 0f32, 0f32) +- 1"}))
        << compiler;
  }
}

/// The plug-in is loaded privately, so it has a state of its own. The other library shares the program's.
TEST_F(ProbeMacros, AllTheUnitsAndLibrariesOfAProgramShareOneTrace) {
  const auto unit = [&](const std::string& file, const std::string& name) {
    write(folder / file,
          "#ifdef __cplusplus\nextern \"C\" {\n#endif\n#include <plumbline/probe.h>\n"
          "__attribute__((visibility(\"default\"))) void " +
              name + "(void) { PLUMB_NUMBER(\"" + name + "\", 1); }\n#ifdef __cplusplus\n}\n#endif\n");
  };
  unit("c.c", "in_c");
  unit("library.cc", "in_library");
  unit("plugin.c", "in_plugin");
  write(folder / "main.cc", R"(#include <dlfcn.h>
#include <plumbline/probe.h>
extern "C" void in_c(), in_library();
int main(int count, char**) {
  in_c();
  in_library();
  if (count > 1) reinterpret_cast<void (*)()>(dlsym(dlopen("./plugin.so", RTLD_NOW), "in_plugin"))();
  PLUMB_FRAME();
})");
  ASSERT_TRUE(builds("gcc -std=c99 -c c.c -o c.o"));
  ASSERT_TRUE(builds("g++ -shared -fPIC -fvisibility=hidden library.cc -o library.so"));
  ASSERT_TRUE(builds("gcc -shared -fPIC -Wl,-Bsymbolic plugin.c -o plugin.so"));
  ASSERT_TRUE(builds("g++ main.cc c.o ./library.so -ldl"));
  ASSERT_EQ(run("./host plugin").status, 0);
  EXPECT_THAT(statements(), ElementsAre("in_c = 1", "in_library = 1", "in_plugin = 1", "frame"));
  // On a pipe, each state would write a header.
  EXPECT_EQ(run("PLUMBLINE_TRACE=/dev/stdout ./host | cut -d ' ' -f 1").out,
            "plumbline\nin_c\nin_library\nframe\n");
}

}  // namespace
}  // namespace plumb::test
