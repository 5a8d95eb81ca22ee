#include <gmock/gmock.h>

#include "support/program.h"

namespace plumb::test {
namespace {

using PasteCommand = ProgramTest;

TEST_F(PasteCommand, GivesAShapeThatASceneCanMeasure) {
  const Finished done =
      run("(echo '(normal:(0.00, 1.00, 0.00), distance:-5.00)' | plumbline paste; "
          "echo 'expect signed_distance((0, 7, 0), plane1) = 2') | plumbline check -");
  EXPECT_EQ(done.status, 0) << done.out << done.err;
}

TEST_F(PasteCommand, GivesAPoseAsItsPartsAndATransform) {
  const Finished done = run(R"(echo '<origin xyz="4 5 6" rpy="0 0 1.5"/>' | plumbline paste)");
  EXPECT_EQ(done.out, "A = (4, 5, 6)\nrpy = euler(\"xyz\", 0°, 0°, 1.5 rad)\npose1 = transform(A, rpy)\n");
}

TEST_F(PasteCommand, ShowsBothOrdersOfAQuaternion) {
  const Finished asked = run("echo '(0.0, 0.6, 0.0, 0.8)' | plumbline paste");
  EXPECT_EQ(asked.status, 2);
  EXPECT_THAT(asked.err, testing::EndsWith("# x, y, z, w\nR1 = quat_xyzw(0.0, 0.6, 0.0, 0.8)\n\n"
                                           "# w, x, y, z\nR1 = quat_wxyz(0.0, 0.6, 0.0, 0.8)\n"));
}

TEST_F(PasteCommand, SaysWhatItLeftOut) {
  const Finished done = run("echo 'frame=7 pos (1, 2, 3) tint (0.0, 0.7, 0.0, 0.7)' | plumbline paste");
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.out, "pos = (1, 2, 3)\n");
  EXPECT_THAT(done.err, testing::AllOf(testing::HasSubstr("colour"), testing::HasSubstr("frame = 7")));
}

TEST_F(PasteCommand, ShowsEachReadingAsLinesThatCanBePasted) {
  const Finished asked = run(R"(printf 'x (mm),y (mm),z (m)\n1,2,3\n' | plumbline paste)");
  EXPECT_EQ(asked.status, 2);
  EXPECT_EQ(asked.out, "");
  EXPECT_EQ(
      asked.err,
      "plumbline: cannot read the text: it is ambiguous: it mixes the units mm and m; it can be read as "
      "'All in mm' or 'All in m'\n\n# All in mm\nA = (1, 2, 3000)\n\n# All in m\nA = (0.001, 0.002, 3)\n");
  write(folder / "taken.txt", asked.err.substr(asked.err.rfind('#')));
  EXPECT_EQ(run("plumbline paste < taken.txt").out, "A = (0.001, 0.002, 3)\n");
}

TEST_F(PasteCommand, ReadsATableThatExcelSavedAsUnicodeText) {
  std::string bytes = "\xFF\xFE";
  for (const char c : std::string("Name\tX\tY\tZ\r\nA\t1.234,5\t2\t-0,5\r\n")) bytes.append({c, '\0'});
  write(folder / "table.txt", bytes);
  EXPECT_EQ(run("plumbline paste < table.txt").out, "A = (1234.5, 2, -0.5)\n");
}

TEST_F(PasteCommand, JoinsOnlyPoints) {
  const Finished done = run("echo 'normal: (0, 0, 1)' | plumbline paste --as triangle");
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, testing::HasSubstr("cannot make a triangle of 0 points"));
}

TEST_F(PasteCommand, AsksInJapanese) {
  EXPECT_THAT(run("echo '(1 m, 2 cm, 3 m)' | plumbline --lang ja paste").err,
              testing::HasSubstr("# すべて cm\nA = (100, 2, 300)\n"));
}

}  // namespace
}  // namespace plumb::test
