// The two forms of a Sequence's or a Spawn's list, which Rust reads one action at a time.
#pragma once

#include <cstdarg>

#include "arguments.h"

namespace ccrs_adapter {

// The class is known only inside CCActionInterval.cpp.
#if CCRS_MOVES_Sequence || CCRS_MOVES_Spawn
cocos2d::Action* createPadding() { return cocos2d::ExtraAction::create(); }
#else
cocos2d::Action* createPadding() { return nullptr; }
#endif

struct ArgumentList {
    ArgumentList(cocos2d::FiniteTimeAction* first, va_list others) : upcoming(first) { va_copy(rest, others); }
    ~ArgumentList() { va_end(rest); }

    static cocos2d::Action* next(void* opaque) {
        ArgumentList& list = *static_cast<ArgumentList*>(opaque);
        cocos2d::Action* action = list.upcoming;
        if (action) list.upcoming = va_arg(list.rest, cocos2d::FiniteTimeAction*);
        return action;
    }

    cocos2d::FiniteTimeAction* upcoming;
    va_list rest;
};

#if !CCRS_IS_2X
struct VectorList {
    static cocos2d::Action* next(void* opaque) {
        VectorList& list = *static_cast<VectorList*>(opaque);
        return list.index < list.actions.size() ? list.actions.at(list.index++) : nullptr;
    }

    const cocos2d::Vector<cocos2d::FiniteTimeAction*>& actions;
    ssize_t index;
};
#endif

}  // namespace ccrs_adapter
