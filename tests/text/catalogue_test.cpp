#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "scene/functions/function_table.h"
#include "scene/translation.h"
#include "support/scenes.h"
#include "text/japanese.h"
#include "text/language.h"
#include "text/po.h"
#include "text/utf8.h"
#include "typeset/fonts.h"

// Whether the Japanese is complete: for the program, and for its lessons.

namespace plumb::test {
namespace {

namespace fs = std::filesystem;
using testing::IsEmpty;

/// A context, and the English.
using Key = std::pair<std::string, std::string>;

std::vector<fs::path> po_files_in(const std::string& folder) {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(in_source(folder))) {
    if (file.extension() == ".po") files.push_back(file);
  }
  return files;
}

std::vector<PoEntry> entries_of(const std::string& text) {
  PoFile file = read_po(text);
  EXPECT_EQ(file.problem, "") << "on line " << file.problem_line;
  std::erase_if(file.entries, [](const PoEntry& entry) { return entry.source.empty(); });
  return file.entries;
}

std::vector<PoEntry> entries_in(const std::string& folder) {
  std::vector<PoEntry> all;
  for (const fs::path& file : po_files_in(folder)) {
    SCOPED_TRACE(file);
    std::ranges::move(entries_of(read(file)), std::back_inserter(all));
  }
  return all;
}

/// What xgettext finds in the sources, and the two tables whose phrases carry no mark.
std::set<Key> phrases_of_the_program() {
  const Finished found = shell(
      "find app src -name '*.cpp' -o -name '*.h' | xgettext --files-from=- --c++ --from-code=UTF-8 "
      "--output=- -k -ktr -kphrase -krefuse -ktr_as:1c,2 -kphrase_as:1c,2",
      SOURCE_FOLDER);
  EXPECT_EQ(found.status, 0) << found.err;
  std::set<Key> keys;
  for (const PoEntry& entry : entries_of(found.out)) keys.emplace(entry.context, entry.source);
  for (const Function* function : all_functions()) keys.emplace("", function->summary);
  for (std::uint8_t i = 0; !describe(static_cast<Reason>(i)).empty(); ++i)
    keys.emplace("", describe(static_cast<Reason>(i)));
  for (auto i = std::uint8_t{0}; i <= static_cast<std::uint8_t>(plumbline::Feature::Rim); ++i)
    keys.emplace("", describe(static_cast<plumbline::Feature>(i)));
  return keys;
}

/// fmt's fields, each with its argument's number, and a working's formulas as they are.
std::set<std::string> placeholders_of(const std::string& text) {
  std::set<std::string> all;
  int next = 0;
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const std::string inside = text.substr(open + 1, text.find('}', open) - open - 1);
    if (inside.starts_with('{')) {
      ++open;
      if (text.find("}}", open) != std::string::npos) all.insert(inside);
    } else if (inside.empty() || inside.starts_with(':')) {
      all.insert(std::to_string(next++) + inside);
    } else if (text.find('}', open) != std::string::npos && !inside.starts_with('\'')) {
      // In {P|words}, the words are translated.
      all.insert(inside.substr(0, inside.find('|', 1)));
    }
  }
  return all;
}

TEST(Catalogue, HasEveryPhraseOfTheProgramAndNoOther) {
  const std::set<Key> wanted = phrases_of_the_program();
  ASSERT_GT(wanted.size(), 1000);
  std::set<Key> held;
  for (const PoEntry& entry : entries_in("src/text/ja")) {
    const Key key(entry.context, entry.source);
    EXPECT_TRUE(entry.is_usable()) << "unfinished: " << entry.source;
    EXPECT_TRUE(held.insert(key).second) << "translated twice: " << entry.source;
    EXPECT_TRUE(wanted.contains(key)) << "no longer in the program: " << entry.source;
  }
  for (const Key& key : wanted)
    EXPECT_TRUE(held.contains(key)) << "add to src/text/ja: " << key.second << " " << key.first;
}

TEST(Catalogue, KeepsEachPlaceholder) {
  for (const PoEntry& entry : entries_in("src/text/ja")) {
    EXPECT_EQ(placeholders_of(entry.translation), placeholders_of(entry.source)) << entry.source;
    // fmt would throw.
    EXPECT_FALSE(entry.translation.find("{}") != std::string::npos &&
                 (entry.translation.find("{0") != std::string::npos ||
                  entry.translation.find("{1") != std::string::npos))
        << "numbered and unnumbered placeholders together: " << entry.translation;
  }
}

