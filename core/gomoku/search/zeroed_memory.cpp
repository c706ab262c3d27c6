#include "core/gomoku/search/zeroed_memory.h"

#include <cstdlib>
#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace zhanqi::gomoku {
namespace {

[[maybe_unused]] constexpr std::size_t kLarge = 1 << 20;

void* obtain(std::size_t size) {
#ifdef MAP_ANONYMOUS
    if (size >= kLarge) {
        void* data = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        return data == MAP_FAILED ? nullptr : data;
    }
#endif
    return std::calloc(size, 1);
}

} // namespace

ZeroedMemory::ZeroedMemory(std::size_t size, std::size_t least) : size_(size), data_(obtain(size)) {
    while (data_ == nullptr) {
        size_ /= 2;
        if (size_ < least) {
            throw std::bad_alloc();
        }
        data_ = obtain(size_);
    }
}

ZeroedMemory::~ZeroedMemory() {
#ifdef MAP_ANONYMOUS
    if (size_ >= kLarge) {
        munmap(data_, size_);
        return;
    }
#endif
    std::free(data_);
}

} // namespace zhanqi::gomoku
