// Where a field lies in its object.
#pragma once

#include <cstddef>

#include "ccrs_adapter.h"

namespace ccrs_adapter {

// An object's Ref has the address of its Action, its Node or its Director. axmol's Director has no Ref.
inline const void* originOf(const cocos2d::Ref* object) { return object; }
inline const void* originOf(const void* object) { return object; }

template <class Owner, class Field>
uint32_t offsetOf(Field Owner::* field) {
    alignas(Owner) static char room[sizeof(Owner)];
    const Owner* object = reinterpret_cast<const Owner*>(&room[0]);
    const void* base = originOf(object);
    return static_cast<uint32_t>(reinterpret_cast<const char*>(&(object->*field)) - static_cast<const char*>(base));
}

}  // namespace ccrs_adapter

#define CCRS_OFFSET(Class, name) ccrs_adapter::offsetOf(CCRS_MEMBER(Class, name))
#define CCRS_TYPED(Class, Type, name) ccrs_adapter::offsetOf<cocos2d::Class, Type>(CCRS_MEMBER(Class, name))

// The rest is for the generated tables, in which `<Class>Fields` derives from each class to name its fields.

#define CCRS_64_OR_32(wide, narrow) (sizeof(void*) == 8 ? wide : narrow)

// `offsetof` in a class with virtual functions is a compiler's extension, which all of them have.
#if defined(__GNUC__) || defined(__clang__)
#define CCRS_BEGIN_OFFSETS _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Winvalid-offsetof\"")
#define CCRS_END_OFFSETS _Pragma("GCC diagnostic pop")
#define CCRS_AT(Class, name) __builtin_offsetof(Class##Fields, name)
#else
#define CCRS_BEGIN_OFFSETS
#define CCRS_END_OFFSETS
#define CCRS_AT(Class, name) offsetof(Class##Fields, name)
#endif

#define CCRS_MISPLACED(Class, name) \
    "cocos-rs: " #Class "::" #name " has another place or size than Rust expects. Undo the change, or keep the unit"

// That a field lies `offset` bytes after the first of its run.
#define CCRS_EXPECT(Class, name, first, offset, size, alignment)                                    \
    static_assert(CCRS_AT(Class, name) - CCRS_AT(Class, first) == offset && sizeof(name) == size && \
                      CCRS_AT(Class, name) % alignment == 0,                                        \
                  CCRS_MISPLACED(Class, name))
#define CCRS_PLACE(run, Class, first) ccrs_engine_place(FieldRun::run, offsetOf(&Class##Fields::first))

// An explicit instantiation may name a private member.
#define CCRS_PRIVATE(Class, name, size)                                                                             \
    uint32_t offsetIn##Class##name();                                                                               \
    template <class Member, Member member>                                                                          \
    struct Class##name##Private {                                                                                   \
        static_assert(sizeof(static_cast<cocos2d::Class*>(nullptr)->*member) == size, CCRS_MISPLACED(Class, name)); \
        friend uint32_t offsetIn##Class##name() { return offsetOf(member); }                                        \
    };                                                                                                              \
    template struct Class##name##Private<decltype(&cocos2d::Class::name), &cocos2d::Class::name>;
#define CCRS_PLACE_PRIVATE(run, Class, name) ccrs_engine_place(FieldRun::run, offsetIn##Class##name())
