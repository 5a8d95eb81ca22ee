#include "text/numeral.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdlib>
#include <random>

namespace plumb {
namespace {

TEST(Numerals, AreScannedIntoTheirParts) {
  const ScannedNumeral numeral = scan_numeral("0012.500e-3f32");
  EXPECT_EQ(numeral.size, 11U);
  EXPECT_EQ(numeral.mantissa_size, 8U);
  EXPECT_EQ(numeral.digits(), 5);
  EXPECT_EQ(numeral.needed_digits(), 3);
  EXPECT_EQ(numeral.exact(), Rational::fraction(1, 80));
  EXPECT_EQ(scan_numeral("0X1.8P+3").exact(), 12);
  EXPECT_EQ(scan_numeral("0.00120").digits(), 3);
  EXPECT_EQ(scan_numeral("1200.0").needed_digits(), 2);
  EXPECT_EQ(scan_numeral("0.00").needed_digits(), 0);
  EXPECT_EQ(scan_numeral("1e99999999999999").exponent, ScannedNumeral::kMaxExponent);
  for (const auto& [text, size] :
       {std::pair{"", 0U}, {".", 0U}, {"-1", 0U}, {"e5", 0U}, {"2e+", 1U}, {"0xg", 1U}, {"5..", 2U}})
    EXPECT_EQ(scan_numeral(text).size, size) << text;
}

template <class Float>
void expect_as_c_reads(const std::string& text) {
  char* end = nullptr;
  const double expected =
      sizeof(Float) == 4 ? std::strtof(text.c_str(), &end) : std::strtod(text.c_str(), &end);
  const ParsedFloat<Float> read = parse_float<Float>(text);
  EXPECT_EQ(std::bit_cast<std::uint64_t>(double{read.value}), std::bit_cast<std::uint64_t>(expected)) << text;
  EXPECT_EQ(read.size, static_cast<std::size_t>(end - text.c_str())) << text;
}

TEST(Numerals, GiveTheFloatOrDoubleThatCGives) {
  std::vector<std::string> texts{"-0",
                                 ".5,",
                                 "1e",
                                 "-inf",
                                 "Infinity",
                                 "0x",
                                 "0x.8",
                                 "x",
                                 "1e-320",
                                 "0x1p-1075",
                                 "0x1.8p-1074",
                                 "0x1.000001p0",
                                 "0x1.00000100000000001p0",
                                 "0x1.fffffffffffff8p1023",
                                 "0x1.ffffffp127",
                                 "0x1p-150"};
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    const std::uint64_t digits = random();
    const std::uint64_t more = random();
    const int exponent = static_cast<int>(random() % 300) - 170;
    texts.push_back(fmt::format("-0x{:x}.{:x}p{}", digits >> (more % 64), more >> (digits % 64), exponent));
    texts.push_back(fmt::format("{}.{}e{}", digits >> (more % 64), more >> (digits % 64), 2 * exponent));
  }
  for (const std::string& text : texts) {
    expect_as_c_reads<float>(text);
    expect_as_c_reads<double>(text);
  }
}

TEST(Numerals, SayWhenTheyAreOutOfRange) {
  for (const char* text : {"1e309", "-1e309", "1e-400", "0x1p1024", "-0x1p-1080"})
    EXPECT_TRUE(parse_float(text).is_out_of_range) << text;
  for (const char* text : {"0e999", "-0.0", "inf", "5e-324", "0x0p9"})
    EXPECT_FALSE(parse_float(text).is_out_of_range) << text;
  EXPECT_TRUE(parse_float<float>("1e39").is_out_of_range);
  EXPECT_EQ(parse_decimal("0x10").size, 1U);
  EXPECT_FALSE(parse_decimal("0x10").is_out_of_range);
}

}  // namespace
}  // namespace plumb
