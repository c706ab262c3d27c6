#include "core/search/intrinsics.h"
#include "core/siguo/learning/kernels.h"

#ifdef ZHANQI_X86_64

#include <immintrin.h>

namespace zhanqi::siguo {
namespace {

constexpr int kRegisters = sizeof(Row) / sizeof(__m256i);

ZHANQI_AVX2 inline __m256i load(const Row& row, int part) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&row) + part);
}

/// The whole layer stays in registers.
ZHANQI_AVX2 inline void add(const Row* rows, std::span<const Feature> features, const Row& start, __m256i* layer) {
    ZHANQI_UNROLL(8)
    for (int part = 0; part < kRegisters; ++part) {
        layer[part] = load(start, part);
    }
    for (const Feature feature : features) {
        ZHANQI_UNROLL(8)
        for (int part = 0; part < kRegisters; ++part) {
            layer[part] = _mm256_add_epi16(layer[part], load(rows[feature], part));
        }
    }
}

ZHANQI_AVX2 void sumWithAvx2(const Row* rows, std::span<const Feature> features, const Row& start, Row& sum) {
    __m256i layer[kRegisters];
    add(rows, features, start, layer);
    ZHANQI_UNROLL(8)
    for (int part = 0; part < kRegisters; ++part) {
        _mm256_store_si256(reinterpret_cast<__m256i*>(&sum) + part, layer[part]);
    }
}

ZHANQI_AVX2 std::int32_t outputWithAvx2(const Row* rows, std::span<const Feature> features, const Row& start,
                                        const Row& factors) {
    __m256i layer[kRegisters];
    add(rows, features, start, layer);
    __m256i eight = _mm256_setzero_si256();
    ZHANQI_UNROLL(8)
    for (int part = 0; part < kRegisters; ++part) {
        const __m256i rectified = _mm256_max_epi16(layer[part], _mm256_setzero_si256());
        eight = _mm256_add_epi32(eight, _mm256_madd_epi16(rectified, load(factors, part)));
    }
    const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
}

} // namespace

const Kernels* avx2Kernels() {
    static constexpr Kernels kKernels{sumWithAvx2, outputWithAvx2};
    return hasAvx2() ? &kKernels : nullptr;
}

} // namespace zhanqi::siguo

#else

const zhanqi::siguo::Kernels* zhanqi::siguo::avx2Kernels() {
    return nullptr;
}

#endif
