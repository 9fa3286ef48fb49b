// The offset of a field in its object, for classes that `offsetof` does not take.
#pragma once

#include "ccrs_adapter.h"

namespace ccrs_adapter {

// Counts from the object's Ref, whose address is also that of its Action, its Node or its Director.
template <class Owner, class Field>
uint32_t offsetOf(Field Owner::*field) {
    alignas(Owner) static char room[sizeof(Owner)];
    const Owner* object = reinterpret_cast<const Owner*>(&room[0]);
    const cocos2d::Ref* base = object;
    return static_cast<uint32_t>(reinterpret_cast<const char*>(&(object->*field)) - reinterpret_cast<const char*>(base));
}

}  // namespace ccrs_adapter

#define CCRS_OFFSET(Class, name) ccrs_adapter::offsetOf(CCRS_MEMBER(Class, name))
