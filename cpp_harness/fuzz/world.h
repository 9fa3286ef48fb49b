// The state of one fuzzed program: its bytes, and the objects that they name.
#pragma once

#include "cocos2d.h"

namespace fuzz {

USING_NS_CC;

// What game code throws.
struct Thrown {};

const int kNodes = 4, kActions = 4, kScenes = 4, kBranches = 8;

// An action, with a bound on the work in one update of it. Sharing and repeating multiply work, which is the
// program's own doing and no finding.
struct Weighed {
    RefPtr<Action> action;
    unsigned weight;
};

struct World {
    const uint8_t* next = nullptr;
    const uint8_t* end = nullptr;

    Node* nodes[kNodes] = {};  // Null once destroyed.
    RefPtr<Node> owned[kNodes];
    Scene* scenes[kScenes] = {};     // Null once destroyed.
    Node* branches[kBranches] = {};  // Null once destroyed.
    RefPtr<Node> root;
    Weighed actions[kActions] = {};
    RefPtr<EventListener> listeners[4];
    RefPtr<EventDispatcher> dispatcher;  // Besides the Director's.
    Vector<Node*> crowd;
    Vector<ActionManager*> managers;
    std::vector<std::function<void()>> cycleBreakers;

    std::function<void()> atCallOut;  // Decides in place of the bytes, if it is set.

    int quietCalls = 0, mostQuietCalls = 1;  // How many calls out do nothing, before one that does.
    int depth = 0;                           // Of calls from the library back into the program.
    int destructors = 0;                     // In progress, through which nothing may be thrown.
    int isSending = 0;                       // Events that the program has sent itself.
    int alive = 0;
    bool hasThrown = false;
    bool checksLifecycle = false, checksTree = false;
};

inline World& world() {
    static World instance;
    return instance;
}

inline Director* director() { return Director::getInstance(); }

// A program that has run out of bytes reads zeros, which do nothing.
inline int below(int count) { return world().next < world().end ? *world().next++ % count : 0; }
inline bool flag() { return below(2) != 0; }

template <class T, size_t count>
T& oneOf(T (&choices)[count]) {
    return choices[below(static_cast<int>(count))];
}

inline float number() {
    static const float all[] = {0.1f,   0.05f, 0,     1.0f / 60, 0.25f,   0.5f,  1,     2,        0.03f,
                                0.3f,   -0.0f, -0.1f, -1,        1e-7f,   1e-3f, 300,   1e30f,    -1e30f,
                                1e-42f, NAN,   0.2f,  0.15f,     FLT_MAX, 0.99f, 1.01f, INFINITY, -INFINITY};
    return oneOf(all);
}

inline Vec2 point() {
    const float x = number();
    return Vec2(x, number());
}

inline void require(bool holds, const char* rule) {
    if (holds) return;
    fprintf(stderr, "broken rule: %s\n", rule);
    abort();
}

struct Counting {
    int& count;
    explicit Counting(int& counter) : count(counter) { ++count; }
    ~Counting() { --count; }
};

inline void throwIfAllowed() {
    if (world().destructors > 0) return;
    world().hasThrown = true;
    throw Thrown();
}

void performCall();

// Game code that the library has called: it may make any calls, or throw.
inline void reenter() {
    if (world().atCallOut) return world().atCallOut();
    if (world().quietCalls-- > 0 || world().depth >= 4) return;
    world().quietCalls = below(world().mostQuietCalls);
    const int choice = below(8);
    const Counting deeper(world().depth);
    if (choice == 6) throwIfAllowed();
    for (int calls = choice == 7 ? 3 : 1; calls > 0; --calls) performCall();
}

inline void reenterWithoutThrowing() {
    const Counting noexceptScope(world().destructors);
    reenter();
}

// A member of every object that must be gone when the program ends.
struct Mortal {
    Counting alive{world().alive};
    ~Mortal() { reenterWithoutThrowing(); }
};

// A function of any arguments that hands over control when it is called, and when its last copy is destroyed.
struct Callback {
    void (*body)();
    std::shared_ptr<Mortal> capture;
    template <class... Arguments>
    void operator()(Arguments...) const {
        body();
    }
};

inline Callback callback(void (*body)() = reenter) { return {body, std::make_shared<Mortal>()}; }

using standin::pooled;

}  // namespace fuzz
