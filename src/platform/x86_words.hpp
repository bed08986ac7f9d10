// The arithmetic of words.hpp in AVX2 and in AVX-512.
#pragma once

#include "platform/words.hpp"
#include "platform/x86_lanes.hpp"

#if defined(NPUZZLE_DETAIL_X86)
namespace npuzzle::detail {

using Avx2Words = WordsIn<EightLanes>;
using Avx512Words = WordsIn<SixteenLanes>;

}  // namespace npuzzle::detail
#endif
