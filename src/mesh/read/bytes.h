#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace plumb {

/// Requires that many bytes there.
template <class Item>
Item item_at(const char* bytes, std::endian order = std::endian::little) {
  std::array<char, sizeof(Item)> copy{};
  std::memcpy(copy.data(), bytes, copy.size());
  if (order != std::endian::native) std::ranges::reverse(copy);
  return std::bit_cast<Item>(copy);
}

}  // namespace plumb
