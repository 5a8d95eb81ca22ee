#pragma once

#include <cstddef>
#include <vector>

namespace plumb {

/// Aligned to a cache line. A large block asks for huge pages, which make reading it at random much quicker,
/// and goes back to the system when it is released. Throws std::bad_alloc.
void* allocate_block(std::size_t bytes);
void release_block(void* block, std::size_t bytes);

template <class Item>
struct BlockAllocator {
  using value_type = Item;

  BlockAllocator() = default;
  template <class Other>
  explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

  Item* allocate(std::size_t count) { return static_cast<Item*>(allocate_block(count * sizeof(Item))); }
  void deallocate(Item* items, std::size_t count) { release_block(items, count * sizeof(Item)); }
  /// Bytes that are added by resizing are left unset.
  void construct(std::byte* /*place*/) {}
  friend bool operator==(const BlockAllocator&, const BlockAllocator&) = default;
};

/// For millions of items.
template <class Item>
using LargeVector = std::vector<Item, BlockAllocator<Item>>;

}  // namespace plumb
