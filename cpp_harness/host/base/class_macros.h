// The inline members that the generated classes keep.
#pragma once

// A base class has no copy to give.
#define STANDIN_NO_COPIES(Class)                      \
    Class* clone() const override { return nullptr; } \
    Class* reverse() const override { return nullptr; }

#define STANDIN_PROPERTY(Type, field, Name)  \
    Type get##Name() const { return field; } \
    void set##Name(Type value) { field = value; }

#define STANDIN_RETAINED(Class, field, Name)   \
    Class* get##Name() const { return field; } \
    void set##Name(Class* object) { standin::assign(field, object); }

#define STANDIN_TRANSITION(Class) \
    static Class* create(float duration, Scene* scene) { return standin::createTimed<Class>(duration, scene); }
#define STANDIN_TRANSITION_WITH(Class, Type)                        \
    static Class* create(float duration, Scene* scene, Type more) { \
        return standin::createTimed<Class>(duration, scene, more);  \
    }

namespace cocos2d {
namespace standin {

// A class that befriends this gets no warning for a private field that only Rust uses.
struct Unused;

}  // namespace standin
}  // namespace cocos2d
