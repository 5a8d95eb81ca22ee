#include <fmt/format.h>
#include <gmock/gmock.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "support/english.h"
#include "support/font_config.h"
#include "support/program.h"

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Languages : public ProgramTest {
 protected:
  [[nodiscard]] std::string language_under(const std::string& variables,
                                           const std::string& option = "") const {
    const std::string listed = run(variables + " plumbline lessons " + option).out;
    if (listed.find("点と平面の距離") != std::string::npos) return "ja";
    return listed.find("Distance from a point to a plane") != std::string::npos ? "en" : listed;
  }

  static std::vector<std::string> lesson_names() {
    std::istringstream order(read(fs::path(SOURCE_FOLDER) / "app/lessons/order.txt"));
    return {std::istream_iterator<std::string>(order), {}};
  }

  /// A scene of one step, and beside it these bytes as its translation.
  [[nodiscard]] Finished steps_with(const std::string& translation) const {
    write(folder / "a.plumb", "title \"Sides\"\nv = <3, 4, 0>\nstep \"The length of {v}\": |v|\n");
    write(folder / "a.ja.po", translation);
    return run("plumbline eval --steps --lang ja a.plumb");
  }
};

TEST_F(Languages, FollowTheLocaleInGettextsOrder) {
  EXPECT_EQ(language_under(""), "en");
  EXPECT_EQ(language_under("LANG=ja_JP.UTF-8"), "ja");
  EXPECT_EQ(language_under("LANG=fr_FR.UTF-8"), "en");
  EXPECT_EQ(language_under("LANG=jam_JM"), "en");
  EXPECT_EQ(language_under("LANG=ja_JP.UTF-8 LC_MESSAGES=en_GB.UTF-8"), "en");
  EXPECT_EQ(language_under("LC_MESSAGES=en_GB.UTF-8 LC_ALL=ja_JP.UTF-8"), "ja");
  EXPECT_EQ(language_under("LANG=en_US.UTF-8 LANGUAGE=fr:ja:en"), "ja");
  EXPECT_EQ(language_under("LANGUAGE=ja LC_ALL=C"), "en");
}

TEST_F(Languages, TheOptionOutranksTheSettingsAndTheyTheLocale) {
  fs::create_directories(folder / "plumbline");
  write(folder / "plumbline/settings.json", R"({"version": 1, "language": "ja"})");
  EXPECT_EQ(language_under("XDG_CONFIG_HOME=$PWD LANG=en_US.UTF-8"), "ja");
  EXPECT_EQ(language_under("XDG_CONFIG_HOME=$PWD", "--lang en"), "en");
  EXPECT_EQ(language_under("", "--lang=ja"), "ja");
  const Finished unknown = run("plumbline lessons --lang fr");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("en,ja"));
}

TEST_F(Languages, HelpAndErrorsAreInJapanese) {
  EXPECT_THAT(run("plumbline --lang ja --help").out,
              AllOf(HasSubstr("演習プリント"), Not(HasSubstr("Print"))));
  write(folder / "bad.plumb", "a = 1\na = 2\n");
  EXPECT_THAT(run("plumbline check --lang ja bad.plumb").err,
              HasSubstr("'a' はすでに 1 行目で定義されています"));
}

TEST_F(Languages, JsonIsTheSameForEveryReader) {
  write(folder / "bad.plumb", "u = unit(<0, 0, 0>)\nb = nothing + 1\nM = mesh(\"absent.obj\")\n");
  std::vector<std::string> scenes{"bad.plumb"};
  for (const std::string& name : lesson_names()) scenes.push_back("lesson:" + name);
  for (const std::string& scene : scenes) {
    const std::string english = run("plumbline eval --json " + scene).out;
    EXPECT_THAT(english, HasSubstr("\"objects\""));
    EXPECT_EQ(run("LANG=ja_JP.UTF-8 plumbline eval --json " + scene).out, english);
  }
}

TEST_F(Languages, NoWorkingHasEnglishLeftInIt) {
  static const std::regex kWorking(R"(/steps/\d+/(caption|lines))");
  for (const char* place : {"app/lessons", "tests/scene/cases"}) {
    for (const fs::path& file : fs::directory_iterator(fs::path(SOURCE_FOLDER) / place)) {
      if (file.extension() != ".plumb") continue;
      const auto json =
          nlohmann::json::parse(run("plumbline eval --lang ja --json --steps '" + file.string() + "'").out);
      std::string shown;
      for (const auto& [path, value] : nlohmann::json(json.flatten()).get<nlohmann::json::object_t>()) {
        if (value.is_string() && path.find("/steps/") != std::string::npos &&
            std::regex_search(path, kWorking))
          shown += value.get<std::string>() + "\n";
      }
      EXPECT_THAT(english_in(shown, read(file)), IsEmpty()) << file;
    }
  }
}

