// Nodes, scenes, actions and a manager that hand control back to the program wherever a game's could.
//
// These nodes have no parent: the world owns them, and removing one does what its parent would.
#pragma once

#include "world.h"

namespace fuzz {

#define FUZZ_SETTER(name, Type)      \
    void name(Type value) override { \
        Base::name(value);           \
        reenter();                   \
    }

template <class Base>
class Hooked : public Base {
public:
    using Base::setPosition;
    using Base::setScale;
    void setPosition(float x, float y) override {
        Base::setPosition(x, y);
        reenter();
    }
    Vec3 getPosition3D() const override {
        const Vec3 position = Base::getPosition3D();
        reenter();
        return position;
    }
    float getScaleX() const override {
        const float scale = Base::getScaleX();
        reenter();
        return scale;
    }
    FUZZ_SETTER(setRotation, float)
    FUZZ_SETTER(setRotationSkewX, float)
    FUZZ_SETTER(setRotation3D, const Vec3&)
    FUZZ_SETTER(setScale, float)
    FUZZ_SETTER(setScaleX, float)
    FUZZ_SETTER(setScaleY, float)
    FUZZ_SETTER(setSkewX, float)
    FUZZ_SETTER(setVisible, bool)
    FUZZ_SETTER(setOpacity, uint8_t)
    FUZZ_SETTER(setColor, const Color3B&)
    FUZZ_SETTER(setContentSize, const Size&)
    FUZZ_SETTER(setAnchorPoint, const Vec2&)
};

template <class Base>
class Actor : public Hooked<Base> {
public:
    explicit Actor(int slot) : _slot(slot) {}
    ~Actor() override {
        if (world().nodes[_slot] == this) world().nodes[_slot] = nullptr;
        const Counting noexceptScope(world().destructors);
        if (below(16) == 15) this->runAction(world().actions[below(kActions)].action);
    }
    void removeFromParentAndCleanup(bool cleanup) override {
        if (this->getReferenceCount() == 0) return;  // A node that is being destroyed has no parent.
        const RefPtr<Node> self = this;
        this->onExit();
        if (cleanup) this->cleanup();
        if (world().owned[_slot] == this) world().owned[_slot] = nullptr;
    }

private:
    int _slot;
    Mortal _mortal;
};

const char* const kTweenKey = "a key too long to be stored inline";

class Picture : public Actor<Sprite>, public ActionTweenDelegate {
public:
    using Actor::Actor;
    using Base = Sprite;
    FUZZ_SETTER(setSpriteFrame, SpriteFrame*)
    FUZZ_SETTER(setBlendFunc, const BlendFunc&)
    void updateTweenAction(float, const std::string& key) override {
        reenter();
        require(key == kTweenKey, "a tween's key outlives the call");
    }
};

class Screen : public Hooked<Scene> {
public:
    explicit Screen(int slot) : _slot(slot) {}
    ~Screen() override {
        if (world().scenes[_slot] == this) world().scenes[_slot] = nullptr;
        check(!_entered, "a scene is exited before it is destroyed");
    }
    void onEnter() override {
        check(!_entered, "a scene is not entered twice");
        _entered = true;
        around([this] { Scene::onEnter(); });
    }
    void onExit() override {
        check(_entered, "only an entered scene is exited");
        _entered = false;
        around([this] { Scene::onExit(); });
    }
    void cleanup() override {
        check(!_entered, "an entered scene is not cleaned up");
        around([this] { Scene::cleanup(); });
    }
    void onEnterTransitionDidFinish() override {
        around([this] { Scene::onEnterTransitionDidFinish(); });
    }
    void onExitTransitionDidStart() override {
        around([this] { Scene::onExitTransitionDidStart(); });
    }

private:
    static void check(bool holds, const char* rule) {
        require(holds || !world().checksLifecycle || world().hasThrown, rule);
    }
    static void around(const std::function<void()>& base) {
        reenter();
        base();
        reenter();
    }

    int _slot;
    bool _entered = false;
    Mortal _mortal;
};

// A game's subclass of a built-in action. It touches nothing of its own after handing over control.
template <class Base>
class Subclass : public Base {
public:
    void startWithTarget(Node* target) override {
        Base::startWithTarget(target);
        reenter();
    }
    void update(float time) override {
        Base::update(time);
        reenter();
    }
    void stop() override {
        Base::stop();
        reenter();
    }
    bool isDone() const override {
        const bool done = Base::isDone();
        reenter();
        return done;
    }

private:
    Mortal _mortal;
};

class Custom : public Subclass<ActionInterval> {
public:
    explicit Custom(float seconds) { initWithDuration(seconds); }
    Custom* clone() const override {
        const float seconds = _duration;
        reenter();
        return flag() ? nullptr : pooled(new Custom(seconds));
    }
    Custom* reverse() const override { return clone(); }
};

// A node's destructor calls its manager, so these never throw.
class Overseer : public ActionManager {
public:
    void removeAction(Action* action) override {
        ActionManager::removeAction(action);
        reenterWithoutThrowing();
    }
    void removeAllActionsFromTarget(Node* target) override {
        ActionManager::removeAllActionsFromTarget(target);
        reenterWithoutThrowing();
    }
};

}  // namespace fuzz
