// The operations that the fast search and the beam's network are written in: on one 32-bit number,
// and on the four that fit a register of SSE2 or NEON. x86_lanes.hpp has the same for eight and for
// sixteen, so one piece of code is every path at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "platform/cpu.hpp"

#if defined(__GNUC__) && defined(__AARCH64EL__)
#define NPUZZLE_DETAIL_VECTORS 1
#include <arm_neon.h>
#elif defined(__GNUC__) && defined(__SSE2__)
#define NPUZZLE_DETAIL_VECTORS 1
#include <emmintrin.h>
#endif

namespace npuzzle::detail {

// It defines the operations, and is the whole portable path where there is neither SSE2 nor NEON,
// or the compiler has no vector extensions.
struct OneLane {
  static constexpr int kCount = 1;
  using Vector = std::uint32_t;

  static Vector load(const void* from) {
    Vector value = 0;
    std::memcpy(&value, from, sizeof value);
    return value;
  }
  static void store(std::uint32_t* to, Vector value) { *to = value; }
  static void store(std::int16_t* to, Vector value) { std::memcpy(to, &value, sizeof value); }
  static Vector gather(const std::uint32_t* words, Vector index) { return words[index]; }
  // From a table of 8, 32 or 64 words, with the index taken modulo that.
  template <std::size_t Size>
  static Vector pick(const std::array<std::uint32_t, Size>& table, Vector index) {
    return table[index % Size];
  }
  static Vector if_bit(Vector test, unsigned bit, Vector set, Vector clear) {
    return clear ^ ((set ^ clear) & (0 - (test >> bit & 1)));
  }

  // A bit for each lane in which a < b. Both are below 2^31.
  static unsigned less(Vector a, Vector b) { return a < b ? 1 : 0; }
  // Stores the chosen lanes next to each other, and anything in the places after them.
  static void pack(std::uint32_t* to, unsigned /*chosen*/, Vector value) { *to = value; }
  static int count_lanes(unsigned chosen) { return static_cast<int>(chosen); }
  static std::uint32_t total(Vector lanes) { return lanes; }
  // Forces a sum to be worked out now. GCC would put off a chain of them, and spill every term.
  static Vector at_once(Vector sum) { return sum; }

  // These three take each lane as two signed numbers of 16 bits.
  template <class Operation>
  static Vector by_halves(Vector a, Vector b, Operation both) {
    return (both(low(a), low(b)) & 0xFFFFU) | both(low(a >> 16), low(b >> 16)) << 16;
  }
  // a * b / 32768, rounded. They are not both -32768.
  static Vector scaled(Vector a, Vector b) {
    return by_halves(a, b, [](int x, int y) { return (x * y + 16384) >> 15; });
  }
  static Vector pair_products(Vector a, Vector b) {
    return Vector(low(a) * low(b)) + Vector(low(a >> 16) * low(b >> 16));
  }

 private:
  static int low(Vector both) { return static_cast<std::int16_t>(both); }
};

// A bit for each lane that is in use when this many items are left.
template <class Lanes>
NPUZZLE_DETAIL_INLINE unsigned in_use(int left) {
  return (1U << std::min(left, Lanes::kCount)) - 1;
}

// Both fit in 16 bits with a sign, and `a` is not negative.
template <class Vector>
NPUZZLE_DETAIL_INLINE Vector small_product(const Vector& a, const Vector& b) {
  return a * b;
}

// With signs, because SSE2 compares in no other way.
inline std::uint32_t signed_min(std::uint32_t a, std::uint32_t b) {
  return std::min<std::int32_t>(a, b);
}
inline std::uint32_t signed_max(std::uint32_t a, std::uint32_t b) {
  return std::max<std::int32_t>(a, b);
}

#if defined(NPUZZLE_DETAIL_VECTORS)
// One register of unsigned numbers, in the vector extensions of GCC and Clang.
template <class Lane, std::size_t Bytes>
struct Wide {
  using Each __attribute__((vector_size(Bytes))) = Lane;
  using Signed __attribute__((vector_size(Bytes))) = std::make_signed_t<Lane>;
  using Raw __attribute__((vector_size(Bytes))) = long long;  // As the intrinsics see it.

  Raw raw;

