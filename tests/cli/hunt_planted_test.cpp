#include <fmt/format.h>

#include <set>

#include "cli/hunting.h"
#include "support/trials.h"

// The measure of the hunt: textbook routines must pass, and the faults that are planted in them must be
// found.

namespace plumb::test {
namespace {

struct Routine {
  std::string name;
  std::string query;
  std::vector<std::string> faults;
};

class PlantedFaults : public Hunt, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    compile("textbook", GetParam());
    std::istringstream lines(run("./textbook").out);
    for (std::string name, query, faults; std::getline(lines, name, '\t') &&
                                          std::getline(lines, query, '\t') && std::getline(lines, faults);) {
      std::istringstream words(faults);
      routines.push_back({name, query, {std::istream_iterator<std::string>(words), {}}});
    }
  }

  [[nodiscard]] Finished hunt_in(const Routine& routine, const std::string& options,
                                 const std::string& fault) const {
    return run(fmt::format("plumbline hunt '{}' {} {} -o found.plumb -- ./textbook {} {}", routine.query,
                           GetParam() == "float" ? "--float" : "", options, routine.name, fault));
  }

  /// With the defaults. Their first cases are tried alone first, which is quicker for most faults.
  [[nodiscard]] bool finds(const Routine& routine, const std::string& fault) const {
    return hunt_in(routine, "--count 200", fault).status == 1 || hunt_in(routine, "", fault).status == 1;
  }

  std::vector<Routine> routines;
};
INSTANTIATE_TEST_SUITE_P(Each, PlantedFaults, testing::Values("double", "float"),
                         [](const auto& it) { return it.param; });

TEST_P(PlantedFaults, NoCorrectRoutineIsAccused) {
  ASSERT_GE(routines.size(), 40);
  for (const Routine& routine : routines) {
    const Finished done = hunt_in(routine, fmt::format("--count {}", trials(5000)), "");
    EXPECT_EQ(done.status, 0) << routine.name << "\n" << done.out << done.err;
  }
}

TEST_P(PlantedFaults, AllButTheKnownFewAreFound) {
  const std::set<std::string> missed_in_float{
      "ray-sphere speck-culled",     "point-triangle sliver-is-segment",  "point-cylinder coin-is-disc",
      "swept-spheres slow-is-still", "sphere-by-foot best-starts-at-1e9", "segment-obb zero-made-tiny"};
  const std::size_t stride = trials(20) == 20 ? 1 : 10;
  std::size_t count = 0;
  for (const Routine& routine : routines) {
    for (const std::string& fault : routine.faults) {
      if (count++ % stride != 0) continue;
      const std::string name = routine.name + " " + fault;
      EXPECT_EQ(finds(routine, fault), GetParam() == "double" || !missed_in_float.contains(name)) << name;
    }
  }
  EXPECT_EQ(count, 108) << "docs/hunt.md has this figure";
}

}  // namespace
}  // namespace plumb::test
