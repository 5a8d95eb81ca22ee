#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace plumb {

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
  throw std::runtime_error(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

}  // namespace plumb
