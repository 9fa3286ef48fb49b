// What the files behind cocos_rs_extras.h share.
#pragma once

#include <string>

#include "ccrs_adapter.h"
#include "ccrs_extras_entries.h"
#include "cocos_rs_extras.h"

namespace ccrs_adapter {

// Makes Rust ready for the extras. False, with a report, if a unit that they rest on has stayed in C++.
bool extrasWork();
// Gives `holds`, and reports the complaint the first time that it does not.
bool requireThat(bool holds, const char* complaint);
#if !CCRS_IS_2X
ccrs::ScriptLocator& scriptLocator();
#endif

// The second base of each action whose behaviour is a user's, or one that the engine lacks.
struct HoldsCustom {
    explicit HoldsCustom(CustomState* owned) : state(owned) {}
    virtual ~HoldsCustom() {}
    CustomState* const state;
};

// The function may change its number, and gives false if it has failed.
inline Closure closureOf(std::function<bool(float&)> function) {
    using Function = std::function<bool(float&)>;
    return {new Function(std::move(function)),
            [](void* object, float* value) { return (*static_cast<Function*>(object))(*value); },
            [](void* object) { delete static_cast<Function*>(object); }};
}

inline Chars charsOf(const std::string& text) { return {text.data(), text.size()}; }
inline std::string textOf(Chars chars) { return std::string(chars.first, chars.length); }

inline void append(void* sink, const char* text, size_t length) {
    static_cast<std::string*>(sink)->append(text, length);
}

}  // namespace ccrs_adapter

#define CCRS_REQUIRE_MOVED(unit)                                                            \
    ccrs_adapter::requireThat(CCRS_MOVES_##unit, "cocos_rs_extras.h: the call needs " #unit \
                                                 ", which has stayed in "                   \
                                                 "C++")
