#include "core/search/intrinsics.h"

#if defined(ZHANQI_X86_64) && defined(_MSC_VER)
extern "C" __declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
#endif

bool zhanqi::hasAvx2() {
#if !defined(ZHANQI_X86_64)
    return false;
#elif defined(_MSC_VER)
    // PF_AVX2_INSTRUCTIONS_AVAILABLE. <windows.h> would put its macros into every file of this batch.
    constexpr unsigned long kAvx2Feature = 40;
    return IsProcessorFeaturePresent(kAvx2Feature) != 0;
#else
    return __builtin_cpu_supports("avx2");
#endif
}
