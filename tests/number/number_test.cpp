#include "number/number.h"

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "number/elementary.h"
#include "text/number_text.h"

namespace plumb {
namespace {

Number fraction(int top, int bottom) { return Number(top) / bottom; }

TEST(Rational, AgreesWithGmpAcrossTheWordBoundary) {
  std::mt19937_64 random(1);
  const auto draw = [&] { return static_cast<std::int64_t>(random() >> (1 + random() % 63)); };
  for (int i = 0; i < 20'000; ++i) {
    const std::int64_t first = draw();
    const std::array<std::int64_t, 4> n{first - draw(), draw() | 1, -(draw() | 1), draw() | 2};
    const Rational a = Rational::fraction(n[0], n[1]);
    const Rational b = Rational::fraction(n[2], n[3]);
    const mpq_class p = mpq_class(std::to_string(n[0])) / mpq_class(std::to_string(n[1]));
    const mpq_class q = mpq_class(std::to_string(n[2])) / mpq_class(std::to_string(n[3]));
    ASSERT_EQ((a + b).to_string(), mpq_class(p + q).get_str());
    ASSERT_EQ((a - b).to_string(), mpq_class(p - q).get_str());
    ASSERT_EQ((a * b).to_string(), mpq_class(p * q).get_str());
    ASSERT_EQ((a / b).to_string(), mpq_class(p / q).get_str());
    ASSERT_TRUE(a * b / b == a);
  }
}

TEST(Rational, RoundsToTheDoubleThatTheCLibraryReads) {
  std::mt19937_64 random(2);
  for (int i = 0; i < 5000; ++i) {
    const std::string digits = std::to_string(random()) + std::to_string(random());
    const int exponent = static_cast<int>(random() % 660) - 370;
    const double expected = std::strtod((digits + "e" + std::to_string(exponent)).c_str(), nullptr);
    ASSERT_EQ((Rational::from_digits(digits, 10) * Rational::power(10, exponent)).to_double(), expected);
  }
}

TEST(Number, KeepsExactForms) {
  EXPECT_EQ(exact_text(12 / sqrt(Number(11))), "12√11/11");
  EXPECT_EQ(exact_text(sqrt(Number(1523 * 1523 * 11))), "1523√11");
  EXPECT_EQ(exact_text(sqrt(Number(8)) + sqrt(Number(18))), "5√2");
  EXPECT_EQ(exact_text(sqrt(Number(2)) * sqrt(Number(3))), "√6");
  EXPECT_EQ(exact_text(sqrt(fraction(10, 7))), "√70/7");
  EXPECT_EQ(exact_text(2 / (1 - sqrt(Number(5)))), "(-1 - √5)/2");
  EXPECT_EQ(exact_text(from_degrees(-150)), "-5π/6");
  EXPECT_EQ(exact_text(fraction(24, 13)), "24/13");
  EXPECT_EQ(exact_text(fraction(47, 20)), "2.35");
  EXPECT_EQ(exact_text(sqrt(1 + sqrt(Number(2)))), std::nullopt);
}

TEST(Number, KeepsSumsOfRootsAndTheirMultiplesOfPi) {
  const auto root = [](int whole) { return sqrt(Number(whole)); };
  EXPECT_EQ(exact_text(root(3) + root(2)), "√2 + √3");
  EXPECT_EQ(exact_text(root(8) + root(3) - root(2)), "√2 + √3");
  EXPECT_EQ(exact_text((root(2) + root(3)) * (root(2) - root(3))), "-1");
  EXPECT_EQ(exact_text(1 / (root(2) + root(3))), "√3 - √2");
  EXPECT_EQ(exact_text(1 / (1 + root(2) + root(3))), "(2 + √2 - √6)/4");
  EXPECT_EQ(exact_text(sqrt(5 + 2 * root(6))), "√2 + √3");
  EXPECT_EQ(exact_text(sin(from_degrees(15))), "(√6 - √2)/4");
  EXPECT_EQ(exact_text(sin(from_degrees(75)) / cos(from_degrees(75))), "2 + √3");
  EXPECT_EQ(exact_text(20 * root(20) * Number::pi()), "40√5π");
  EXPECT_EQ(exact_text(8 - 4 * Number::pi() / 3), "(24 - 4π)/3");
  EXPECT_EQ(exact_text(root(20) * Number::pi() / Number::pi()), "2√5");
  EXPECT_EQ(exact_text(Number::pi() * Number::pi()), std::nullopt);
  // By mpmath, to 20 digits: the terms cancel in their first nine.
  EXPECT_DOUBLE_EQ(to_double(root(10'000'001) + root(9'999'999) - 2 * root(10'000'000)),
                   -7.9056941504209730e-12);
}

TEST(Number, KnowsTheCosineOfAnAngleBetweenExactDirections) {
  const Number angle = atan2(sqrt(Number(65)), Number(4));
  EXPECT_EQ(arc_text(angle), "acos(4/9)");
  EXPECT_EQ(arc_text(-angle), "-acos(4/9)");
  EXPECT_EQ(arc_text(Number::pi() - angle), "acos(-4/9)");
  EXPECT_EQ(exact_text(sin(angle)), "√65/9");
  EXPECT_EQ(exact_text(cos(2 * angle)), "-49/81");
  EXPECT_EQ(exact_text(cos(angle / 2)), "√26/6");
  EXPECT_EQ(exact_text(atan2(Number(1), Number(2)) + atan2(Number(1), Number(3))), "π/4");
  EXPECT_DOUBLE_EQ(to_double(angle), std::acos(4.0 / 9));
}

TEST(Number, ComparesDifferentSurdsExactly) {
  const Number huge = pow(Number(10), 40);
  const SignAudit audit;
  EXPECT_EQ(compare(sqrt(2 * huge), sqrt(2 * huge + 1)), -1);
  EXPECT_EQ(compare(1 - sqrt(Number(2)), -sqrt(Number(3))), 1);
  EXPECT_EQ(audit.certainty(), Certainty::Proven);
}

TEST(Number, LosesNoDigitsWhenASurdCancels) {
  // √(n² + 1) − n = 1 / (√(n² + 1) + n)
  const Number n = pow(Number(10), 12);
  EXPECT_DOUBLE_EQ(to_double(sqrt(n * n + 1) - n), 5e-13);
  EXPECT_EQ(sqrt(Number(2)).nearest_double(), std::sqrt(2.0));
}

TEST(Number, TrigonometryIsExactWhereItCanBeAndRightEverywhere) {
  for (int degrees = -720; degrees <= 720; degrees += 3) {
    const long double radians = degrees * std::numbers::pi_v<long double> / 180;
    const Number angle = from_degrees(degrees);
    EXPECT_NEAR(to_double(sin(angle)), static_cast<double>(std::sin(radians)), 1e-15) << degrees;
    EXPECT_NEAR(to_double(cos(angle)), static_cast<double>(std::cos(radians)), 1e-15) << degrees;
    if ((degrees % 30 == 0 || degrees % 45 == 0) && degrees > -180 && degrees <= 180) {
      EXPECT_EQ(exact_text(to_degrees(atan2(sin(angle), cos(angle)))), std::to_string(degrees));
    }
  }
}

TEST(Bounded, HoldsTheTrueValueThroughRandomArithmetic) {
  std::mt19937 random(3);
  const auto draw = [&] {
    return Rational::fraction(static_cast<int>(random() % 2001) - 1000, static_cast<int>(random() % 999) + 1);
  };
  for (int trial = 0; trial < 500; ++trial) {
    Rational exact = draw();
    Bounded rough = Number(exact).bounded();
    for (int step = 0; step < 30; ++step) {
      const Rational next = draw();
      const Bounded rounded = Number(next).bounded();
      const auto choice = next.sign() == 0 ? 0 : random() % 3;
      exact = std::array{exact + next, exact * next, choice == 2 ? exact / next : exact}[choice];
      rough = std::array{rough + rounded, rough * rounded, rough / rounded}[choice];
      ASSERT_LE(
          ((exact - Rational::from_double(rough.value)).abs() - Rational::from_double(rough.error)).sign(),
          0);
    }
  }
}

TEST(Bounded, TellsRoundingFromLostPrecision) {
  const Number one = sin(Number(1)) * sin(Number(1)) + cos(Number(1)) * cos(Number(1));
  const SignAudit audit;
  EXPECT_EQ(compare(one, 1), 0);
  EXPECT_EQ(audit.certainty(), Certainty::WithinRounding);
  EXPECT_EQ(sign(Bounded{0.3, 0.5, 1}), 0);
  EXPECT_EQ(audit.certainty(), Certainty::PrecisionLost);
}

TEST(Number, StopsGrowingAtTheLimit) {
  Number x = fraction(2, 3);
  for (int i = 0; i < 20; ++i) x = (x * x + 1) / 3;
  EXPECT_FALSE(x.is_exact());
  EXPECT_NEAR(to_double(x), (3 - std::sqrt(5.0)) / 2, 1e-9);
}

TEST(NumberText, ShortDecimals) {
  EXPECT_EQ(short_decimal(12 / sqrt(Number(11))), "3.618");
  EXPECT_EQ(short_decimal(fraction(13, 16)), "0.813");
  EXPECT_EQ(short_decimal(fraction(-1, 30)), "-0.03333");
  EXPECT_EQ(short_decimal(pow(Number(10), -8)), "1e-8");
  EXPECT_EQ(short_decimal(fraction(40000001, 4)), "10000000.25");
  EXPECT_EQ(short_decimal(0), "0");
}

}  // namespace
}  // namespace plumb
