#include "text/po.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scene/translation.h"
#include "support/scenes.h"

namespace plumb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> usable_in(std::string_view text) {
  const PoFile file = read_po(text);
  EXPECT_EQ(file.problem, "") << text;
  std::vector<std::string> all;
  for (const PoEntry& entry : file.entries) {
    if (entry.is_usable()) all.push_back(entry.source + "→" + entry.translation);
  }
  return all;
}

TEST(Po, IsReadAsEditorsSaveIt) {
  for (const char* text : {
           "msgid \"a b\"\nmsgstr \"内積\"\n\nmsgid \"c\"\nmsgstr \"外積\"\n",
           "\xEF\xBB\xBFmsgid \"a b\"\r\nmsgstr \"内積\"\r\n\r\nmsgid \"c\"\r\nmsgstr \"外積\"\r\n",
           "msgid \"a b\"\rmsgstr \"内積\"\rmsgid \"c\"\rmsgstr \"外積\"",
           "msgid \"\"\n\"a \"\n\"b\"\nmsgstr \"\"\n\"内\"\n  \"積\"\n#: place:1\nmsgid \"c\"\nmsgstr \"外\" "
           "\"積\"\n",
           "  msgid\t\"a b\"  \n\u3000msgstr\u3000\"内積\"\u3000\n\n\n\nmsgid\"c\"\nmsgstr\u00A0\"外積\" # "
           "note\n\n",
           "msgid \"a b\"\nmsgid_plural \"x\"\nmsgstr[0] \"内積\"\nmsgstr[1] \"y\"\nmsgid \"c\"\nmsgstr "
           "\"外積\"\n",
       }) {
    EXPECT_THAT(usable_in(text), ElementsAre("a b→内積", "c→外積"));
  }
}

TEST(Po, ReadsOctalAndHexEscapes) {
  // 内 is E5 86 85 in UTF-8, and msgcat --escape may break a line within it.
  EXPECT_THAT(usable_in(R"(msgid "a\040b\x21"
msgstr "\345\206"
"\2051\xe5\x86\x85a"
)"),
              ElementsAre("a b!→内1内a"));
  EXPECT_THAT(std::string(read_po("msgid \"a\"\nmsgstr \"caf\\351\"\n").problem), HasSubstr("not UTF-8"));
  for (const std::string escape : {"\\0", "\\400", "\\8", "\\x", "\\xg"})
    EXPECT_THAT(std::string(read_po("msgid \"a\"\nmsgstr \"" + escape + "\"\n").problem),
                HasSubstr("escape"));
}

TEST(Po, AnUpdateKeepsAllThatAnEditorWrote) {
  const std::string entries = R"(msgid ""
msgstr "Language: ja"

#. For the top
#: a.plumb:1
#, fuzzy, no-wrap
#| msgid "Side"
msgid "Sides"
msgstr "辺\033"

msgctxt "of a box"
msgid "Sides"
msgid_plural "Many"
msgstr[0] "面"
msgstr[1] "諸面"

# Ask about this one.
#~ msgid "Gone"
#~ msgstr ""
)";
  EXPECT_EQ(po_template(Scene("title \"Sides\""), read_po(entries).entries, "ja"), entries);
  EXPECT_THAT(po_template(Scene("title \"a\""),
                          read_po("msgid \"a\"\nmsgstr \"一\"\nmsgid \"a\"\nmsgstr \"二\"\n").entries, "ja"),
              testing::EndsWith("\n# msgid \"a\"\n# msgstr \"二\"\nmsgid \"a\"\nmsgstr \"一\"\n"));
}

TEST(Po, LeavesOutWhatIsUnfinishedOrObsolete) {
  EXPECT_THAT(usable_in(R"(
#, c-format, fuzzy
#| msgid "old"
msgid "doubtful"
msgstr "仮"

msgid "empty"
msgstr ""

#~ msgid "gone"
#~ msgstr "旧"

# A fuzzy idea.
msgid "say \"a\\b\""
msgstr "一\t二"
)"),
              ElementsAre("say \"a\\b\"→一\t二"));
}

