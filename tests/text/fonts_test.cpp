#include "typeset/fonts.h"

#include <gtest/gtest.h>

namespace plumb {
namespace {

constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether every letter found a place in the atlas.
bool places_capitals(Fonts& fonts, float size) {
  int placed = 0;
  for (const GlyphQuad& quad : fonts.place(kCapitals, {size}, 0, 0)) placed += quad.width > 0 ? 1 : 0;
  return placed == 26;
}

TEST(GlyphAtlas, DoesNotGrowForGlyphsThatAreNoLongerShown) {
  Fonts fonts;
  const int side = fonts.atlas().side;
  int emptied = 0;
  for (int frame = 0; frame < 200; ++frame) {
    const float size = 20 + static_cast<float>(frame) / 4;
    const bool was_whole = places_capitals(fonts, size);
    EXPECT_EQ(fonts.make_room(), !was_whole);
    if (was_whole) continue;
    ++emptied;
    EXPECT_TRUE(places_capitals(fonts, size));
    EXPECT_FALSE(fonts.make_room());
  }
  EXPECT_GT(emptied, 1);
  EXPECT_EQ(fonts.atlas().side, side);
}

TEST(GlyphAtlas, GrowsUntilOneFrameFits) {
  Fonts fonts;
  EXPECT_TRUE(places_capitals(fonts, 14));
  EXPECT_FALSE(fonts.make_room());
  for (int redraw = 0; redraw < 3; ++redraw) {
    EXPECT_FALSE(places_capitals(fonts, 700));
    EXPECT_TRUE(fonts.make_room());
  }
  EXPECT_TRUE(places_capitals(fonts, 700));
}

TEST(GlyphAtlas, StopsAskingForAFrameThatCannotFit) {
  Fonts fonts;
  for (const bool asks : {true, true, false}) {
    EXPECT_FALSE(places_capitals(fonts, 1500));
    EXPECT_EQ(fonts.make_room(), asks);
  }
  EXPECT_TRUE(places_capitals(fonts, 14));
}

}  // namespace
}  // namespace plumb
