// Macros that define an action class's functions as calls into Rust.
#pragma once

#include <initializer_list>
#include <new>

#include "2d/CCAction.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

inline Class classOf(Kind kind, Curve curve = Curve::Linear) { return {kind, curve}; }

// The arguments of an init function, gathered for Rust.
class Init {
public:
    explicit Init(Class of, float duration = 0) : _arguments{of, duration, {}, 0, {}, nullptr} {}

    template <class... Numbers>
    Init& with(Numbers... numbers) {
        float* next = _arguments.numbers;
        for (float number : {static_cast<float>(numbers)...}) *next++ = number;
        return *this;
    }
    Init& counting(int count) { return _arguments.count = count, *this; }
    Init& on(cocos2d::Node* node) { return _arguments.node = node, *this; }
    Init& around(cocos2d::Action* first, cocos2d::Action* second = nullptr) {
        return _arguments.parts[0] = first, _arguments.parts[1] = second, *this;
    }
    bool into(cocos2d::Action* action) const { return ccrs_engine_init(in(action), &_arguments); }

private:
    Arguments _arguments;
};

// The end of a `create` function.
template <class T>
T* pooledIf(bool isInitialised, T* action) {
    if (isInitialised) return action->autorelease(), action;
    if (action) action->release();
    return nullptr;
}

}  // namespace ccrs_adapter

#define CCRS_CLASS(kind) ccrs_adapter::classOf(ccrs_adapter::Kind::kind)
#define CCRS_INIT(kind, duration) ccrs_adapter::Init(CCRS_CLASS(kind), duration)
#define CCRS_THIS ccrs_adapter::in(this)

// An `initWithDuration` with these further parameters, which `numbers` passes on.
#define CCRS_INIT_WITH(Class, numbers, ...) \
    bool Class::initWithDuration(float duration, __VA_ARGS__) { return CCRS_INIT(Class, duration).numbers.into(this); }

#define CCRS_START_AS(Class, of) \
    void Class::startWithTarget(Node* target) { ccrs_adapter::ccrs_engine_start(CCRS_THIS, of, target); }
#define CCRS_STOP_AS(Class, of) \
    void Class::stop() { ccrs_adapter::ccrs_engine_stop(CCRS_THIS, of); }
#define CCRS_STEP_AS(Class, of) \
    void Class::step(float dt) { ccrs_adapter::ccrs_engine_step(CCRS_THIS, of, dt); }
#define CCRS_UPDATE_AS(Class, of) \
    void Class::update(float t) { ccrs_adapter::ccrs_engine_update(CCRS_THIS, of, t); }
#define CCRS_IS_DONE_AS(Class, of) \
    bool Class::isDone() const { return ccrs_adapter::ccrs_engine_is_done(CCRS_THIS, of); }
#define CCRS_CLONE_AS(Class, of) \
    Class* Class::clone() const { return static_cast<Class*>(ccrs_adapter::ccrs_engine_clone(CCRS_THIS, of)); }
// The engine's own `reverse` returns objects of other classes under this type too.
#define CCRS_REVERSE_AS(Class, of, Result) \
    Result* Class::reverse() const { return reinterpret_cast<Result*>(ccrs_adapter::ccrs_engine_reverse(CCRS_THIS, of)); }
#define CCRS_DESTROY_AS(Class, of) \
    Class::~Class() { ccrs_adapter::ccrs_engine_destroy(CCRS_THIS, of); }

#define CCRS_START(Class) CCRS_START_AS(Class, CCRS_CLASS(Class))
#define CCRS_STOP(Class) CCRS_STOP_AS(Class, CCRS_CLASS(Class))
#define CCRS_STEP(Class) CCRS_STEP_AS(Class, CCRS_CLASS(Class))
#define CCRS_UPDATE(Class) CCRS_UPDATE_AS(Class, CCRS_CLASS(Class))
#define CCRS_IS_DONE(Class) CCRS_IS_DONE_AS(Class, CCRS_CLASS(Class))
#define CCRS_CLONE(Class) CCRS_CLONE_AS(Class, CCRS_CLASS(Class))
#define CCRS_REVERSE(Class, Result) CCRS_REVERSE_AS(Class, CCRS_CLASS(Class), Result)
#define CCRS_DESTROY(Class) CCRS_DESTROY_AS(Class, CCRS_CLASS(Class))

// The sets of functions that most classes have.
#define CCRS_COPIES(Class) CCRS_CLONE(Class) CCRS_REVERSE(Class, Class)
#define CCRS_LEAF(Class) CCRS_START(Class) CCRS_UPDATE(Class) CCRS_COPIES(Class)
#define CCRS_VARIANT(Class) CCRS_START(Class) CCRS_COPIES(Class)
#define CCRS_CONTAINER(Class) CCRS_LEAF(Class) CCRS_STOP(Class) CCRS_DESTROY(Class)
