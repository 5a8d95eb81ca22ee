#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <random>
#include <string>

#include "probe/number_text.h"

// The probe's printing of numbers, against the C library's reading and the C++ library's shortest printing.

namespace plumb::test {
namespace {

std::string significant_digits(std::string text) {
  text = text.substr(0, text.find('e'));
  std::erase(text, '.');
  text.erase(text.find_last_not_of('0') + 1);
  return text.substr(text.find_first_not_of("-0"));
}

template <class Real>
testing::AssertionResult is_right(Real x) {
  constexpr bool kFloat = sizeof(Real) == 4;
  if (!std::isfinite(x)) return testing::AssertionSuccess();
  const std::string text = text_of(x);
  const std::string digits = text.substr(0, text.size() - 3);
  char* end = nullptr;
  const double back = kFloat ? std::strtof(digits.c_str(), &end) : std::strtod(digits.c_str(), &end);
  bool right = *end == 0 && back == x && std::signbit(back) == std::signbit(x) &&
               text.ends_with(kFloat ? "f32" : "f64");
  int exponent = 0;
  const bool has_room_for_a_fraction = std::abs(x) < 1 / std::numeric_limits<Real>::epsilon();
  if (has_room_for_a_fraction && std::abs(x) > (kFloat ? 3e-20 : 2e-11) &&
      std::abs(std::frexp(x, &exponent)) != 0.5) {
    std::array<char, 64> shortest{};
    std::to_chars(shortest.data(), &shortest.back(), x, std::chars_format::scientific);
    right = right && significant_digits(digits) == significant_digits(shortest.data());
  }
  if (right) return testing::AssertionSuccess();
  return testing::AssertionFailure() << text << " for " << std::hexfloat << x;
}

template <class Real>
void expect_right_around(Real x) {
  Real below = x;
  for (int step = 0; step < 4; ++step) {
    EXPECT_TRUE(is_right(x));
    EXPECT_TRUE(is_right(-below));
    x = std::nextafter(x, std::numeric_limits<Real>::infinity());
    below = std::nextafter(below, Real{0});
  }
}

TEST(ProbeNumbers, AreWrittenAsPeopleWriteThem) {
  EXPECT_EQ(text_of(0.1F), "0.1f32");
  EXPECT_EQ(text_of(-2.0F), "-2f32");
  EXPECT_EQ(text_of(3.5e-7F), "3.5e-7f32");
  EXPECT_EQ(text_of(1e-9), "1e-9f64");
  EXPECT_EQ(text_of(0.00025), "0.00025f64");
  EXPECT_EQ(text_of(1200.0F), "1200f32");
  EXPECT_EQ(text_of(1e10F), "10000000000f32");
  EXPECT_EQ(text_of(0.1 + 0.2), "0.30000000000000004f64");
  EXPECT_EQ(text_of(-0.0), "-0f64");
  EXPECT_EQ(text_of(std::numeric_limits<float>::max()), "0x1.fffffep+127f32");
  EXPECT_EQ(text_of(std::numeric_limits<double>::denorm_min()), "0x1p-1074f64");
  EXPECT_EQ(text_of(-std::numeric_limits<float>::infinity()), "-inf");
  EXPECT_EQ(text_of(-std::numeric_limits<double>::quiet_NaN()), "nan");
  EXPECT_EQ(text_of(std::numeric_limits<std::int64_t>::min()), "-9223372036854775808");
  EXPECT_EQ(text_of(std::numeric_limits<std::uint64_t>::max()), "18446744073709551615");
}

TEST(ProbeNumbers, KeepEveryBitAroundPowersOfTwoAndTen) {
  for (int e = -1074; e < 1024; ++e) expect_right_around(std::ldexp(1.0, e));
  for (int e = -149; e < 128; ++e) expect_right_around(std::ldexp(1.0F, e));
  for (int e = -45; e < 39; ++e) {
    for (const std::string digits : {"1", "3", "5", "1.25", "9.999999", "7.038531", "1.00000001"}) {
      expect_right_around(std::strtof((digits + "e" + std::to_string(e)).c_str(), nullptr));
      expect_right_around(std::strtod((digits + "e" + std::to_string(e)).c_str(), nullptr));
    }
  }
}

/// PLUMBLINE_CASES sets how many. From 2³¹ up, it is every positive float.
TEST(ProbeNumbers, KeepEveryBitOfFloats) {
  const char* const cases = std::getenv("PLUMBLINE_CASES");
  const std::uint64_t stride =
      (std::uint64_t{1} << 31) / (cases != nullptr ? std::stoull(cases) : 500'000) | 1;
  for (std::uint64_t bits = 0; bits < std::uint64_t{1} << 31; bits += stride)
    ASSERT_TRUE(is_right(std::bit_cast<float>(static_cast<std::uint32_t>(bits))));
}

TEST(ProbeNumbers, KeepEveryBitOfDoubles) {
  const char* const cases = std::getenv("PLUMBLINE_CASES");
  std::mt19937_64 engine(1);
  for (std::uint64_t i = cases != nullptr ? std::stoull(cases) : 100'000; i > 0; --i) {
    ASSERT_TRUE(is_right(std::bit_cast<double>(engine())));
    // The sizes that get decimals: with all their bits, with few, and with few digits.
    const int exponent = static_cast<int>(engine() % 110) - 95;
    ASSERT_TRUE(is_right(std::ldexp(static_cast<double>(engine() >> 11), exponent)));
    const std::uint64_t few = engine() >> (11 + i % 53);
    ASSERT_TRUE(is_right(std::ldexp(static_cast<double>(few), exponent / 2)));
    ASSERT_TRUE(is_right(static_cast<double>(few) / std::pow(10, i % 20)));
  }
}

}  // namespace
}  // namespace plumb::test