  NPUZZLE_DETAIL_INLINE Wide() : raw() {}
  NPUZZLE_DETAIL_INLINE Wide(std::uint32_t each) : raw(Raw(Each{} + static_cast<Lane>(each))) {}
  NPUZZLE_DETAIL_INLINE Wide(const Each& all) : raw(Raw(all)) {}
  NPUZZLE_DETAIL_INLINE Wide(const Raw& all) : raw(all) {}
  // Not defaulted, so that it is passed the same way with and without the extension.
  NPUZZLE_DETAIL_INLINE Wide(const Wide& other) : raw(other.raw) {}  // NOLINT
  Wide& operator=(const Wide&) = default;

#define NPUZZLE_DETAIL_BY_LANE(op)                                              \
  NPUZZLE_DETAIL_INLINE friend Wide operator op(const Wide& a, const Wide& b) { \
    return Each(a.raw) op Each(b.raw);                                          \
  }
  NPUZZLE_DETAIL_BY_LANE(+)
  NPUZZLE_DETAIL_BY_LANE(-)
  NPUZZLE_DETAIL_BY_LANE(*)
  NPUZZLE_DETAIL_BY_LANE(&)
  NPUZZLE_DETAIL_BY_LANE(|)
  NPUZZLE_DETAIL_BY_LANE(^)
  NPUZZLE_DETAIL_BY_LANE(<<)
  NPUZZLE_DETAIL_BY_LANE(>>)

  // This too compares with signs.
  NPUZZLE_DETAIL_INLINE friend Wide ones_if_less(const Wide& a, const Wide& b) {
    return Raw(Signed(a.raw) < Signed(b.raw));
  }
  NPUZZLE_DETAIL_INLINE friend Wide signed_min(const Wide& a, const Wide& b) {
    return Raw(Signed(a.raw) < Signed(b.raw) ? Signed(a.raw) : Signed(b.raw));
  }
  NPUZZLE_DETAIL_INLINE friend Wide signed_max(const Wide& a, const Wide& b) {
    return Raw(Signed(a.raw) < Signed(b.raw) ? Signed(b.raw) : Signed(a.raw));
  }

  // Within each 128 bits, takes lanes from a and b by turns: their first half, or their second.
  template <int Half>
  NPUZZLE_DETAIL_INLINE static Wide zip(const Wide& a, const Wide& b) {
    return zip<Half>(a, b, std::make_index_sequence<Bytes / sizeof(Lane)>());
  }

 private:
  // The lanes of b are numbered after those of a.
  static constexpr Lane zip_source(std::size_t half, std::size_t lane) {
    constexpr std::size_t kRun = 16 / sizeof(Lane);
    return Lane(lane % 2 * Bytes / sizeof(Lane) + lane / kRun * kRun +
                (half * kRun + lane % kRun) / 2);
  }
  template <int Half, std::size_t... I>
  NPUZZLE_DETAIL_INLINE static Wide zip(const Wide& a, const Wide& b, std::index_sequence<I...>) {
#if defined(__clang__)
    return Each(__builtin_shufflevector(Each(a.raw), Each(b.raw), zip_source(Half, I)...));
#else
    return __builtin_shuffle(Each(a.raw), Each(b.raw), Each{zip_source(Half, I)...});
#endif
  }
};

// What is the same at every width.
template <int Count>
struct WideLanes {
  static constexpr int kCount = Count;
  using Vector = Wide<std::uint32_t, 4 * Count>;
  using Halves = Wide<std::uint16_t, 4 * Count>;
  using Words = typename Vector::Each;
  using Row = std::array<std::uint16_t, 8>;  // Of 128 bits.

  NPUZZLE_DETAIL_INLINE static Vector load(const void* from) {
    Words words;
    std::memcpy(&words, from, sizeof words);
    return words;
  }
  // Not by memcpy, after which the compiler would read every pointer again. Clang lowers the
  // alignment of a dependent type only in a typedef.
  template <class Number>
  NPUZZLE_DETAIL_INLINE static void store(Number* to, const Vector& value) {
    // NOLINTNEXTLINE(modernize-use-using)
    typedef Number Unaligned __attribute__((vector_size(4 * Count), aligned(sizeof(Number))));
    *reinterpret_cast<Unaligned*>(to) = Unaligned(value.raw);
  }
  static int count_lanes(unsigned chosen) { return std::popcount(chosen); }
  // Only AVX2 forces the sum: with AVX-512's 32 registers, that is slower.
  NPUZZLE_DETAIL_INLINE static Vector at_once(const Vector& sum) { return sum; }
  NPUZZLE_DETAIL_INLINE static std::uint32_t total(const Vector& lanes) {
    using Four = Wide<std::uint32_t, 16>::Each;
    Four sums = {};
    for (const Four& part : std::bit_cast<std::array<Four, Count / 4>>(lanes.raw)) sums += part;
    return sums[0] + sums[1] + sums[2] + sums[3];
  }
  template <class Operation>
  NPUZZLE_DETAIL_INLINE static Vector by_halves(const Vector& a, const Vector& b, Operation both) {
    return both(Halves(a.raw), Halves(b.raw)).raw;
  }
};

struct FourLanes : WideLanes<4> {
  static Vector gather(const std::uint32_t* words, const Vector& index) {
    const auto at = Words(index.raw);
    return Words{words[at[0]], words[at[1]], words[at[2]], words[at[3]]};
  }
  template <std::size_t Size>
  static Vector pick(const std::array<std::uint32_t, Size>& table, const Vector& index) {
    return gather(table.data(), index & (Size - 1));
  }
  static Vector if_bit(const Vector& test, unsigned bit, const Vector& set, const Vector& clear) {
    return clear ^ ((set ^ clear) & (0U - (test >> bit & 1U)));
  }

