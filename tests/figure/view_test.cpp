#include <gtest/gtest.h>

#include "figure/compose.h"

namespace plumb {
namespace {

constexpr dvec2 kViewSize(800, 600);

TEST(Lens, IsRightHandedAndSteadyFarFromTheOrigin) {
  const Lens nearby(looking({10, 0, 0}, dvec3(0), {}), kViewSize);
  EXPECT_GT(nearby.pixel_of({0, 1, 0}).value_or(dvec2(0)).x, 400);
  EXPECT_LT(nearby.pixel_of({0, 0, 1}).value_or(kViewSize).y, 300);
  const dvec3 offset(1e7, -1e7, 1e7);
  const Lens distant(looking(offset + dvec3(10, 0, 0), offset, {}), kViewSize);
  const dvec3 point(0.123, 0.456, 0.789);
  EXPECT_LT(glm::distance(distant.pixel_of(offset + point).value_or(kViewSize),
                          nearby.pixel_of(point).value_or(dvec2(0))),
            1e-4);
}

TEST(Camera, ZoomKeepsWhatIsUnderTheCursor) {
  const Lens lens({}, kViewSize);
  const dvec3 point = 2.0 * lens.right() - lens.up();
  const dvec2 pixel = lens.pixel_of(point).value_or(dvec2(0));
  EXPECT_LT(
      glm::distance(Lens(zoomed(lens, pixel, 0.5), kViewSize).pixel_of(point).value_or(kViewSize), pixel),
      1e-6);
}

TEST(Camera, FramingHoldsThePointsAndIgnoresAnOutlier) {
  std::vector<dvec3> points{{0, 0, 0}, {4, 0, 1}, {0, 5, 0}, {1, 1, 3}};
  const Camera camera = framing(points, {}, kViewSize);
  EXPECT_TRUE(is_well_framed(points, camera, kViewSize));
  points.emplace_back(1e6, 0, 0);
  EXPECT_EQ(framing(points, {}, kViewSize), camera);
}

TEST(Labels, AvoidEachOtherAndStayInView) {
  Fonts fonts;
  const Lens lens({}, kViewSize);
  const SightLine corner = lens.sight({795, 4});
  Figure figure;
  for (int i = 0; i < 4; ++i)
    figure.labels.push_back({dvec3(1, 1, 1), {}, "Middle" + std::to_string(i), {}, {}});
  figure.labels.push_back({corner.origin + 10.0 * corner.direction, {}, "Corner", {}, {}});
  std::vector<std::array<dvec2, 2>> boxes;
  int names = 0;
  for (const Caption& caption : compose({&figure}, lens, {}, fonts).captions) {
    const dvec2 min(caption.baseline.x, caption.baseline.y - 0.75 * caption.style.size);
    const dvec2 max(caption.baseline.x + fonts.width(caption.text, caption.style), caption.baseline.y);
    EXPECT_TRUE(min.x >= 0 && min.y >= 0 && max.x <= kViewSize.x && max.y <= kViewSize.y) << caption.text;
    for (const auto& [low, high] : boxes)
      EXPECT_TRUE(max.x <= low.x || min.x >= high.x || max.y <= low.y || min.y >= high.y) << caption.text;
    boxes.push_back({min, max});
    names += static_cast<int>(caption.style.weight == Weight::Bold);
  }
  EXPECT_EQ(names, 8);  // With the three axes'.
  EXPECT_GT(boxes.size(), 8U + 9U) << "each axis has numbers too";
}

TEST(Palette, EveryHueIsReadableInBothThemes) {
  // The contrast ratio of the Web Content Accessibility Guidelines. 3 is their least for large text and
  // graphics.
  const auto luminance = [](Rgba c) {
    const auto linear = [](double v) { return std::pow((v / 255 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b) + 0.05;
  };
  for (const Theme theme : {Theme::Light, Theme::Dark}) {
    for (const Rgba hue : palette_of(theme).hues) {
      const double ratio = luminance(hue) / luminance(palette_of(theme).canvas);
      EXPECT_GT(std::max(ratio, 1 / ratio), 3.5);
    }
  }
  // A colour that a program chose is also its name's, and 4.5 is the least for small text.
  const Palette& dark = palette_of(Theme::Dark);
  for (const std::uint32_t chosen : {0x000000U, 0x0000FFU, 0x4A45C8U, 0xFF0000U, 0x86284FU})
    EXPECT_GT(luminance(dark[hue_of_rgb(chosen)]) / luminance(dark.panel), 4.5) << chosen;
}

}  // namespace
}  // namespace plumb
