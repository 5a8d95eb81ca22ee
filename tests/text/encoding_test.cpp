#include "text/encoding.h"

#include <gtest/gtest.h>

#include "text/utf8.h"

namespace plumb {
namespace {

using namespace std::string_literals;

TEST(Encoding, Utf16OfEitherOrderBecomesUtf8) {
  EXPECT_EQ(decode_text("\xFF\xFE\xB8\x03\x35\xD8\x65\xDC"s), "θ𝑥");
  EXPECT_EQ(decode_text("\xFE\xFF\x03\xB8\xD8\x35\xDC\x65"s), "θ𝑥");
  EXPECT_EQ(decode_text("x\0\xFF\xFEy\0"s), "xy");
  EXPECT_EQ(decode_text("\0x\0y"s), "xy");
  EXPECT_EQ(decode_text("x\0\x35\xD8y\0\x65\xDC\x35\xD8"s), "x\uFFFDy\uFFFD\uFFFD");
  EXPECT_THROW(decode_text("x\0y"s), std::runtime_error);
}

TEST(Encoding, OtherBytesAreKept) {
  for (const std::string& bytes : {""s, "x"s, "\xEF\xBB\xBFx"s, "caf\xE9"s, "\0\0x"s})
    EXPECT_EQ(decode_text(bytes), bytes);
  EXPECT_EQ(without_byte_order_mark("\xEF\xBB\xBFx"), "x");
}

TEST(Encoding, EachByteThatIsNotUtf8IsOneBadCharacter) {
  EXPECT_EQ(valid_utf8("θ\xFFあ𝑥"), "θ\uFFFDあ𝑥");
  EXPECT_EQ(valid_utf8("\xC0\xAF"), "\uFFFD\uFFFD") << "too long a spelling";
  EXPECT_EQ(valid_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
  EXPECT_EQ(character_count("\xF4\x90\x80\x80"), 4U) << "past U+10FFFF";
  EXPECT_EQ(valid_utf8("x\xE3\x81"), "x\uFFFD\uFFFD") << "cut short";
}

TEST(Encoding, TrimmingTakesWholeCharacters) {
  EXPECT_EQ(trimmed(" \u3000a b\u00A0 ", U" \u00A0\u3000"), "a b");
  EXPECT_EQ(trimmed("à", U"\u00A0"), "à") << "which ends in the same byte";
  EXPECT_EQ(trimmed("  ", U" "), "");
  EXPECT_EQ(trimmed_end(" a \x80", U" "), " a \x80");
  EXPECT_TRUE(equals_any_case("EndSolid", "endSOLID"));
  EXPECT_FALSE(equals_any_case("end", "ends"));
}

}  // namespace
}  // namespace plumb
