#include <array>
#include <bit>
#include <cmath>
#include <random>

#include "probe/host.h"
#include "probe/number_text.h"

// Every probe writes the same trace for the calls in conformance/cases.py.

namespace plumb::test {
namespace {

class ProbeConformance : public ProbeTest {
 protected:
  void generate(const std::string& language, const std::string& file) const {
    const Finished made =
        run(std::string(kPython) + " '" SOURCE_FOLDER "/tests/probe/conformance/generate.py' '" + language +
            "' >" + file);
    ASSERT_EQ(made.status, 0) << made.err;
  }

  /// Each call is on the line of its number, unless gdb makes them all at the first.
  void expect_the_trace(const std::string& command, bool counts_lines = true) const {
    const Finished done = run(command);
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.err, "");
    std::istringstream expected(read(SOURCE_FOLDER "/tests/probe/conformance/expected.plumbtrace"));
    std::string wanted;
    std::getline(expected, wanted);
    int calls = 0;
    for (const std::string& line : lines()) {
      ASSERT_TRUE(std::getline(expected, wanted)) << "more than was expected: " << line;
      const bool is_row = wanted.starts_with("f ") || (wanted.starts_with("v ") && wanted[2] != '=');
      if (!is_row) wanted += "  # cases:" + std::to_string(counts_lines ? ++calls : 1);
      EXPECT_EQ(without_folder(line), wanted);
    }
    EXPECT_FALSE(std::getline(expected, wanted)) << "missing: " << wanted;
  }

  [[nodiscard]] std::string without_folder(std::string line) const {
    const std::string path = folder.path().string() + "/";
    const std::size_t at = line.rfind(path);
    return at == std::string::npos ? line : line.erase(at, path.size());
  }

  /// Writes floats and doubles by turns to the file `numbers`, and returns the C probe's line for each pair.
  /// numbers_test.cpp holds that probe to the standard library.
  [[nodiscard]] std::vector<std::string> write_numbers() const {
    std::string bytes;
    std::vector<std::string> expected;
    const auto add = [&](float narrow, double wide) {
      bytes.append(std::bit_cast<std::array<char, 4>>(narrow).data(), 4);
      bytes.append(std::bit_cast<std::array<char, 8>>(wide).data(), 8);
      expected.push_back("P = (" + text_of(narrow) + ", " + text_of(wide) + ", 0)");
    };
    for (int e = -1074; e < 1024; ++e) add(std::ldexp(1.0F, e % 150), std::ldexp(1.0, e));
    std::mt19937_64 engine(1);
    for (int i = 0; i < 5000; ++i) {
      const std::uint64_t bits = engine();
      add(std::bit_cast<float>(static_cast<std::uint32_t>(bits)), std::bit_cast<double>(bits));
      // The sizes that get decimals, with all their bits and with few.
      for (const int unused : {11, 11 + i % 53}) {
        const double x = std::ldexp(static_cast<double>(bits >> unused), i % 130 - 115 + unused - 11);
        add(static_cast<float>(x), -x);
      }
    }
    write(folder / "numbers", bytes);
    return expected;
  }

  void expect_statements(const std::vector<std::string>& expected) const {
    const std::vector<std::string> all = statements();
    ASSERT_EQ(all.size(), expected.size());
    for (std::size_t i = 0; i < all.size(); ++i) ASSERT_EQ(all[i], expected[i]);
  }
};

TEST_F(ProbeConformance, C) {
  generate("c", "cases.c");
  ASSERT_TRUE(builds("gcc -std=c99 cases.c"));
  expect_the_trace("./host");
}

TEST_F(ProbeConformance, Cpp) {
  generate("c++", "cases.cc");
  ASSERT_TRUE(builds("clang++ -std=c++11 cases.cc"));
  expect_the_trace("./host");
}

TEST_F(ProbeConformance, Gdb) {
  generate("data", "data.cc");
  generate("gdb", "session");
  ASSERT_TRUE(builds("g++ -g -Wno-unused data.cc"));
  expect_the_trace("LC_ALL=C.UTF-8 " + std::string(kGdb) + " -x session host 2>messages", false);
}

TEST_F(ProbeConformance, Python) {
  generate("python", "cases");
  expect_the_trace(std::string(kPython) + " cases");
}

TEST_F(ProbeConformance, CSharpWithADecimalComma) {
  generate("c#", "cases.cs");
  ASSERT_TRUE(builds_csharp("cases.cs"));
  expect_the_trace("LC_ALL=de_DE.UTF-8 mono host.exe >half");
  EXPECT_EQ(read(folder / "half"), "0,5\n");
}

TEST_F(ProbeConformance, PythonSpellsAnyNumberAsCDoes) {
  const std::vector<std::string> expected = write_numbers();
  write(folder / "host.py", R"(import numpy, plumbline
for narrow, wide in numpy.fromfile("numbers", "f4, f8"):
    plumbline.point("P", (narrow, wide, 0))
)");
  const Finished done = run(std::string(kPython) + " host.py");
  ASSERT_EQ(done.status, 0) << done.err;
  expect_statements(expected);
}

TEST_F(ProbeConformance, CSharpSpellsAnyNumberAsCDoes) {
  const std::vector<std::string> expected = write_numbers();
  ASSERT_TRUE(builds_csharp_host("-checked"));
  ASSERT_EQ(run("LC_ALL=de_DE.UTF-8 mono host.exe numbers").status, 0);
  expect_statements(expected);
}

}  // namespace
}  // namespace plumb::test
