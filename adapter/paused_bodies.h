// Holds the physics bodies of paused trees. The Director steps the world by itself, past every Scheduler.
#pragma once

#include <vector>

#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCRefPtr.h"
#include "extras_support.h"
#if CC_USE_PHYSICS
#include "physics/CCPhysicsBody.h"
#include "physics/CCPhysicsWorld.h"
#endif

namespace ccrs_adapter {

#if CC_USE_PHYSICS

// A body has no speed and no weight during the step alone. So it stays an obstacle, keeps its joints, and shows the
// game the speed that it will go on with.
class PausedBodies {
public:
    static void watch() {
        using namespace cocos2d;
        static PausedBodies& own = *new PausedBodies();
        // A paused Director sends no event for the update, and an older one none before it draws.
        const char* const events[] = {"director_after_update", "director_before_draw", "director_after_visit"};
        for (int at = 0; at < 3; ++at) {
            // The game may have removed all listeners.
            if (own._listeners[at] && own._listeners[at]->getReferenceCount() > 1) continue;
            const auto hear = [at](EventCustom*) { at < 2 ? own.hold() : own.letGo(); };
            own._listeners[at] =
                Director::getInstance()->getEventDispatcher()->addCustomEventListener(events[at], hear);
        }
    }

private:
    struct Held {
        cocos2d::RefPtr<cocos2d::PhysicsBody> body;
        cocos2d::Vec2 velocity;
        float spin;
        bool falls;
    };

    static void setMotion(cocos2d::PhysicsBody* body, const cocos2d::Vec2& velocity, float spin, bool falls) {
        // A static body refuses the first two.
        if (body->getVelocity() != velocity) body->setVelocity(velocity);
        if (body->getAngularVelocity() != spin) body->setAngularVelocity(spin);
        if (body->isGravityEnabled() != falls) body->setGravityEnable(falls);
    }

    void hold() {
        letGo();
        cocos2d::Scene* scene = cocos2d::Director::getInstance()->getRunningScene();
        if (!scene || !scene->getPhysicsWorld()) return;
        for (cocos2d::PhysicsBody* body : scene->getPhysicsWorld()->getAllBodies()) {
            if (!ccrs_extras_is_tree_paused(body->getNode())) continue;
            _held.push_back({body, body->getVelocity(), body->getAngularVelocity(), body->isGravityEnabled()});
            setMotion(body, cocos2d::Vec2::ZERO, 0, false);
        }
    }

    void letGo() {
        for (const Held& held : _held) setMotion(held.body, held.velocity, held.spin, held.falls);
        _held.clear();
    }

    cocos2d::RefPtr<cocos2d::EventListenerCustom> _listeners[3];
    std::vector<Held> _held;
};

inline void watchPausedBodies() { PausedBodies::watch(); }

#else

inline void watchPausedBodies() {}

#endif

}  // namespace ccrs_adapter
