#include "platform/browser/page.h"

#include <cstdlib>
#include <memory>
#include <nlohmann/json.hpp>

/// Returns text for the caller to free.
extern "C" char* page_ask(const char* service, const char* argument);

namespace plumb {

nlohmann::json ask_page(const char* service, const nlohmann::json& argument) {
  const std::string text = argument.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  const std::unique_ptr<char, decltype(&std::free)> answer(page_ask(service, text.c_str()), std::free);
  return nlohmann::json::parse(answer.get());
}

PageState& page_state() {
  static PageState state;
  return state;
}

}  // namespace plumb
