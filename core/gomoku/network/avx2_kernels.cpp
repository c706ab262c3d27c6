#include "core/gomoku/network/kernels.h"
#include "core/search/intrinsics.h"

#ifdef ZHANQI_X86_64

#include <cstring>
#include <immintrin.h>

namespace zhanqi::gomoku {
namespace {

/// Packing works within each half of a register. This order of quarters undoes that.
constexpr int kUnpacked = 0b11011000;

ZHANQI_AVX2 inline __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

ZHANQI_AVX2 inline void store(void* to, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

/// Of 32 channels. Two embeddings fit a byte, so only the last addition saturates, and that is the upper limit.
ZHANQI_AVX2 inline __m256i activation(const std::int8_t* embeddings, const Patterns& patterns) {
    constexpr std::size_t kRow = kChannels;
    const __m256i straight =
        _mm256_add_epi8(load(embeddings + patterns[0] * kRow), load(embeddings + patterns[1] * kRow));
    const __m256i slanted =
        _mm256_add_epi8(load(embeddings + patterns[2] * kRow), load(embeddings + patterns[3] * kRow));
    return _mm256_max_epi8(_mm256_adds_epi8(straight, slanted), _mm256_setzero_si256());
}

template <bool Rectified, int Inputs, int Outputs>
ZHANQI_AVX2 inline void apply(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs, std::int16_t* outputs) {
    constexpr std::size_t kRegisters = Outputs / 8;
    __m256i sums[kRegisters];
    ZHANQI_UNROLL(8)
    for (std::size_t part = 0; part < kRegisters; ++part) {
        sums[part] = load(&layer.biases[8 * part]);
    }
    for (std::size_t input = 0; input < Inputs; input += 2) {
        std::int32_t pair = 0;
        std::memcpy(&pair, inputs + input, sizeof pair);
        const __m256i both = _mm256_set1_epi32(pair);
        ZHANQI_UNROLL(8)
        for (std::size_t part = 0; part < kRegisters; ++part) {
            const __m256i weights = load(&layer.weights[input * Outputs + 16 * part]);
            sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(both, weights));
        }
    }
    ZHANQI_UNROLL(4)
    for (std::size_t part = 0; part < kRegisters; part += 2) {
        const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[part], kWeightShift),
                                                  _mm256_srai_epi32(sums[part + 1], kWeightShift));
        const __m256i ordered = _mm256_permute4x64_epi64(packed, kUnpacked);
        store(outputs + 8 * part, Rectified ? _mm256_max_epi16(ordered, _mm256_setzero_si256()) : ordered);
    }
}

ZHANQI_AVX2 void accumulate(const std::int8_t* embeddings, std::span<const PatternChange> changes,
                            Accumulator& accumulator) {
    __m256i sums[4] = {load(accumulator.data()), load(&accumulator[16]), load(&accumulator[32]),
                       load(&accumulator[48])};
    for (const PatternChange& change : changes) {
        ZHANQI_UNROLL(2)
        for (std::size_t half = 0; half < 2; ++half) {
            const __m256i gain = _mm256_sub_epi8(activation(embeddings + 32 * half, change.after),
                                                 activation(embeddings + 32 * half, change.before));
            sums[2 * half] = _mm256_add_epi16(sums[2 * half], _mm256_cvtepi8_epi16(_mm256_castsi256_si128(gain)));
            sums[2 * half + 1] =
                _mm256_add_epi16(sums[2 * half + 1], _mm256_cvtepi8_epi16(_mm256_extracti128_si256(gain, 1)));
        }
    }
    ZHANQI_UNROLL(4)
    for (std::size_t part = 0; part < 4; ++part) {
        store(&accumulator[16 * part], sums[part]);
    }
}

ZHANQI_AVX2 void computeTrunk(const Head& head, const Accumulator& accumulator, Trunk& trunk) {
    Accumulator hidden;
    apply<true>(head.hidden, accumulator.data(), hidden.data());
    apply<true>(head.trunk, hidden.data(), trunk.data());
}

ZHANQI_AVX2 inline __m256i policyBytes(const std::int16_t* policy) {
    const __m256i packed = _mm256_packs_epi16(_mm256_srai_epi16(load(policy), kPolicyShift),
                                              _mm256_srai_epi16(load(policy + 16), kPolicyShift));
    return _mm256_permute4x64_epi64(packed, kUnpacked);
}

ZHANQI_AVX2 void policyLogits(const std::int8_t* embeddings, const Head& head, const Trunk& trunk,
                              const Patterns* patterns, std::span<const std::int16_t> points, int* logits) {
    Accumulator policy;
    apply<false>(head.policy, trunk.data(), policy.data());
    const __m256i lowPolicy = policyBytes(policy.data());
    const __m256i highPolicy = policyBytes(&policy[32]);
    const __m256i ones = _mm256_set1_epi16(1);
    for (const Point point : points) {
        const __m256i low = _mm256_maddubs_epi16(activation(embeddings, patterns[point]), lowPolicy);
        const __m256i high = _mm256_maddubs_epi16(activation(embeddings + 32, patterns[point]), highPolicy);
        const __m256i eight = _mm256_add_epi32(_mm256_madd_epi16(low, ones), _mm256_madd_epi16(high, ones));
        const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
        const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        *logits++ = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
    }
}

} // namespace

const Kernels* avx2Kernels() {
    static constexpr Kernels kKernels{accumulate, computeTrunk, policyLogits};
    return hasAvx2() ? &kKernels : nullptr;
}

} // namespace zhanqi::gomoku

#else

const zhanqi::gomoku::Kernels* zhanqi::gomoku::avx2Kernels() {
    return nullptr;
}

#endif
