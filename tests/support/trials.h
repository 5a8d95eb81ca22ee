#pragma once

#include <cstdint>

namespace plumb::test {

/// That many, or under the sanitizers, which are far slower, a twentieth.
constexpr std::uint32_t trials(std::uint32_t usual) {
#ifdef PLUMBLINE_SANITIZE
  return usual / 20;
#else
  return usual;
#endif
}

}  // namespace plumb::test
