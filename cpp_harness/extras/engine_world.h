// The engine's nodes, running the engine's actions or adopted descriptions.
#pragma once

#include "2d/CCSpriteFrameCache.h"
#include "worlds.h"

namespace worlds {

template <class Base>
class Traced : public trace::Probe<Base> {
public:
    explicit Traced(Actor& actor) : _actor(actor) {
        this->init();
        this->autorelease();
        this->label = actor.label;
        if (actor.snapsToPixels) this->snapToPixels();
    }
    ~Traced() override { _actor.died(); }
    void onEnter() override { _actor.note("onEnter"), Base::onEnter(), _actor.entered(); }
    void onEnterTransitionDidFinish() override {
        _actor.note("onEnterTransitionDidFinish"), Base::onEnterTransitionDidFinish();
    }
    void onExitTransitionDidStart() override {
        _actor.note("onExitTransitionDidStart"), Base::onExitTransitionDidStart();
    }
    void onExit() override { _actor.note("onExit"), Base::onExit(); }
    void cleanup() override { _actor.note("cleanup"), Base::cleanup(); }

private:
    Actor& _actor;
};

// Each is as wide as its number.
inline const Vector<SpriteFrame*>& pictures() {
    static Vector<SpriteFrame*>* all = new Vector<SpriteFrame*>();
    while (all->size() <= kFirstFrame)
        all->pushBack(SpriteFrame::createWithTexture(nullptr, Rect(0, 0, float(all->size()), 1)));
    return *all;
}

class TracedSprite : public Traced<Sprite>, public ActionTweenDelegate {
public:
    explicit TracedSprite(Actor& actor) : Traced(actor) {}
    void setSpriteFrame(SpriteFrame* frame) override {
        _shown = frame;
        line("%s setSpriteFrame %s", label.c_str(), numbers({frame->getRect().size.width}).c_str());
    }
    SpriteFrame* getSpriteFrame() const override { return _shown; }
    void updateTweenAction(float value, const std::string& key) override {
        line("%s tween %s %s", label.c_str(), key.c_str(), numbers({value}).c_str());
    }

private:
    RefPtr<SpriteFrame> _shown = pictures().at(kFirstFrame);
};

template <class Transition>
Scene* plain(const ccrs_transition& plan, Scene* scene) {
    return Transition::create(plan.seconds, scene);
}

// The engine's default way round is 0 for a flip about x, and 1 for the others.
template <class Transition, int usual>
Scene* flip(const ccrs_transition& plan, Scene* scene) {
    return Transition::create(plan.seconds, scene,
                              static_cast<TransitionScene::Orientation>(usual ^ int(plan.turns_back)));
}

inline Scene* fade(const ccrs_transition& plan, Scene* scene) {
    return TransitionFade::create(plan.seconds, scene, Color3B(plan.color.r, plan.color.g, plan.color.b));
}

// In the order of ccrs_style.
Scene* (*const kTransitions[])(const ccrs_transition&, Scene*) = {
    plain<TransitionRotoZoom>,      plain<TransitionJumpZoom>,
    plain<TransitionShrinkGrow>,    fade,
    plain<TransitionMoveInL>,       plain<TransitionMoveInR>,
    plain<TransitionMoveInT>,       plain<TransitionMoveInB>,
    plain<TransitionSlideInL>,      plain<TransitionSlideInR>,
    plain<TransitionSlideInT>,      plain<TransitionSlideInB>,
    flip<TransitionFlipX, 1>,       flip<TransitionFlipY, 0>,
    flip<TransitionFlipAngular, 1>, flip<TransitionZoomFlipX, 1>,
    flip<TransitionZoomFlipY, 0>,   flip<TransitionZoomFlipAngular, 1>,
};

class EngineWorld : public World {
public:
    explicit EngineWorld(bool adopts) : _adopts(adopts) {}

    // Leaves the Director as the case found it.
    ~EngineWorld() override {
        _handles.clear();
        for (int round = 0; round < 2; ++round) {
            for (int frames = 0; frames < 8; ++frames) EngineWorld::tick(1);
            _director->popToRootScene();
            EngineWorld::tick(1);
            _director->getActionManager()->removeAllActions();
            _director->replaceScene(Scene::create());
        }
        EngineWorld::tick(1);
        _director->getEventDispatcher()->setEnabled(true);
    }

