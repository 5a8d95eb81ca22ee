#include "typeset/line_breaks.h"

#include <gmock/gmock.h>

#include <map>

#include "typeset/typeset.h"

namespace plumb::test {
namespace {

std::string with_breaks(const Formula& formula) {
  std::string text;
  for (const Unbroken& piece : cut_at_breaks(formula))
    text += (text.empty() ? "" : "/") + plain_text(piece.content);
  return text;
}

TEST(Kinsoku, BreaksBetweenCharactersButNotAtPunctuationOrSmallKana) {
  EXPECT_EQ(with_breaks(words("内積は、数です。")), "内/積/は、/数/で/す。");
  EXPECT_EQ(with_breaks(words("点「あ」（足）を")), "点/「あ」/（足）/を");
  EXPECT_EQ(with_breaks(words("キャラクターがちょっと")), "キャ/ラ/ク/ター/が/ちょっ/と");
  EXPECT_EQ(with_breaks(words("各々は？…次")), "各々/は？…/次");
}

TEST(Kinsoku, KeepsLatinWordsAndNumbersWhole) {
  EXPECT_EQ(with_breaks(words("角は35.3°でCtrl+Zを")), "角/は/35.3°/で/Ctrl+Z/を");
  EXPECT_EQ(with_breaks(words("plain words, as before")), "plain/words,/as/before");
}

TEST(Kinsoku, HoldsAcrossColoursFormulasAndSpaces) {
  EXPECT_EQ(with_breaks(row({words("点（"), symbol("P", {Hue::Red, {}}), words("）。次")})), "点/（P）。/次");
  EXPECT_EQ(with_breaks(row({words("は"), radical(symbol("2")), words("。")})), "は/√2。");
  EXPECT_EQ(with_breaks(words("点 P 。次")), "点/P 。/次");
}

TEST(Kinsoku, AParagraphFitsEveryWidthAndLosesNothing) {
  const std::string text =
      "空間の直線は、平行でなく交わりもしない「ねじれの位置」になります。キャラクター（足元）をドラッグしまし"
      "ょう。";
  Fonts fonts;
  for (int room = 70; room <= 400; room += 3) {
    std::map<float, std::string> lines;
    for (const TextRun& run : typeset(words(text), fonts, {14}, static_cast<float>(room)).runs) {
      lines[run.baseline] += run.text;
      EXPECT_LE(run.x + run.width, room + 0.5);
      EXPECT_EQ(run.style.size, 14);
    }
    std::string joined;
    for (const auto& [baseline, line] : lines) {
      joined += line;
      for (const char* mark : {"、", "。", "」", "）", "ー", "ッ", "ャ", "ょ"})
        EXPECT_THAT(line, testing::Not(testing::StartsWith(mark))) << room;
      for (const char* mark : {"「", "（"}) EXPECT_THAT(line, testing::Not(testing::EndsWith(mark))) << room;
      // Only kinsoku may leave a line short, here by three characters at most.
      if (joined != text) {
        EXPECT_GT(fonts.width(line, {14}), room - 4 * 14) << line;
      }
    }
    EXPECT_EQ(joined, text);
  }
}

}  // namespace
}  // namespace plumb::test
