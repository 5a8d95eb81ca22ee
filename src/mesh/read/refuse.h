#pragma once

#include <stdexcept>
#include <string_view>

#include "text/language.h"

namespace plumb {

inline constexpr std::string_view kCutInLastNumber =
    phrase("it is cut short inside its last number; if that number is whole, end its line");

/// Takes a phrase and its arguments, as tr() does.
template <class... Arguments>
[[noreturn]] void refuse(std::string_view cause, const Arguments&... arguments) {
  throw std::runtime_error(tr(cause, arguments...));
}

}  // namespace plumb