TEST(Catalogue, IsBuiltIntoTheProgramWithTheTermsOfTextbooks) {
  set_language(Language::Japanese);
  const std::vector<std::string> shown{tr("Cross product"),
                                       tr("Dot product"),
                                       tr("Unit normal"),
                                       tr_as("value", "skew"),
                                       tr("Point where they meet"),
                                       tr("Line where they meet"),
                                       tr("{} of {} right first time", 2, 5),
                                       tr("no such phrase")};
  for (const PoEntry& entry : entries_in("src/text/ja"))
    EXPECT_EQ(tr_as(entry.context, entry.source), entry.translation);
  set_language(Language::English);
  EXPECT_THAT(shown, testing::ElementsAre("外積", "内積", "単位法線ベクトル", "ねじれの位置", "交点", "交線",
                                          "1回目で正解：2/5", "no such phrase"));
  EXPECT_EQ(tr("{} of {} right first time", 2, 5), "2 of 5 right first time");
}

TEST(Catalogue, IsReadAsGettextReadsIt) {
  for (const char* folder : {"src/text/ja", "app/lessons"}) {
    for (const fs::path& file : po_files_in(folder)) {
      const Finished theirs = shell("msgexec --input='" + file.string() + "' 0", SOURCE_FOLDER);
      std::string ours;
      for (const PoEntry& entry : read_po(read(file)).entries) ours.append(entry.translation).append(1, '\0');
      EXPECT_EQ(theirs.err, "");
      EXPECT_EQ(ours, theirs.out) << file;
    }
  }
}

std::set<std::string> strings_of_lesson(const Scene& scene) {
  std::set<std::string> all;
  for (const PoEntry& entry : entries_of(po_template(scene, {}, "ja"))) all.insert(entry.source);
  return all;
}

TEST(LessonTranslations, HaveEveryStringOfEveryLessonAndNoOther) {
  std::istringstream order(read(in_source("app/lessons/order.txt")));
  std::size_t count = 0;
  for (std::string name; order >> name; ++count) {
    SCOPED_TRACE(name);
    Scene scene = lesson_scene(name);
    const std::string text = read(in_source("app/lessons/" + name + ".ja.po"));
    std::set<std::string> wanted = strings_of_lesson(scene);
    for (const PoEntry& entry : entries_of(text)) {
      EXPECT_TRUE(entry.is_usable()) << "unfinished: " << entry.source;
      EXPECT_EQ(wanted.erase(entry.source), 1) << "not in the lesson: " << entry.source;
    }
    EXPECT_THAT(wanted, IsEmpty())
        << "Run: plumbline phrases app/lessons/NAME.plumb -o app/lessons/NAME.ja.po";
    scene.set_translation(std::make_shared<Translation>(name, read_po(text)));
    EXPECT_THAT(problems_of(scene), IsEmpty());
  }
  EXPECT_EQ(po_files_in("app/lessons").size(), count);
}

TEST(Glyphs, ExistForEveryCharacterInEitherLanguage) {
  std::map<char32_t, std::string> used;
  for (const char* folder : {"src/text/ja", "app/lessons"}) {
    for (const PoEntry& entry : entries_in(folder)) {
      const std::string both = entry.source + " " + entry.translation;
      for (std::size_t at = 0; at < both.size();) used.try_emplace(next_character(both, at), both);
    }
  }
  used.erase(U'\n');
  ASSERT_GT(used.size(), 500);
  Fonts fonts;
  for (const auto& [character, where] : used) {
    EXPECT_TRUE(fonts.has_glyph(character, Weight::Regular) && fonts.has_glyph(character, Weight::Bold))
        << fmt::format("U+{:04X} in {}", static_cast<unsigned>(character), where);
    if (is_japanese(character)) {
      EXPECT_EQ(fonts.file_for(character).path, fonts.file_for(U'あ').path) << "in another font: " << where;
    }
  }
  EXPECT_FALSE(fonts.has_glyph(U'\U0010FFFD', Weight::Regular));
}

}  // namespace
}  // namespace plumb::test
