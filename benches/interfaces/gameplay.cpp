// The same gameplay in C++ and, with GAMEPLAY_IN_RUST and this folder's crate, in Rust. It prints nanoseconds for each
// sprite and frame.
#include "crowd.h"
#ifdef GAMEPLAY_IN_RUST
#include "cocos_rs_extras.h"
#endif

USING_NS_CC;

namespace {

struct Actor : Sprite {
    float speed = 0, health = 0;
    bool cooldown = false;

    void update(float dt) override {
        speed += dt;
        setPosition(getPosition() + Vec2(speed, 1));
    }
};

Node* createActor() {
    Actor* actor = new Actor;
    actor->init();
    actor->autorelease();
    return actor;
}

void turn(Node* node) { node->setRotation(node->getRotation() + 1); }

template <class Start>
void each(Node* root, Start start) {
    for (Node* node : root->getChildren()) start(node);
}

template <class Work>
void eachFrame(Node* root, Work work) {
    root->schedule([=](float) { each(root, work); }, "work");
}

// The engine drops a timer that takes the key of the one that is calling.
void coolDown(Node* node) {
    const bool odd = static_cast<Actor*>(node)->cooldown ^= true;
    node->scheduleOnce([=](float) { turn(node), coolDown(node); }, 0.1f, odd ? "odd" : "even");
}

void hop(Node* node) {
    node->runAction(Sequence::create(MoveBy::create(0.11f, Vec2(1, 2)), CallFuncN::create(hop), nullptr));
}

// As a task does, each action begins in the frame in which the one before it ends.
void patrol(Node* node) {
    const auto then = [=](FiniteTimeAction* action, std::function<void()> next) {
        node->runAction(Sequence::create(action, CallFunc::create(next), nullptr));
    };
    then(RotateBy::create(0.51f, 90), [=] {
        then(DelayTime::create(0.26f), [=] { node->setPosition(node->getPosition() + Vec2(1, 0)), patrol(node); });
    });
}

void shoot(Node* gun) {
    const auto fire = [=](float) {
        Node* bullet = Node::create();
        gun->addChild(bullet);
        bullet->setPosition(Vec2(1, 2));
        bullet->runAction(Sequence::create(MoveBy::create(0.11f, Vec2(0, 300)), RemoveSelf::create(), nullptr));
        turn(gun);
    };
    gun->schedule(fire, 0.11f, "fire");
}

void fade(Node* node) { node->setOpacity(static_cast<uint8_t>(node->getOpacity() - 1)); }

void setProperties(Node* root) {
    eachFrame(root, [](Node* node) { node->setPosition(node->getPosition() + Vec2(1, 1)), fade(node), turn(node); });
}

void sendEvents(Node* root) {
    EventDispatcher* dispatcher = root->getEventDispatcher();
    for (Node* node : root->getChildren()) {
        EventListener* listener = EventListenerCustom::create("beat", [=](EventCustom*) { turn(node); });
        dispatcher->addEventListenerWithSceneGraphPriority(listener, node);
    }
    root->schedule([=](float) { dispatcher->dispatchCustomEvent("beat"); }, "beat");
}

void findByName(Node* root) {
    for (Node* node : root->getChildren())
        for (const char* name : {"body", "shadow", "bar"}) node->addChild(Node::create(), 0, name);
    eachFrame(root, [](Node* node) { node->getChildByName("bar"); });
}

void testHits(Node* root) {
    eachFrame(root, [](Node* node) {
        const Vec2 own = node->convertToNodeSpace(Vec2(12.5f, 12.5f));
        if (Rect(Vec2::ZERO, node->getContentSize()).containsPoint(own)) fade(node);
    });
}

void readState(Node* root) {
    eachFrame(root, [](Node* node) {
        if (Actor* actor = dynamic_cast<Actor*>(node)) node->setRotation(actor->health += 1);
    });
}

const struct {
    const char* name;
    void (*start)(Node* root);
} workloads[] = {
    {"updates", [](Node* root) { each(root, [](Node* node) { node->scheduleUpdate(); }); }},
    {"timers",
     [](Node* root) { each(root, [](Node* node) { node->schedule([=](float) { turn(node); }, 0.05f, "turn"); }); }},
    {"cooldowns", [](Node* root) { each(root, coolDown); }},
    {"actions", [](Node* root) { each(root, hop); }},
    {"tasks", [](Node* root) { each(root, patrol); }},
    {"bullets", [](Node* root) { each(root, shoot); }},
    {"properties", setProperties},
    {"events", sendEvents},
    {"children", [](Node* root) { eachFrame(root, [](Node* node) { turn(node); }); }},
    {"names", findByName},
    {"hit-tests", testHits},
    {"state", readState},
};

}  // namespace

int scenario_main(int argc, char** argv) {
    for (const auto& workload : workloads) {
        for (int count : crowd::sizes) {
            const std::string name = crowd::nameOf(workload.name, count);
            if (!timing::isAsked(name, argc, argv)) continue;
            Node* root = crowd::create(count, createActor);
#ifdef GAMEPLAY_IN_RUST
            if (!ccrs::loadCrate() || !ccrs::attachBehaviour(root, workload.name)) return 1;
#else
            workload.start(root);
#endif
            timing::measure(
                name, crowd::stepsFor(count), count, [](int) { crowd::playFrame(); },
                [=] { return crowd::checksum(root); });
        }
    }
    return 0;
}