TEST(Po, NamesTheLineAndTheCauseOfAFault) {
  struct Fault {
    const char* text;
    std::size_t line;
    const char* cause;
  };
  for (const Fault& fault : std::initializer_list<Fault>{
           {"msgid \"a\"\r\nmsgstr \"\x93\xE0\x90\xCF\"\r\n", 2, "save the file as UTF-8"},  // Shift-JIS
           {"msgid \"a\"\nmsgstr \"\xC6\xE2\xC0\xD1\"\n", 2, "save the file as UTF-8"},      // EUC-JP
           {"msgid \"a\"\nmsgstr \"\x1B$BFb@Q\x1B(B\"\n", 2, "save the file as UTF-8"},      // ISO-2022-JP
           {"msgid \"a\"\nmsgstr “内積”\n", 2, "straight double quotes"},
           {"msgid \"a\"\nmsgstr \"内積\n", 2, "never closed"},
           {"msgid \"a\"\nmsgstr \"内積\\", 2, "never closed"},
           {"msgid \"a\"\nmsgstr \"a \"b\" c\"\n", 2, "write a quote inside the text"},
           {"msgid \"a\"\nmsgstr \"C:\\dir\"\n", 2, "write a backslash"},
           {"\n\nmsgstr \"a\"\n", 3, "no msgid"},
           {"msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\"\n", 2, "no msgstr"},
           {"msgid \"a\"\n", 1, "no msgstr"},
           {"title \"A scene\"\n", 1, "expected msgid"},
       }) {
    const PoFile file = read_po(fault.text);
    EXPECT_THAT(std::string(file.problem), HasSubstr(fault.cause)) << fault.text;
    EXPECT_EQ(file.problem_line, fault.line) << fault.text;
    EXPECT_TRUE(file.entries.empty());
  }
}

constexpr std::string_view kProse = "Drag {P} over {E}.";

std::string shown_for(const std::string& scene_text, const std::string& translation) {
  Scene scene(scene_text);
  scene.set_translation(std::make_shared<Translation>(
      "a.ja.po", read_po(fmt::format("msgid \"{}\"\nmsgstr \"{}\"\n", kProse, translation))));
  const std::vector<Wording> wordings = wordings_of(scene.statements().back());
  return scene.translated(*std::get<const Prose*>(wordings.at(0))).source;
}

TEST(SceneTranslation, FollowsARename) {
  const std::string objects = "E = plane((0, 0, 0), <0, 0, 1>)\n";
  EXPECT_EQ(shown_for(objects + "P = (1, 2, 3)\ntext \"Drag {P} over {E}.\"", "{E} の上で {P} を動かす"),
            "{E} の上で {P} を動かす");
  EXPECT_EQ(shown_for(objects + "Tip = (1, 2, 3)\ntext \"Drag {Tip} over {E}.\"", "{E} の上で {P} を動かす"),
            "{E} の上で {Tip} を動かす");
}

/// What is shown for "Find {=A} and {=B}.", and then any warnings.
std::vector<std::string> with_live_values(const std::string& translation) {
  Scene scene("A = 1\nB = 2\ntext \"Find {=A} and {=B}.\"");
  scene.set_translation(std::make_shared<Translation>(
      "a.ja.po", read_po("msgid \"Find {=A} and {=B}.\"\nmsgstr \"" + translation + "\"\n")));
  std::vector<std::string> all{
      scene.translated(*std::get<const Prose*>(wordings_of(scene.statements().back()).at(0))).source};
  for (const Diagnostic& found : scene.diagnostics()) all.push_back(found.message);
  return all;
}

TEST(SceneTranslation, ReadsFullWidthPlaceholders) {
  EXPECT_THAT(with_live_values("｛=A｝と｛＝Ｂ｝（｛A｜点Ａ｝）"),
              testing::ElementsAre("{=A}と{=B}（{A|点Ａ}）"));
}

TEST(SceneTranslation, IsNotUsedIfItDropsALiveValue) {
  for (const char* lacking : {"{=A} を求めよ", "{=A} と {B}", "{=A} と {=A}", "{=A} と {{=B}}"}) {
    EXPECT_THAT(with_live_values(lacking),
                testing::ElementsAre("Find {=A} and {=B}.", HasSubstr("leaves out {=B}")));
  }
  EXPECT_THAT(with_live_values("{=100 B} と {=A}"), testing::ElementsAre("{=100 B} と {=A}"));
}

TEST(SceneTranslation, GivesWayToTheSourceWhenItCannotBeShown) {
  const std::string scene = "E = plane((0, 0, 0), <0, 0, 1>)\nP = (1, 2, 3)\ntext \"Drag {P} over {E}.\"";
  for (const char* broken : {"{Q} を動かす", "{P を動かす", "{=P +} を動かす"})
    EXPECT_EQ(shown_for(scene, broken), kProse);
}

}  // namespace
}  // namespace plumb::test
