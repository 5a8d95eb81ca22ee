#pragma once

#include <csignal>
#include <map>

#include "probe/host.h"

namespace plumb::test {

/// For a host that counts, alone or with three others.
class ProbeWriters : public ProbeTest {
 protected:
  /// How far the trace counts. It must hold nothing else.
  [[nodiscard]] std::size_t counted() const {
    const std::vector<std::string> all = statements();
    for (std::size_t i = 0; i < all.size(); ++i) EXPECT_EQ(all[i], "n = " + std::to_string(i + 1));
    return all.size();
  }

  /// Every writer's numbers are in order, and its meshes are whole.
  void expect_four_writers() const {
    std::map<char, int> last;
    const std::vector<std::string> all = statements();
    int meshes = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all[i].starts_with("mesh ")) {
        const std::string coordinate = " " + std::to_string(all[i][5] - 'a') + ".123456789f64";
        const std::string vertex = std::string("v").append(coordinate).append(coordinate).append(coordinate);
        for (int row = 0; row < 600; ++row) ASSERT_EQ(all.at(++i), vertex);
        ++meshes;
      } else if (!all[i].empty()) {
        ASSERT_EQ(all[i].substr(1), " = " + std::to_string(++last[all[i][0]]));
      }
    }
    EXPECT_EQ(last, (std::map<char, int>{{'a', 1000}, {'b', 1000}, {'c', 1000}, {'d', 1000}}));
    EXPECT_EQ(meshes, 40);
  }

  void expect_a_kill_to_lose_nothing() const {
    Process endless("cd '" + folder.path().string() + "' && exec ./host endless >returned");
    ASSERT_TRUE(eventually([&] { return read(folder / "returned").size() > 10'000; }));
    ::kill(endless.id(), SIGKILL);
    ASSERT_EQ(endless.wait(), 128 + SIGKILL);
    // The call that the kill interrupted may be torn.
    const std::string text = read(folder / "trace.plumbtrace");
    write(folder / "trace.plumbtrace", text.substr(0, text.rfind('\n') + 1));
    EXPECT_GE(counted(), std::stoul(run("wc -l <returned").out));
  }
};

}  // namespace plumb::test
