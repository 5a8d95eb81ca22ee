#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <thread>

#include "system/installed_fonts.h"

namespace plumb::test {
namespace {

/// Or the compiler would work out the answer itself.
double at_run_time(double x) {
  const volatile double kept = x;
  return kept;
}

// The expected values are glibc's.
TEST(WindowsRuntime, SinesAndPowersAreRightToTheLastBit) {
  EXPECT_EQ(std::sin(at_run_time(std::numbers::pi)), 1.2246467991473532e-16);
  EXPECT_EQ(std::cos(at_run_time(std::numbers::pi / 2)), 6.123233995736766e-17);
  EXPECT_EQ(std::sin(at_run_time(1e22)), -0.8522008497671888);
  EXPECT_EQ(std::cos(at_run_time(1)), 0.5403023058681398);
  EXPECT_EQ(std::pow(at_run_time(10), at_run_time(300)), 1e300);
  EXPECT_EQ(std::pow(at_run_time(1.0000001), at_run_time(1e9)), 2.6881038582144647e+43);
  EXPECT_EQ(std::pow(at_run_time(-2), at_run_time(-3)), -0.125);
  EXPECT_EQ(std::pow(at_run_time(2), at_run_time(0.5)), std::numbers::sqrt2);
}

TEST(WindowsRuntime, AThreadsVariableIsWholeWhenItIsDestroyed) {
  static std::array<int, 32> seen;
  struct Witness {
    std::array<int, 32> numbers{};
    ~Witness() { seen = numbers; }
  };
  std::thread([] {
    thread_local Witness witness;
    witness.numbers.fill(7);
  }).join();
  EXPECT_THAT(seen, testing::Each(7));
}

TEST(WindowsFonts, AreInsideTheProgramAndWindowsDrawsWhatTheyLack) {
  for (const Weight weight : {Weight::Regular, Weight::Bold, Weight::Monospaced}) {
    for (const char32_t character : {U'a', U'∠', U'図'})
      EXPECT_GT(find_font(weight, character).bytes.size(), 100'000U);
  }
  // An M is between half an em and an em wide, and stands on the baseline.
  EXPECT_THAT(system_advance(Weight::Regular, U'M'), testing::Optional(testing::FloatNear(0.75F, 0.25F)));
  const DrawnGlyph glyph = draw_system_glyph({40}, U'M', 0);
  const auto baseline = glyph.coverage.begin() + std::ptrdiff_t{-glyph.top} * glyph.width;
  EXPECT_GT(std::accumulate(glyph.coverage.begin(), baseline, 0), 100 * 255);
  EXPECT_EQ(std::accumulate(baseline, glyph.coverage.end(), 0), 0);
}

}  // namespace
}  // namespace plumb::test
