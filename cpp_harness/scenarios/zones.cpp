// What only a real cocos2d-x 2.2 has: `copyWithZone` in a subclass of each class, selectors, and scripts' handlers.
#include <typeinfo>

#include "random_actions.h"

namespace {

using namespace trace;

void play(int frames) {
    const Clock clock;
    while (frames-- > 0) tick(clock.next());
}

// A subclass as 2.2's games write it: it makes its own object, and has its base fill that.
template <class Base>
struct Own : Base {
    static Action* filledFrom(Action* source) {
        Own* made = new Own();
        CCZone zone(made);
        static_cast<Base*>(source)->Base::copyWithZone(&zone);
        return pooled(made);
    }
    Own* copyWithZone(CCZone*) {
        Own* made = static_cast<Own*>(filledFrom(this));
        return made->retain(), made;
    }
    void update(float t) { line("own update %s", numbers({t}).c_str()), Base::update(t); }
};

template <class... Classes>
Action* subclassLike(Action* action) {
    Action* made = nullptr;
    for (auto fill : {typeid(*action) == typeid(Classes) ? &Own<Classes>::filledFrom : nullptr...})
        if (fill) made = fill(action);
    return made ? made : action;
}

#define EASES(name) name##In, name##Out, name##InOut

Action* subclassed(Action* action) {
    return subclassLike<Speed, Follow, Sequence, Spawn, Repeat, RepeatForever, ReverseTime, TargetedAction, RotateTo,
                        RotateBy, MoveBy, MoveTo, SkewTo, JumpBy, JumpTo, BezierBy, BezierTo, ScaleTo, ScaleBy, Blink,
                        FadeTo, FadeIn, FadeOut, TintTo, TintBy, DelayTime, Animate, CardinalSplineTo, OrbitCamera,
                        Show, Hide, ToggleVisibility, RemoveSelf, FlipX, FlipY, Place, CCCallFunc, CCCallFuncN,
                        CCActionEase, CCEaseRateAction, CCEaseElastic, CCEaseBounce, EASES(Ease), EASES(EaseSine),
                        EASES(EaseExponential), EASES(EaseBounce), EASES(EaseBack), EASES(EaseElastic)>(action);
}

void runWithItsCopy(Actor* actor, Action* action) {
    for (Action* run : {keep(action), keep(cloneOf(action))}) {
        auto finite = dynamic_cast<FiniteTimeAction*>(run);
        line("tag %d, same class %d, lasts %s", run->getTag(), typeid(*run) == typeid(*action),
             numbers({finite ? finite->getDuration() : 0}).c_str());
        actor->runAction(run);
        play(30);
        actor->stopAllActions();
    }
}

Action* anyAction(int kind) {
    if (kind < kIntervalKinds) return intervalLeaf(kind).action;
    if ((kind -= kIntervalKinds) < kInstantKinds) return instantLeaf(kind).action;
    ActionInterval* move = asInterval(intervalLeaf(0).action);
    if ((kind -= kInstantKinds) < kEaseKinds) return kEases[kind](move);
    switch (kind - kEaseKinds) {
    case 0: return CCActionEase::create(move);
    case 1: return CCEaseRateAction::create(move, 2);
    case 2: return CCEaseElastic::create(move, 0.5f);
    case 3: return CCEaseBounce::create(move);
    case 4: return RemoveSelf::create(false);
    case 5: return OrbitCamera::create(duration(), 1, 0, 10, 20, 30, 40);
    case 6: return Speed::create(move, 2);
    case 7: return RepeatForever::create(move);
    case 8: return Repeat::create(move, 2);
    case 9: return ReverseTime::create(move);
    default: return root(1, anyLeaf);
    }
}

void zones() {
    Actor* actor = keep(addActor());
    Action* action = anyAction(current().number % (kIntervalKinds + kInstantKinds + kEaseKinds + 20));
    action->setTag(7);
    runWithItsCopy(actor, subclassed(action));
}

// The engine's effects stay in C++, and copy themselves through the base classes that have moved.
void effects() {
    Actor* actor = addActor();
    const Size cells(4, 3);
    const float seconds = duration();
    ActionInterval* const all[] = {CCWaves3D::create(seconds, cells, 2, 10),
                                   CCFlipX3D::create(seconds),
                                   CCTwirl::create(seconds, cells, point(), 1, 2),
                                   CCWavesTiles3D::create(seconds, cells, 2, 10),
                                   CCSplitRows::create(seconds, 3),
                                   CCLiquid::create(seconds, cells, 2, 10)};
    ActionInterval* effect = all[current().number % 6];
    effect->setTag(7);
    if (rng().chance(50)) effect = Sequence::create(effect, CCReuseGrid::create(1), effect->reverse(), nullptr);
    runWithItsCopy(actor, effect);
    if (auto grid = dynamic_cast<CCGrid3D*>(actor->getGrid())) {
        const ccVertex3F at = grid->vertex(Vec2(1, 1));
        line("vertex %s, reuses %d", numbers({at.x, at.y, at.z}).c_str(), grid->getReuseGrid());
    }
}

// Nodes that are moved by their fields, and sprites in a batch, some of which have children.
void plain() {
    CCSpriteBatchNode* batch = CCSpriteBatchNode::createWithTexture(Sprite::create()->getTexture());
    scene()->addChild(batch);
    const std::vector<Node*> nodes = {Node::create(),   CCLayer::create(), Sprite::create(),
                                      Sprite::create(), Sprite::create(),  Sprite::create()};
    Node* const parents[] = {scene(), scene(), scene(), batch, batch, nodes[4]};
    for (size_t at = 0; at < nodes.size(); ++at) {
        parents[at]->addChild(nodes[at]);
        nodes[at]->runAction(root(1, [] { return intervalLeaf(rng().chance(50) ? 0 : 2); }));
    }
    for (int frame = 0; frame < 40; ++frame) {
        play(1);
        for (Node* node : nodes) {
            const CCAffineTransform out = node->nodeToParentTransform(), in = node->parentToNodeTransform();
            auto sprite = dynamic_cast<Sprite*>(node);
            line("%s dirty %d", numbers({out.tx, out.ty, in.tx, in.ty}).c_str(), sprite && sprite->isDirty());
        }
        if (rng().chance(70)) batch->visit();
        if (rng().chance(10)) nodes[3]->setPosition(point());
    }
}

struct Listener : Ref {
    ~Listener() { stage().freed.push_back(id); }
    void withData(Node* node, void* data) { line("data %s on %s", static_cast<char*>(data), labelOf(node)); }
    void withObject(Ref* object) { line("object held %u times", object->retainCount()); }
    int id = stage().callbacks++;
};

// Stands where the Lua engine does, and numbers its handlers as that does.
struct Scripts : CCScriptEngineProtocol {
    ccScriptType getScriptType() { return kScriptTypeLua; }
    int reallocateScriptHandler(int) { return ++stage().callbacks; }
    void removeScriptHandler(int handler) { stage().freed.push_back(handler); }
    int executeCallFuncActionEvent(CCCallFunc* call, Ref* node) {
        line("handler %d on %s", call->getScriptHandler(), labelOf(static_cast<Node*>(node)));
        if (node && rng().chance(20)) static_cast<Node*>(node)->stopAllActions();
        return 0;
    }

