#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <random>

#include "support/verdicts.h"
#include "trace/frame.h"

// Correct programs pass however they print their numbers, and faulty ones do not.

namespace plumb::test {
namespace {

using Coordinates = std::array<double, 3>;

bool passes(const std::string& lines) {
  const Verdict verdict = judge_lines(lines).at(0);
  EXPECT_NE(verdict.kind, Verdict::Kind::BadLine) << lines << "\n" << verdict.message;
  return verdict.kind == Verdict::Kind::Agrees;
}

struct Printer {
  const char* name;
  const char* triple;      ///< The format of three coordinates.
  const char* coordinate;  ///< Of each, less its final zeros if `trims`.
  const char* answer;
  bool trims;
  bool is_float;
  double fault;  ///< A relative error that its digits can show.

  [[nodiscard]] std::string text_of(const Coordinates& v) const {
    std::array<std::string, 3> parts;
    for (std::size_t i = 0; i < 3; ++i) {
      parts[i] = fmt::format(fmt::runtime(coordinate), v[i]);
      if (trims) parts[i].erase(parts[i].find_last_not_of('0') + 1);
    }
    return fmt::format(fmt::runtime(triple), parts[0], parts[1], parts[2]);
  }
  [[nodiscard]] double held(double x) const { return is_float ? static_cast<float>(x) : x; }
};

TEST(PrintedPrecision, RandomClaimsPassInEveryFormatAndPlantedFaultsDoNot) {
  for (const Printer& printer : std::initializer_list<Printer>{
           {"NumPy", "[{} {} {}]", "{:.8f}", "{}", true, false, 1e-6},
           {"NumPy's repr", "array([{}, {}, {}])", "{:.8f}", "np.float64({})", true, false, 1e-6},
           {"NumPy to four places", "[{} {} {}]", "{:.4f}", "{:.4f}", true, false, 1e-2},
           {"Python", "({}, {}, {})", "{}", "{}", false, false, 1e-12},
           {"Python, with a short answer", "[{}, {}, {}]", "{}", "{:.3f}", false, false, 1e-2},
           {"%f", "({}, {}, {})", "{:f}", "{:f}", false, true, 1e-4},
           {"%.3f", "({}, {}, {})", "{:.3f}", "{}", false, false, 1e-2},
           {"%g", "({}, {}, {})", "{:g}", "{:g}", false, true, 1e-3},
           {"%e", "({}, {}, {})", "{:e}", "{:e}", false, false, 1e-4},
           {"%.15g", "({}, {}, {})", "{:.15g}", "{:.15g}", false, false, 1e-12},
           {"Unity", "({}, {}, {})", "{:.2f}", "{:.7G}", false, true, 1e-1},
           {"Godot", "({}, {}, {})", "{:.6f}", "{:.15g}", true, true, 1e-4}}) {
    std::mt19937 random(1);
    const auto nearby = [&](double centre) {
      return printer.held(centre + static_cast<double>(random()) / 0x1p30);
    };
    for (int round = 0; round < 20; ++round) {
      const Coordinates a{nearby(1), nearby(-9), nearby(2)};
      const Coordinates b{nearby(6), nearby(3), nearby(2)};
      const std::string shapes = fmt::format("A = {}\nB = {}\n", printer.text_of(a), printer.text_of(b));
      for (const auto& [query, answer] :
           {std::pair("distance(A, B)", std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])),
            std::pair("cross2(A, B)", a[0] * b[1] - a[1] * b[0])}) {
        const auto claim = [&, asked = query](double value) {
          return fmt::format("{}claim {} = {}\n", shapes, asked,
                             fmt::format(fmt::runtime(printer.answer), printer.held(value)));
        };
        EXPECT_TRUE(passes(claim(answer))) << printer.name << "\n" << claim(answer);
        EXPECT_FALSE(passes(claim(answer * (1 + printer.fault)))) << printer.name << "\n" << claim(answer);
      }
    }
  }
}

TEST(PrintedPrecision, AShortNumberInAnArrayHasEightDecimals) {
  const std::string shapes = "P = [0.5 0.  1. ]\n";
  EXPECT_TRUE(passes(shapes + "claim P.z = 1.0000000031415927"));
  EXPECT_FALSE(passes(shapes + "claim P.z = 1.0000001031415927"));
  EXPECT_TRUE(passes("P = (0.5000000031415927, 0, 1)\nclaim P = [0.5 0.  1. ]"));
  EXPECT_FALSE(passes("P = (0.5000001031415927, 0, 1)\nclaim P = [0.5 0.  1. ]"));
  EXPECT_FALSE(passes("P = [0.1 0.2 0.3]\nclaim P.z = 0.3000001031415927"));
  EXPECT_FALSE(passes("P = [1.e-01 1.e+03 0.e+00]\nclaim P.y = 1000.0010314159270"));
}

