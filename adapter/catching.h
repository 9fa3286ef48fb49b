// The `try` inside which a game's Rust code runs.
#pragma once

#include <exception>
#include <memory>

#include "extras_support.h"

namespace ccrs_adapter {

inline void addCatching(GameCalls& calls) {
    calls.attempt = [](Attempt function, void* code, const bool* isPanic) -> void* {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            return function(code), nullptr;
        } catch (...) {
            if (*isPanic) throw;
            return new std::exception_ptr(std::current_exception());
        }
#else
        return static_cast<void>(isPanic), function(code), nullptr;
#endif
    };
    calls.rethrow = [](void* thrown) {
        std::rethrow_exception(*std::unique_ptr<std::exception_ptr>(static_cast<std::exception_ptr*>(thrown)));
    };
}

}  // namespace ccrs_adapter
