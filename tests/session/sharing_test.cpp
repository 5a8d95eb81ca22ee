#include <gmock/gmock.h>

#include "session/fixture.h"
#include "session/sharing/qr_code.h"
#include "support/process.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

auto throws_link_error(const std::string& part) { return ThrowsMessage<std::runtime_error>(HasSubstr(part)); }

/// Python's zlib made version 1's link.
std::string released_link() {
  const std::string text = read(SOURCE_FOLDER "/tests/formats/browser-1/link.txt");
  return text.substr(0, text.find('\n'));
}

std::string scene_of_link(const std::string& fragment) {
  return unpack_scene(read_fragment(fragment).packed_scene.value_or(""));
}

TEST(Link, VersionOneOpensAsMailAndChatPassItOn) {
  const std::string link = released_link();
  const std::string broken = link.substr(0, 40) + "%0D%0A%20" + link.substr(40);
  for (const std::string& fragment :
       {link, link + "==", link + ").", link + "%3D", broken, "lang=ja&" + link + "&present&new=1"})
    EXPECT_EQ(scene_of_link(fragment), read(SOURCE_FOLDER "/tests/formats/browser-1/linked.plumb"))
        << fragment;
}

TEST(Link, EveryShorterOneIsRefused) {
  const std::string link = released_link();
  for (std::size_t size = 6; size < link.size(); ++size)
    EXPECT_THAT([&] { scene_of_link(link.substr(0, size)); }, throws_link_error("damaged")) << size;
  EXPECT_THAT([&] { scene_of_link(link + "AAAA"); }, throws_link_error("damaged"));
}

TEST(Link, HoldsAScenePreciselyUpToItsLimits) {
  // RFC 1951: a last block with fixed codes, then the code for 'a', then the end of the block.
  EXPECT_EQ(pack_scene("a"), "SwQA");
  for (const std::string& text :
       {std::string(), std::string(kMaxLinkedBytes, '#'), std::string(kMaxLinkedLines, '\n')})
    EXPECT_TRUE(unpack_scene(pack_scene(text)) == text);
  EXPECT_THAT([] { pack_scene(std::string(kMaxLinkedBytes + 1, '#')); }, throws_link_error("at most 1 MiB"));
  EXPECT_THAT([] { pack_scene(std::string(kMaxLinkedLines + 1, '\n')); }, throws_link_error("50000 lines"));
}

TEST(Link, OptionsFollowAnyFragment) {
  const Link link = read_fragment("lesson=dot-product&lang=ja&present");
  EXPECT_EQ(link.lesson, "dot-product");
  EXPECT_EQ(link.language, Language::Japanese);
  EXPECT_TRUE(link.presents);
  EXPECT_FALSE(link.hides_results);
  EXPECT_EQ(fragment_of(link), "lesson=dot-product&lang=ja&present");
  EXPECT_EQ(read_fragment("&lang=ja").language, Language::Japanese);
}

TEST(Link, ASiteIsTakenAsPeopleTypeIt) {
  for (const auto& [typed, address] : std::vector<std::pair<std::string, std::string>>{
           {" example.org/lab/ ", "https://example.org/lab/"},
           {"http://intranet/my lab/index.html#lesson=vectors", "http://intranet/my%20lab/index.html"},
           {"localhost:8017", "http://localhost:8017"},
           {"file:///srv/lab/", "file:///srv/lab/index.html"}})
    EXPECT_EQ(site_address(typed), address);
  for (const char* typed : {"", "lab", "my school.org", "javascript:alert(1)", "javascript:a.b",
                            "ftp://example.org", "https://", "./web"})
    EXPECT_THAT([&] { site_address(typed); }, throws_link_error("not a web address")) << typed;
}

TEST(QrCode, GrowsToTheStandardsLargest) {
  EXPECT_EQ(qr_code_of(std::string(17, 'a')).value_or(QrCode{}).side, 21);
  EXPECT_EQ(qr_code_of(std::string(2953, 'a')).value_or(QrCode{}).side, 177);
  EXPECT_FALSE(qr_code_of(std::string(2954, 'a')));
}

using SharingTest = SessionTest;

TEST_F(SharingTest, ALessonGoesByItsNameUntilItIsChanged) {
  start_on("lesson:sums");
  EXPECT_EQ(fragment_of(session().sharing.link()), "lesson=sums");
  perform(action::kHideResults);
  EXPECT_EQ(fragment_of(session().sharing.link()), "lesson=sums&hide-answers");
  document().enter("a = 5");
  EXPECT_THAT(scene_of_link(fragment_of(session().sharing.link())), HasSubstr("a = 5"));
}

TEST_F(SharingTest, WorkInALessonIsRecoveredInThatLesson) {
  start_on("lesson:sums");
  document().enter("c = 7");
  session().autosave.update(true);
  store.left = store.kept;
  start("x = 1\n");
  session().autosave.recover();
  EXPECT_EQ(document().source().lesson, "sums");
  EXPECT_THAT(text(), HasSubstr("c = 7"));
  EXPECT_TRUE(document().has_unsaved_work());
}

}  // namespace
}  // namespace plumb::test
