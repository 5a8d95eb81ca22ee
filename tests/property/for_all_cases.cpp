#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "property/cases.h"
#include "support/trials.h"

namespace plumb::test {

void for_all_cases(std::uint32_t usual, const std::function<void(Case&)>& property, int worth) {
  const char* count = std::getenv("PLUMBLINE_CASES");
  const char* seed = std::getenv("PLUMBLINE_SEED");
  rc::detail::TestParams settings;
  settings.seed = seed != nullptr ? std::stoull(seed) : 1;
  settings.maxSuccess = count != nullptr ? std::stoi(count) / worth + 1 : static_cast<int>(trials(usual));
  // At any smaller size, RapidCheck's integers use only their low bits.
  const auto choices = rc::gen::container<std::vector<std::uint32_t>>(
      Case::kChoices, rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
  const auto result = rc::detail::checkTestable(
      [&] {
        Case made(*choices);
        try {
          property(made);
        } catch (const std::exception& error) {
          RC_FAIL(error.what() + made.text());
        }
      },
      rc::detail::TestMetadata{}, settings);
  rc::detail::FailureResult failure;
  if (result.match(failure))
    ADD_FAILURE() << "After " << failure.numSuccess << " cases: " << failure.description;
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>());
}

}  // namespace plumb::test
