#pragma once

#include <cstddef>

namespace zhanqi::gomoku {

/// Bytes that start as 0. Where the system allows, a large block takes memory only as it is touched, and goes straight
/// back to the system: the heap would keep it, once for each thread that ever searched.
class ZeroedMemory {
public:
    /// Halves the size until the system grants it. Throws std::bad_alloc if that is less than `least`.
    ZeroedMemory(std::size_t size, std::size_t least);
    ZeroedMemory(const ZeroedMemory&) = delete;
    ZeroedMemory& operator=(const ZeroedMemory&) = delete;
    ~ZeroedMemory();

    void* data() const { return data_; }
    std::size_t size() const { return size_; }

private:
    std::size_t size_;
    void* data_;
};

} // namespace zhanqi::gomoku
