#include "cli/hunting.h"

namespace plumb::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class JUnit : public Hunt {
 protected:
  /// As Python's parser reads r.xml: a line for each case, with its suite, name, outcome and text. It fails
  /// unless every count agrees with the cases.
  std::string cases() {
    write(folder / "read.py", R"(import xml.etree.ElementTree as tree
root = tree.parse('r.xml').getroot()
assert root.tag == 'testsuites'
for part in [root, *root]:
    for count, tag in ('tests', 'testcase'), ('failures', 'failure'), ('errors', 'error'):
        assert int(part.get(count)) == len(part.findall('.//' + tag))
for case in root.iter('testcase'):
    print(case.get('classname'), case.get('name'), *[f'{it.tag}|{it.text}' for it in case] or ['pass'], sep='|')
)");
    const Finished done = run("PYTHONUTF8=1 python3 read.py");
    EXPECT_EQ(done.status, 0) << done.err << read(folder / "r.xml");
    return done.out;
  }
};

TEST_F(JUnit, CheckHasACaseForEachExpectAndEachBadInput) {
  write(folder / "a.plumb", "d = 2\nexpect d < 3\nexpect d < 3\n  expect d = 5\nq = sqrt(\n");
  write(folder / "b.plumb", "P = (1, 2, 3)\n");
  const Finished plain = run("plumbline check a.plumb absent.plumb b.plumb");
  const Finished done = run("plumbline check a.plumb absent.plumb b.plumb --junit r.xml");
  EXPECT_EQ(done.status, 2);
  EXPECT_EQ(done.out + done.err, plain.out + plain.err);
  EXPECT_THAT(cases(),
              testing::MatchesRegex("a.plumb.expect d < 3.pass\n"
                                    "a.plumb.expect d < 3 .2..pass\n"
                                    "a.plumb.expect d = 5.failure.a.plumb:4:10: d is 2, but expected 5\n"
                                    "a.plumb.q = sqrt..error.a.plumb:5:[^\n]*\n"
                                    "absent.plumb.absent.plumb.error.cannot open[^\n]*\n"
                                    "b.plumb.no line has an error.pass\n"));
}

TEST_F(JUnit, ATracesFailuresAreGatheredByLineOfTheProgramAndByRule) {
  std::string trace = "plumbline trace 1\n";
  for (int frame = 0; frame < 30; ++frame)
    trace += "frame\nv = <3, 4, 0>\nclaim length(v) = 5\nclaim length(v) = 6  # game.c:12\n";
  write(folder / "t.plumbtrace", trace);
  EXPECT_EQ(run("plumbline check t.plumbtrace --rule 'v.z > 0' --junit r.xml").status, 1);
  EXPECT_THAT(
      cases(),
      AllOf(HasSubstr("t.plumbtrace|game.c:12|failure|t.plumbtrace:5:1: frame 1: game.c:12: length(v) is 5"),
            HasSubstr("and 10 more like these"), HasSubstr("|--rule:1|failure|"),
            HasSubstr("|the claims and rules that hold|pass")));
}

TEST_F(JUnit, UsersTextStaysText) {
  const std::string name = "<a&\"b'>]]>\001\377.plumb";
  write(folder / name, "expect \"]]></failure><x>&amp;\" = \"\002\"\n");
  EXPECT_NE(run("plumbline check *.plumb --junit r.xml").status, 0);
  EXPECT_THAT(cases(),
              AllOf(HasSubstr("<a&\"b'>]]>\uFFFD\uFFFD.plumb|"), HasSubstr("]]></failure><x>&amp;")));
  write(folder / "say.sh", R"(printf '</failure>\033\377--> &\n')");
  hunt("yaw --junit r.xml -- sh say.sh '<b>'", 1);
  EXPECT_THAT(cases(), AllOf(HasSubstr("sh say.sh <b> printed rubbish"), HasSubstr("</failure>?\?--> &")));
}

TEST_F(JUnit, AHuntHasAFailureForEachFaultAndAPassForEachCleanFamily) {
  compile("faulty");
  hunt("yaw --count 60 --families ordinary,tiny --junit r.xml -- ./faulty epsilon", 1);
  EXPECT_THAT(
      cases(),
      AllOf(HasSubstr("hunt yaw|a wrong answer with very small numbers|failure|./faulty epsilon gave"),
            HasSubstr("\nsent: "), HasSubstr("hunt yaw|ordinary|pass"), Not(HasSubstr("|tiny|"))));
  hunt("yaw --count 1 --families ordinary,tiny --junit r.xml -- ./faulty plain", 0);
  EXPECT_EQ(cases(), "hunt yaw|ordinary|pass\nhunt yaw|tiny|skipped|none of its cases was sent\n");
  hunt("yaw --junit r.xml -- ./absent", 2);
  EXPECT_THAT(cases(), HasSubstr("|error|cannot start ./absent"));
}

TEST_F(JUnit, ReplacesOnlyItsOwnFile) {
  write(folder / "a.plumb", "expect 1 < 2\n");
  write(folder / "r.xml", "<mine/>");
  for (const char* command :
       {"check a.plumb --junit r.xml", "hunt yaw --junit r.xml -- touch started",
        "check a.plumb --junit a.plumb --force", "hunt yaw --junit r.xml --force -- sh r.xml"}) {
    const Finished done = run(std::string("plumbline ") + command);
    EXPECT_EQ(done.status, 2) << command;
    EXPECT_THAT(done.err, HasSubstr("cannot write"));
  }
  EXPECT_EQ(run("ls; cat r.xml a.plumb").out, "a.plumb\nr.xml\n<mine/>expect 1 < 2\n");
  EXPECT_EQ(run("plumbline check a.plumb --junit r.xml --force").status, 0);
  EXPECT_EQ(cases(), "a.plumb|expect 1 < 2|pass\n");
}

}  // namespace
}  // namespace plumb::test