    bool usesHandles() const override { return _adopts; }

    uint32_t numberOfPicture(uint32_t index) const override {
        const std::string name = "picture " + std::to_string(index);
        SpriteFrameCache::getInstance()->addSpriteFrame(pictures().at(index), name);
        return must(ccrs_picture(name.c_str(), &index)), index;
    }

    void create(Actor& actor, Role role) override {
        if (role == Role::Sprite) actor.node = new TracedSprite(actor);
        if (role == Role::Scene) actor.node = new Traced<Scene>(actor);
        if (role == Role::Gauge) _gauge = actor.node = ProgressTimer::create(Sprite::create());
    }

    void addChild(Actor& parent, Actor& child) override { parent.node->addChild(child.node); }

    void pose(Actor& actor, const Vec2& position, float rotation, float scale, uint8_t opacity) override {
        actor.node->setPosition(position), actor.node->setRotation(rotation), actor.node->setScale(scale);
        actor.node->setOpacity(opacity), actor.node->setContentSize(Size(64, 32));
    }

    void run(Actor& actor, Made made, int tag, unsigned flags) override {
        if (_adopts) must(ccrs_tagged_create(made.handle, tag, flags, &made.handle));
        if (!_adopts) made.engine->setTag(tag), made.engine->setFlags(flags);
        actor.node->runAction(_adopts ? ccrs::adopt(made.handle) : made.engine);
        _handles.clear();
    }

    void order(Actor& actor, Order order, int number) override {
        switch (order) {
        case Order::StopAll: return actor.node->stopAllActions();
        case Order::StopByTag: return actor.node->stopActionByTag(number);
        case Order::StopAllByTag: return actor.node->stopAllActionsByTag(number);
        case Order::StopByFlags: return actor.node->stopActionsByFlags(static_cast<unsigned>(number));
        case Order::Pause: return actor.node->pause();
        case Order::Resume: return actor.node->resume();
        case Order::Remove: return actor.node->removeFromParent();
        }
    }

    std::string state(Actor& actor) override {
        const Sprite* sprite = dynamic_cast<Sprite*>(actor.node);
        const ProgressTimer* gauge = dynamic_cast<ProgressTimer*>(actor.node);
        return numbers({actor.node->getPositionX(), actor.node->getPositionY(), float(sprite && sprite->isFlippedX()),
                        float(sprite && sprite->isFlippedY()), gauge ? gauge->getPercentage() : 0,
                        float(actor.node->getNumberOfRunningActions())});
    }

    ccrs_node handleOf(Actor& actor) override { return _handles.emplace_back(actor.node), _handles.back(); }
    void tick(float dt) override { _director->mainLoop(dt); }

    void switchScene(Switch how, Actor* actor, const ccrs_transition* plan) override {
        const auto through = [plan](Scene* scene) { return plan ? kTransitions[plan->style](*plan, scene) : scene; };
        if (how == Switch::Pop) return plan ? static_cast<void>(ccrs::popScene(through)) : _director->popScene();
        Scene* scene = through(static_cast<Scene*>(actor->node));
        how == Switch::Push ? _director->pushScene(scene) : _director->replaceScene(scene);
    }

    void popTo(int depth) override { _director->popToSceneStackLevel(depth); }
    bool isInTransition() override { return dynamic_cast<TransitionScene*>(_director->getRunningScene()) != nullptr; }
    bool isShowing(Actor& scene) override { return _director->getRunningScene() == scene.node; }
    bool takesInput() override {
        bool isHeard = false;
        EventDispatcher* dispatcher = _director->getEventDispatcher();
        EventListener* keys =
            dispatcher->addCustomEventListener("__cc_keyboard", [&](EventCustom*) { isHeard = true; });
        dispatcher->dispatchCustomEvent("__cc_keyboard");
        dispatcher->removeEventListener(keys);
        return isHeard;
    }
    size_t depth() override { return ccrs::getSceneStackDepth(); }

private:
    const bool _adopts;
    Director* const _director = Director::getInstance();
    RefPtr<Node> _gauge;
    std::deque<ccrs::NodeHandle> _handles;
};

}  // namespace worlds
