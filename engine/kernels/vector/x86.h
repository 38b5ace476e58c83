// The primitives that are spelt alike at every x86 width. X86(name) is the intrinsic at the width
// in use, and x86_int its integer vector.
#pragma once

RM_INLINE vu v_min(vu a, vu b) {
    return (vu)X86(min_epu32)((x86_int)a, (x86_int)b);
}

RM_INLINE vu v_max(vu a, vu b) {
    return (vu)X86(max_epu32)((x86_int)a, (x86_int)b);
}

RM_INLINE vf v_min_f(vf a, vf b) {
    return X86(min_ps)(a, b);
}

RM_INLINE vf v_max_f(vf a, vf b) {
    return X86(max_ps)(a, b);
}

RM_INLINE vf v_floor(vf value) {
    return X86(floor_ps)(value);
}

RM_INLINE vf v_sqrt(vf value) {
    return X86(sqrt_ps)(value);
}

RM_INLINE vu v_high_product(vu a, vu b) {
    return (vu)X86(mulhi_epu16)((x86_int)a, (x86_int)b);
}

RM_INLINE vu v_dot(vu a, vu b) {
    return (vu)X86(madd_epi16)((x86_int)a, (x86_int)b);
}

RM_INLINE vu v_alphas(vu pixels) {
    constexpr uint32_t a = 0x80038003;
    constexpr uint32_t b = 0x80078007;
    constexpr uint32_t c = 0x800B800B;
    constexpr uint32_t d = 0x800F800F;
    const uint32_t picks[] = {a, b, c, d, a, b, c, d, a, b, c, d, a, b, c, d};
    return (vu)X86(shuffle_epi8)((x86_int)pixels, (x86_int) * (const vu_unaligned *)picks);
}

RM_INLINE long long x86_pair(const uint32_t *base, size_t index) {
    long long pair;
    memcpy(&pair, base + 2 * index, sizeof pair);
    return pair;
}

// In each 128-bit part, takes the first of each pair in `a` and then in `b`, and the second.
RM_INLINE void x86_unzip(x86_int a, x86_int b, vu out[2]) {
    out[0] = (vu)X86(shuffle_ps)((vf)a, (vf)b, _MM_SHUFFLE(2, 0, 2, 0));
    out[1] = (vu)X86(shuffle_ps)((vf)a, (vf)b, _MM_SHUFFLE(3, 1, 3, 1));
}

RM_INLINE __m128i x86_quad(const uint32_t *base, size_t index) {
    return _mm_loadu_si128((const __m128i *)(base + 2 * index));
}

// Transposes each 128-bit part of four vectors.
RM_INLINE void x86_transpose(x86_int a, x86_int b, x86_int c, x86_int d, vu out[4]) {
    x86_int ab_low = X86(unpacklo_epi32)(a, b), ab_high = X86(unpackhi_epi32)(a, b);
    x86_int cd_low = X86(unpacklo_epi32)(c, d), cd_high = X86(unpackhi_epi32)(c, d);
    out[0] = (vu)X86(unpacklo_epi64)(ab_low, cd_low);
    out[1] = (vu)X86(unpackhi_epi64)(ab_low, cd_low);
    out[2] = (vu)X86(unpacklo_epi64)(ab_high, cd_high);
    out[3] = (vu)X86(unpackhi_epi64)(ab_high, cd_high);
}