TEST_F(Languages, AWorksheetIsInJapanese) {
  std::string command = "plumbline worksheet --lang ja --count 80 -o sheet.html";
  std::string scenes;
  for (const std::string& name : lesson_names()) {
    command += " " + name;
    scenes += read(fs::path(SOURCE_FOLDER) / "app/lessons" / (name + ".plumb"));
  }
  const Finished done = run(command);
  ASSERT_EQ(done.status, 0) << done.err;
  EXPECT_THAT(read(folder / "sheet.html"), AllOf(HasSubstr("<html lang=\"ja\">"), HasSubstr("氏名")));
  EXPECT_THAT(english_in(run("xmllint --xpath '//body//text()' sheet.html").out, scenes), IsEmpty());
}

TEST_F(Languages, PhrasesWritesATemplateAndUpdatesItWithoutLoss) {
  write(folder / "a.plumb", "title \"Sides\"\nv = <3, 4, 0>\ntext \"Drag {v}.\"\n");
  ASSERT_EQ(run("plumbline phrases a.plumb -o a.ja.po && msgfmt -o /dev/null a.ja.po").status, 0);
  EXPECT_THAT(read(folder / "a.ja.po"),
              testing::EndsWith("\nmsgid \"Sides\"\nmsgstr \"\"\n\nmsgid \"Drag {v}.\"\nmsgstr \"\"\n"));
  write(folder / "a.ja.po", "# 要確認\nmsgid \"Sides\"\nmsgstr \"辺\"\nmsgid \"Gone\"\nmsgstr \"旧\"\n");
  ASSERT_EQ(run("plumbline phrases a.plumb -o a.ja.po && msgfmt -o /dev/null a.ja.po").status, 0);
  EXPECT_THAT(
      read(folder / "a.ja.po"),
      testing::EndsWith("\n# 要確認\nmsgid \"Sides\"\nmsgstr \"辺\"\n\nmsgid \"Drag {v}.\"\nmsgstr \"\"\n\n"
                        "#~ msgid \"Gone\"\n#~ msgstr \"旧\"\n"));
}

TEST_F(Languages, ATranslationBesideASceneIsUsedInUtf8OrUtf16) {
  const std::string plain = "msgid \"The length of {v}\"\r\nmsgstr \"{v} の長さは\"\r\n";
  write(folder / "plain.po", plain);
  for (const std::string& bytes :
       {plain, "\xEF\xBB\xBF" + plain, run("iconv -f UTF-8 -t UTF-16 plain.po").out}) {
    const Finished done = steps_with(bytes);
    EXPECT_THAT(done.out, HasSubstr("v の長さは"));
    EXPECT_EQ(done.err, "");
  }
  EXPECT_THAT(run("plumbline eval --steps a.plumb").out, Not(HasSubstr("長さ")));
}

TEST_F(Languages, ABrokenTranslationIsAWarningAndIsNeverOverwritten) {
  const std::string shift_jis = "msgid \"Sides\"\nmsgstr \"\x95\xD3\"\n";
  const Finished done = steps_with(shift_jis);
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out, HasSubstr("The length of v"));
  EXPECT_THAT(done.err, AllOf(HasSubstr("a.ja.po:2"), HasSubstr("UTF-8")));
  EXPECT_EQ(run("plumbline phrases a.plumb -o a.ja.po").status, 2);
  EXPECT_EQ(read(folder / "a.ja.po"), shift_jis);
  EXPECT_THAT(steps_with("\nmsgid \"The length of {v}\"\nmsgstr \"{w} の長さ\"\n").err,
              AllOf(HasSubstr("a.ja.po:3"), HasSubstr("'w'")));
}

TEST_F(Languages, AMissingJapaneseFontIsNamed) {
  const std::string command =
      with_only_font(folder, "DejaVu Sans") + "plumbline render lesson:point-plane -o a.svg";
  EXPECT_EQ(run(command).status, 0);
  const Finished done = run(command + " --lang ja");
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, HasSubstr("fonts-ipaexfont-gothic"));
}

}  // namespace
}  // namespace plumb::test