    void removeScriptObjectByCCObject(Ref*) {}
    int executeString(const char*) { return 0; }
    int executeScriptFile(const char*) { return 0; }
    int executeGlobalFunction(const char*) { return 0; }
    int executeNodeEvent(Node*, int) { return 0; }
    int executeMenuItemEvent(CCMenuItem*) { return 0; }
    int executeNotificationEvent(CCNotificationCenter*, const char*) { return 0; }
    int executeSchedule(int, float, Node*) { return 0; }
    int executeLayerTouchesEvent(CCLayer*, int, CCSet*) { return 0; }
    int executeLayerTouchEvent(CCLayer*, int, CCTouch*) { return 0; }
    int executeLayerKeypadEvent(CCLayer*, int) { return 0; }
    int executeAccelerometerEvent(CCLayer*, CCAcceleration*) { return 0; }
    int executeEvent(int, const char*, Ref*, const char*) { return 0; }
    bool handleAssert(const char*) { return false; }
    bool parseConfig(ConfigType, const std::string&) { return false; }
};

Made handlerLeaf() {
    static char data[] = "given";
    Listener* listener = pooled(new Listener());
    switch (rng().below(6)) {
    case 0: return {CCCallFunc::create(++stage().callbacks), true};
    case 1: return {CCCallFuncN::create(++stage().callbacks), true};
    case 2: return {CCCallFuncND::create(listener, SEL_CallFuncND(&Listener::withData), data), true};
    case 3: return {CCCallFuncO::create(listener, SEL_CallFuncO(&Listener::withObject), pooled(new Listener())), true};
    default: return intervalLeaf(0);
    }
}

void handlers() {
    addActor()->runAction(root(2, handlerLeaf));
    play(60);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    CCScriptEngineManager::sharedManager()->setScriptEngine(new Scripts());
    return runSuites(argc, argv, {{"zones", zones}, {"effects", effects}, {"plain", plain}, {"handlers", handlers}},
                     clearStage);
}
