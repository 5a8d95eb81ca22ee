#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace plumb::test {

/// How many cases a long seeded test runs: all of them with PLUMBLINE_PROVE=1, as `./run prove` sets, and
/// otherwise a twentieth.
inline std::uint32_t trials(std::uint32_t full) {
  const char* prove = std::getenv("PLUMBLINE_PROVE");
  if (prove != nullptr && std::string_view(prove) == "1") return full;
  return std::max(full / 20, 1U);
}

}  // namespace plumb::test
