// What C++ leaves to the compiler, and the engine's results hang on.
#pragma once

#include "ccrs_adapter.h"

namespace ccrs_adapter {

inline bool evaluatesLastArgumentFirst() {
    int evaluated = 0;
    const auto next = [&evaluated] { return evaluated++; };
    bool (*volatile isReversed)(int, int) = [](int first, int second) { return second < first; };
    return isReversed(next(), next());
}

inline bool castsNegativesToZero() {
    const volatile float negative = -2;
    const volatile uint8_t byte = static_cast<uint8_t>(negative);
    return byte == 0;
}

// The square of 1 + 2^-12 has a last bit that rounding drops, and that a fused subtraction keeps. Each operand is read
// afresh from a volatile, so that no product is folded or shared. A compiler that also fuses across statements, as g++
// does, chooses its places as it optimises, and cannot be matched.
inline bool fusesWithinExpressions() {
    const volatile float root = 1 + 1.0f / 4096, roundedSquare = 1 + 1.0f / 2048;
    const volatile float within = root * root - roundedSquare;
    const float square = root * root;
    const volatile float across = square - roundedSquare;
    return within != 0 && across == 0;
}

}  // namespace ccrs_adapter
