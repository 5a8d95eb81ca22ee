#include "system/memory.h"

#include <new>

// A large block is no different from a small one. WebAssembly's memory never shrinks. Windows' heap gives a
// large block back by itself, and its huge pages need a privilege that users do not have.

namespace plumb {

void* allocate_block(std::size_t bytes) { return ::operator new(bytes, std::align_val_t{64}); }

void release_block(void* block, std::size_t /*bytes*/) { ::operator delete(block, std::align_val_t{64}); }

}  // namespace plumb
