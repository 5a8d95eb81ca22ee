#include "system/memory.h"

#include <sys/mman.h>

#include <new>

namespace plumb {
namespace {

constexpr std::align_val_t kCacheLine{64};
#ifdef PLUMBLINE_SANITIZE
constexpr std::size_t kLarge = ~std::size_t{0};  // AddressSanitizer guards only what comes from the heap.
#else
constexpr std::size_t kLarge = std::size_t{256} << 10U;
#endif

}  // namespace

void* allocate_block(std::size_t bytes) {
  if (bytes < kLarge) return ::operator new(bytes, kCacheLine);
  void* block = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  ::madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

void release_block(void* block, std::size_t bytes) {
  if (bytes < kLarge) {
    ::operator delete(block, kCacheLine);
  } else {
    ::munmap(block, bytes);
  }
}

}  // namespace plumb
