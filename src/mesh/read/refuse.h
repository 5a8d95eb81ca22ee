#pragma once

#include <stdexcept>
#include <string_view>

#include "text/language.h"

namespace plumb {

/// Takes a phrase and its arguments, as tr() does.
template <class... Arguments>
[[noreturn]] void refuse(std::string_view cause, const Arguments&... arguments) {
  throw std::runtime_error(tr(cause, arguments...));
}

}  // namespace plumb
