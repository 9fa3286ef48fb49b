// What every part of the adapter shares.
#pragma once

#include <string>

#include "base/CCRef.h"
#include "base/ccTypes.h"
#include "ccrs_config.h"
#include "ccrs_engine.h"

#if defined(_MSC_VER) && _MSC_VER < 1910
#error "cocos-rs needs Visual Studio 2017 or later: choose the platform toolset v141 or a newer one"
#endif

// A pointer to a protected member. C++ lets a derived class name one, whatever object it is then used on.
#define CCRS_MEMBER(Class, name)         \
    [] {                                 \
        struct Opened : cocos2d::Class { \
            using cocos2d::Class::name;  \
        };                               \
        return &Opened::name;            \
    }()

#define CCRS_CURVED(kind, curve) (ccrs_adapter::Class{ccrs_adapter::Kind::kind, ccrs_adapter::Curve::curve})
#define CCRS_CLASS(kind) CCRS_CURVED(kind, Linear)

#if CCRS_MOVES_Scheduler
namespace cocos2d {
class Scheduler;
}
#endif

namespace ccrs_adapter {

// How the engine's functions take a key or a name.
#if CCRS_SCHEDULER_HAS_NEW_NAMES || CCRS_CHILDREN_ARE_INDEXED
using Text = std::string_view;
#else
using Text = const std::string&;
#endif

extern bool isInstalled;
// The node of the ActionFloat whose function is about to be called, which the engine does not tell that function.
extern cocos2d::Node* floatTarget;
void install();

void writeLog(const char* line);
bool isDirectorsThread();
void checkThread();
void moveToThisThread();
void updateNode(void* node, float dt);
// For a manager of no subclass.
void updateManager(void* manager, float dt);
// Adds the inspector to the Console, and so also links it for a debugger.
void offerInspector(cocos2d::Director* director);

// The parts of `install`.
void placeFields();
Class classify(cocos2d::Action* action);
NodeCalls nodeCalls();
ActionCalls actionCalls();
SceneCalls sceneCalls();
cocos2d::Action* create(const Arguments* arguments);
cocos2d::Action* createSpline(const Arguments* arguments, const Pair* points, size_t count);
// These need what their engine file keeps to itself.
cocos2d::Action* createPadding();
cocos2d::Node* addCurtain(cocos2d::Node* fade);
void removeCurtain(cocos2d::Node* fade);

// A game's static constructors may run before the adapter's.
inline void makeReadyFor(const void*) {
    if (!isInstalled) install();
}
// The constructor of a manager or a Scheduler has done it, and each node has a manager.
#if CCRS_MOVES_ActionManager
inline void makeReadyFor(const ManagerState*) {}
inline void makeReadyFor(const cocos2d::Node*) {}
#endif
#if CCRS_MOVES_Scheduler
inline void makeReadyFor(const cocos2d::Scheduler*) {}
#endif

// Passes an object to Rust, which is made ready first.
template <class T>
inline T* in(const T* object) {
    makeReadyFor(object);
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    checkThread();
#endif
    return const_cast<T*>(object);
}

#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0 && !CCRS_IS_2X
inline cocos2d::Director* in(cocos2d::Director* director) {
    return offerInspector(in<cocos2d::Director>(director)), director;
}
#endif

// The thread that plays a frame is the Director's from then on. Android gives a recreated Activity a new one.
inline void frameBegins() {
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    moveToThisThread();
    checkLuaIsConnected();
#endif
}

// Keeps an object alive while game code runs, unless it is being destroyed already.
class Hold {
public:
    explicit Hold(const cocos2d::Ref* object) : _object(const_cast<cocos2d::Ref*>(object)) {
        if (_object && _object->*CCRS_MEMBER(Ref, _referenceCount) == 0) _object = nullptr;
        if (_object) ++(_object->*CCRS_MEMBER(Ref, _referenceCount));
    }
    // axmol's Director is not counted.
    explicit Hold(const void*) : _object(nullptr) {}
    ~Hold() {
        if (!_object) return;
        auto& count = _object->*CCRS_MEMBER(Ref, _referenceCount);
        count == 1 ? _object->release() : static_cast<void>(--count);
    }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

private:
    cocos2d::Ref* _object;
};

template <class Object, class Call>
inline void holding(const Object* object, const Call& call) {
    catchingLuaErrors([&] {
        const Hold hold(object);
        call();
    });
}

inline Pair toPair(const cocos2d::Vec2& v) { return {v.x, v.y}; }
inline Triple toTriple(const cocos2d::Vec3& v) { return {v.x, v.y, v.z}; }
inline cocos2d::Vec2 vec2(Pair v) { return cocos2d::Vec2(v.x, v.y); }
inline cocos2d::Vec3 vec3(Triple v) { return cocos2d::Vec3(v.x, v.y, v.z); }

}  // namespace ccrs_adapter
