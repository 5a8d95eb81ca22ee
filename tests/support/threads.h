#pragma once

#include <gtest/gtest.h>

#include "support/process.h"
#include "system/job.h"

namespace plumb::test {

/// A test that is run twice: with jobs on threads, and in slices.
class BothWays : public testing::TestWithParam<bool> {
 protected:
  void SetUp() override { allow_threads(GetParam()); }
  void TearDown() override { allow_threads(had_threads_); }

  /// As eventually(), doing between polls what a main loop does.
  template <class Test>
  static bool comes_true(Test test) {
    return eventually([&] {
      Job::run_slices(std::chrono::milliseconds(20));
      return test();
    });
  }

 private:
  bool had_threads_ = has_threads();
};

/// While this lasts, jobs run in slices.
class WithoutThreads {
 public:
  WithoutThreads() { allow_threads(false); }
  ~WithoutThreads() { allow_threads(had_threads_); }
  WithoutThreads(const WithoutThreads&) = delete;
  WithoutThreads& operator=(const WithoutThreads&) = delete;

 private:
  bool had_threads_ = has_threads();
};

}  // namespace plumb::test

#define RUN_BOTH_WAYS(suite)                         \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::Bool(), \
                           [](const auto& way) { return way.param ? "OnThreads" : "InSlices"; })
