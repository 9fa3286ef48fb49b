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

}  // namespace ccrs_adapter
