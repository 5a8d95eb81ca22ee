#include "system/job.h"

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "support/threads.h"

namespace plumb::test {
namespace {

using namespace std::chrono_literals;

Task<std::uint64_t> sum_below(std::uint64_t count, Progress& progress) {
  std::uint64_t sum = 0;
  co_await for_each_index(count, progress, [&](std::uint64_t i) { sum += i; });
  co_return sum;
}

Task<> fail_after_a_sleep(Progress& progress) {
  co_await progress.sleep(1ms);
  throw std::runtime_error("the cause");
}

Task<> go_on_for_ever(Progress& progress) {
  while (true) {
    progress.report(1, 4);
    co_await progress.pause();
  }
}

TEST(Task, FinishesAtOnceWithNoJob) {
  Progress progress;
  EXPECT_EQ(sum_below(100'001, progress).finish(), 5'000'050'000U);
  progress.cancel();
  EXPECT_THROW(sum_below(1, progress).finish(), Cancelled);
}

using Jobs = BothWays;
RUN_BOTH_WAYS(Jobs);

TEST_P(Jobs, WaitingGivesTheResultOrTheError) {
  std::uint64_t sum = 0;
  Job adding([&](Progress& progress) -> Task<> { sum = co_await sum_below(10'000'001, progress); });
  ASSERT_TRUE(adding.wait(60s));
  EXPECT_NO_THROW(adding.rethrow());
  EXPECT_EQ(sum, 50'000'005'000'000U);
  Job failing(fail_after_a_sleep);
  ASSERT_TRUE(failing.wait(60s));
  EXPECT_THAT([&] { failing.rethrow(); }, testing::ThrowsMessage<std::runtime_error>("the cause"));
}

TEST_P(Jobs, ReportProgressAndCanBeCancelled) {
  Job job(go_on_for_ever);
  EXPECT_TRUE(comes_true([&] { return job.progress().share() == 0.25; }));
  EXPECT_FALSE(job.wait(1ms));
  job.cancel();
  ASSERT_TRUE(comes_true([&] { return job.wait(); }));
  EXPECT_THROW(job.rethrow(), Cancelled);
}

TEST_P(Jobs, SleepUntilWokenAndLetGoOfWhatTheyHoldWhenDestroyed) {
  const auto held = std::make_shared<int>();
  std::atomic<int> rounds = 0;
  {
    Job job([&](Progress& progress) -> Task<> {
      const std::shared_ptr<int> copy = held;  // NOLINT(performance-unnecessary-copy-initialization)
      while (true) {
        ++rounds;
        co_await progress.sleep();
      }
    });
    for (int round = 1; round <= 3; ++round) {
      ASSERT_TRUE(Job::wait_until({&job}, 60s, [&] { return rounds == round; }));
      EXPECT_EQ(Job::run_slices(1ms), std::nullopt);
      if (round < 3) job.wake();
    }
    EXPECT_EQ(held.use_count(), 2);
  }
  EXPECT_EQ(rounds, 3);
  EXPECT_EQ(held.use_count(), 1);
}

TEST(SlicedJobs, TakeTurnsAndSayWhenTheLoopMaySleep) {
  const WithoutThreads sliced;
  std::string order;
  const auto writer = [&](char letter) {
    return [&order, letter](Progress& progress) -> Task<> {
      for (int i = 0; i < 2; ++i) {
        order += letter;
        co_await progress.pause();
      }
      co_await progress.sleep(1h);
    };
  };
  const Job first(writer('a'));
  const Job second(writer('b'));
  EXPECT_EQ(order, "");
  for (int slice = 0; slice < 4; ++slice) EXPECT_EQ(Job::run_slices(0ms), 0ms);
  EXPECT_EQ(order, "abab");
  EXPECT_GT(Job::run_slices(60s), 50min);
}

TEST(SlicedJobs, StartNoThread) {
  const WithoutThreads sliced;
  std::vector<std::thread::id> threads(100);
  Job job([&](Progress& /*progress*/) -> Task<> {
    in_parallel(threads.size(), 8, [&](std::size_t i) {
      threads[i] = std::this_thread::get_id();
      std::this_thread::sleep_for(100us);
    });
    co_return;
  });
  ASSERT_TRUE(job.wait(60s));
  EXPECT_THAT(threads, testing::Each(std::this_thread::get_id()));
  EXPECT_EQ(processor_count(), 1U);
}

}  // namespace
}  // namespace plumb::test