TEST(PrintedPrecision, ALongNumberIsNotBlurredByARoundedOne) {
  const std::string shapes = "P = [0.33333333 0.66666667 0.14285714]\nv = <1.2345678901234567e-09, 0, 0>\n";
  EXPECT_TRUE(passes(shapes + "claim angle(P, v) = 1.1160671101117767"));
  // 1e-8 would turn v any way at all.
  EXPECT_FALSE(passes(shapes + "claim angle(P, v) = 1.2160123456789012"));
  // Nor are exact inputs blurred by a rounded answer.
  EXPECT_TRUE(passes("P = (3.0000001234567891, 4, 0)\nclaim length(P) = 5.000000"));
  EXPECT_FALSE(passes("P = (3.0000001234567891, 4, 0)\nclaim length(P) = 5.000002"));
  EXPECT_FALSE(passes("P = (0.5004123456789012, 4, 0)\nclaim P.x = 0.5"));
}

TEST(PrintedPrecision, AFloatIsKnownByItsDigitsAndTypedNumbersAmongAProbesAreExact) {
  // In float, 200.3 is 200.3000030517578125, and 200 less is 0.3000030517578125.
  EXPECT_TRUE(passes("A = (200.3, 0, 0)\nclaim distance(A, (200, 0, 0)) = 0.300003051757812"));
  EXPECT_FALSE(passes("A = (200.3, 0, 0)\nclaim distance(A, (200, 0, 0)) = 0.300003061757812"));
  EXPECT_TRUE(passes("A = (3.01, 4.02, 1.23)\nclaim A.x = 3.013579"));
  EXPECT_FALSE(passes("A = (3.01, 4.02, 1.23)\nclaim A.x = 3.013579f32"));
  EXPECT_FALSE(passes("A = (3.5, 4.25, 1)\nclaim A.x = 3.503579"));
}

TEST(PrintedPrecision, RoundedNumbersMoveInEquationsAndAsArguments) {
  // The plane is x/3 = 100, and t is 1/3.
  EXPECT_TRUE(passes("E: 0.333333x = 100\nclaim distance((0, 0, 0), E) = 300"));
  EXPECT_FALSE(passes("E: 0.333333x = 100\nclaim distance((0, 0, 0), E) = 300.01"));
  EXPECT_TRUE(passes("claim lerp((0, 0, 0), (3000, 0, 0), 0.333333) = (1000, 0, 0)"));
  EXPECT_FALSE(passes("claim lerp((0, 0, 0), (3000, 0, 0), 0.333333) = (1000.1, 0, 0)"));
}

TEST(TraceArrays, AreVectorsAsInAScene) {
  const std::string start = "Q = [1. 1. 5.]\nE = plane((0, 0, 0), <0, 0, 1>)\nd = ";
  for (const char* down : {"[ 0.  0. -1.]", "[0 0 -1]", "[+0. +0. -1.]", "array([ 0.,  0., -1.])",
                           "array([0, 0, -1], dtype=int32)", "array([ 0.,  0., -1.], dtype=float32)",
                           "[0.0, 0.0, -1.0]", "[ 0, 0, -1 ]", "<0, 0, -1>"})
    EXPECT_TRUE(passes(start + down + "\nclaim intersect(ray(Q, d), E) = [1. 1. 0.]")) << down;
  EXPECT_TRUE(passes("v = [ 3. -4.]\nclaim length(v) = 5.0"));
  EXPECT_TRUE(passes("v = [3. 4. 0.]\nclaim parallel(v, v) = np.True_"));
}

TEST(TraceArrays, AMarkSaysWhenTheOtherKindOfBracketWouldFit) {
  const auto message = [](const std::string& lines) { return judge_lines(lines).at(0).message; };
  EXPECT_THAT(message("A = [0. 1. 0.]\nB = [4. 1. 0.]\nclaim distance((9, 0, 0), line(A, B)) = 1.0"),
              testing::EndsWith("the claim fits if B is a point, so print it in round brackets"));
  EXPECT_THAT(message("A = (0, 1, 0)\nd = (4, 0, 0)\nclaim distance((9, 0, 0), line(A, d)) = 1.0"),
              testing::EndsWith("the claim fits if d is a vector, so print it in square brackets"));
}

}  // namespace
}  // namespace plumb::test
