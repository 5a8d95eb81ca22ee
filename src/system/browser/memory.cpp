#include "system/memory.h"

#include <new>

// WebAssembly's memory never shrinks, so a large block is no different from a small one.

namespace plumb {

void* allocate_block(std::size_t bytes) { return ::operator new(bytes, std::align_val_t{64}); }

void release_block(void* block, std::size_t /*bytes*/) { ::operator delete(block, std::align_val_t{64}); }

}  // namespace plumb
