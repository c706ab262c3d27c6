#pragma once

// What each compiler spells in its own way. None of it changes a result.

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define ZHANQI_X86_64
#endif

#ifdef __GNUC__
#define ZHANQI_PRAGMA(words) _Pragma(#words)
/// Before a loop.
#define ZHANQI_UNROLL(times) ZHANQI_PRAGMA(GCC unroll times)
#else
#define ZHANQI_UNROLL(times)
#endif

/// Before a function that uses AVX2 intrinsics, and is called only if hasAvx2().
#if defined(__GNUC__) || defined(__clang__)
#define ZHANQI_AVX2 __attribute__((target("avx2")))
#else
#define ZHANQI_AVX2
#endif

namespace zhanqi {

/// Whether both the processor and the system support it.
bool hasAvx2();

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace zhanqi