  static unsigned less(const Vector& a, const Vector& b) {
    const Vector bits = ones_if_less(a, b) & Vector(Words{1, 2, 4, 8});
    const auto pair = static_cast<std::uint64_t>(bits.raw[0] | bits.raw[1]);
    return static_cast<unsigned>(pair | pair >> 32);
  }
  // SSE2 has no shuffle by a register. So each pair of lanes closes its own gap, with a shift, and
  // the second pair is stored where the first one ends.
  static void pack(std::uint32_t* to, unsigned chosen, const Vector& value) {
    const Vector firsts = Words{1, 0, 4, 0};  // The bit in `chosen` of each pair's first lane.
    const Vector is_gap = ones_if_less(chosen & firsts, firsts);
    const Vector next = (Wide<std::uint64_t, 16>(value.raw) >> 32U).raw;
    const Vector closed = value ^ ((value ^ next) & is_gap);
    store(to, closed);
    using Pair __attribute__((vector_size(8), aligned(4))) = std::uint32_t;
    *reinterpret_cast<Pair*>(to + count_lanes(chosen & 3)) = Pair(closed.raw[1]);
  }
  // Without an instruction for it, std::popcount is a call. This constant holds its 16 answers.
  static int count_lanes(unsigned chosen) { return 0x4332322132212110 >> 4 * chosen & 15; }

  // There is a number for each lane. Each 128 bits get the row that their first one names.
  static Halves load_rows(const Row* rows, const std::uint32_t* numbers) {
    return load(&rows[numbers[0]]).raw;
  }
#if defined(__AARCH64EL__)
  template <unsigned Pairs>
  static Halves shuffle_bytes(const Vector& bytes, const Halves& places) {
    return Halves::Raw(vqtbl1q_u8(uint8x16_t(bytes.raw), uint8x16_t(places.raw)));
  }
  NPUZZLE_DETAIL_INLINE static Vector scaled(const Vector& a, const Vector& b) {
    return Vector::Raw(vqrdmulhq_s16(int16x8_t(a.raw), int16x8_t(b.raw)));
  }
  static Vector pair_products(const Vector& a, const Vector& b) {
    const auto x = int16x8_t(a.raw);
    const auto y = int16x8_t(b.raw);
    return Vector::Raw(
        vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y)));
  }
#else
  // Within each 128 bits, the bytes at the given places. Only the first few pairs of places
  // matter, and each names two bytes in a row, which SSE2 can fetch with one load.
  template <unsigned Pairs>
  static Halves shuffle_bytes(const Vector& bytes, const Halves& places) {
    const auto from = std::bit_cast<std::array<char, 16>>(bytes.raw);
    const auto at = std::bit_cast<std::array<std::uint8_t, 16>>(places.raw);
    Halves::Each picked = {};
    NPUZZLE_DETAIL_UNROLL
    for (unsigned i = 0; i < Pairs; ++i) {
      std::uint16_t pair = 0;
      std::memcpy(&pair, &from[at[2 * i]], sizeof pair);
      picked[i] = pair;
    }
    return picked;
  }
  NPUZZLE_DETAIL_INLINE static Vector scaled(const Vector& a, const Vector& b) {
    // The product's bits from 15 up, and bit 14 to round them.
    const Halves high = _mm_mulhi_epi16(a.raw, b.raw);
    const Halves low = Halves(a.raw) * b.raw;
    return (high + high + (((low >> 14U) + 1U) >> 1U)).raw;
  }
  static Vector pair_products(const Vector& a, const Vector& b) {
    return _mm_madd_epi16(a.raw, b.raw);
  }
#endif
};

using PortableLanes = FourLanes;
#else
using PortableLanes = OneLane;
#endif

}  // namespace npuzzle::detail
