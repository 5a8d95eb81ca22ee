#include "probe/host.h"

// `plumbline check` reads all that the probe writes.

namespace plumb::test {
namespace {

using ProbeCheck = ProbeTest;

TEST_F(ProbeCheck, PassesEveryMacrosTrueClaimsAndNamesTheSourceOfAFalseOne) {
  for (const std::string real : {"float", "double"}) {
    ASSERT_TRUE(builds("gcc -DREAL=" + real + host("every_macro.c")));
    const Finished passed = run("./host && plumbline check trace.plumbtrace");
    EXPECT_EQ(passed.status, 0) << passed.out << passed.err;

    // The same claims, about a point that is now under the ground.
    const Finished failed =
        run("sed -i '/^[PR] =/s/, 2f/, -2f/' trace.plumbtrace && plumbline check trace.plumbtrace");
    EXPECT_EQ(failed.status, 1) << failed.err;
    EXPECT_THAT(failed.out, testing::HasSubstr("game.c:25"));
  }
}

TEST_F(ProbeCheck, TakesEveryNameThatTheProbeWrites) {
  ASSERT_TRUE(builds("gcc" + host("names.c")));
  const Finished done = run("./host && plumbline check trace.plumbtrace");
  EXPECT_EQ(done.status, 0) << done.out << done.err;
}

}  // namespace
}  // namespace plumb::test
