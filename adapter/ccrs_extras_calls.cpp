// Rust's calls on the engine that only the extras make.
#include <set>
#include <typeinfo>

#include "2d/CCClippingNode.h"
#include "2d/CCComponentContainer.h"
#include "2d/CCProtectedNode.h"
#include "2d/CCSprite.h"
#include "2d/CCSpriteFrame.h"
#include "base/CCDirector.h"
#include "base/CCScheduler.h"
#include "base/CCScriptSupport.h"
#include "engine_profile.h"
#include "extras_support.h"
#include "labels.h"
#if !CCRS_IS_2X
#include "paused_bodies.h"
#include "paused_timers.h"
#else
#include "extras_calls.h"
#endif

namespace ccrs_adapter {
namespace {

using namespace cocos2d;

#if !CCRS_IS_2X
Node* listChildren(Node* node, Collect collect, void* list) {
    for (Node* child : node->Node::getChildren()) collect(list, child);
    if (auto widget = dynamic_cast<ProtectedNode*>(node))
        for (Node* child : widget->*CCRS_MEMBER(ProtectedNode, _protectedChildren)) collect(list, child);
    auto clipping = dynamic_cast<ClippingNode*>(node);
    return clipping ? clipping->getStencil() : nullptr;
}

// Node's destructor deletes the container just before it calls the manager, and nothing else does. An empty one
// changes nothing.
ComponentContainer*& componentsOf(Node* node) { return node->*CCRS_MEMBER(Node, _componentContainer); }

void watchDeletion(Node* node) {
    struct Opened : ComponentContainer {
        explicit Opened(Node* owner) : ComponentContainer(owner) {}
    };
    if (!componentsOf(node)) componentsOf(node) = new ComponentContainer(Opened(node));
}
#endif

// Older releases keep this in a subclass of the Director.
template <class D>
auto isStopped(D* director, int) -> decltype(!director->isValid()) {
    return !director->isValid();
}
template <class D>
bool isStopped(D*, long) {
    return false;
}

ExtrasCalls extrasCalls() {
    ExtrasCalls calls;
    calls.parent = [](Node* node) { return node->Node::getParent(); };
    calls.isScene = [](Node* node) { return dynamic_cast<Scene*>(node) != nullptr; };
    calls.isFlipped = [](Node* sprite, Axis axis) {
        return axis == Axis::X ? static_cast<Sprite*>(sprite)->isFlippedX()
                               : static_cast<Sprite*>(sprite)->isFlippedY();
    };
    calls.holdFrame = [](Node* sprite) -> void* {
        SpriteFrame* frame = static_cast<Sprite*>(sprite)->getSpriteFrame();
        if (frame) frame->retain();
        return frame;
    };
    calls.showFrame = [](Node* node, void* frame) {
        // A new frame would reset the blend function.
        Sprite* sprite = static_cast<Sprite*>(node);
        const BlendFunc blend = sprite->getBlendFunc();
        sprite->setSpriteFrame(static_cast<SpriteFrame*>(frame));
        sprite->setBlendFunc(blend);
    };
    calls.releaseFrame = [](void* frame) { static_cast<SpriteFrame*>(frame)->release(); };
    calls.areTimersPaused = [](Node* node) { return node->Node::getScheduler()->isTargetPaused(node); };
    calls.setTimersPaused = [](Node* node, bool paused) {
        paused ? node->Node::getScheduler()->pauseTarget(node) : node->Node::getScheduler()->resumeTarget(node);
    };
    calls.className = [](Action* action, Write write, void* sink) {
        const std::string name = nameOf(typeid(*action));
        write(sink, name.data(), name.size());
    };
    calls.customState = [](Action* action) -> const CustomState* {
        const HoldsCustom* custom = dynamic_cast<HoldsCustom*>(action);
        return custom ? custom->state : nullptr;
    };
    calls.director = []() -> DirectorView {
        Director* director = Director::getInstance();
        return {director->getRunningScene(), director->getActionManager(), director->getScheduler(),
                director->isPaused(), isStopped(director, 0)};
    };
    calls.timeScale = [](void* scheduler) { return static_cast<Scheduler*>(scheduler)->getTimeScale(); };
#if CCRS_IS_2X
    addOldExtrasCalls(calls);
#else
    calls.children = listChildren;
    calls.watchDeletion = watchDeletion;
    calls.isBeingDeleted = [](Node* node) { return !componentsOf(node); };
    calls.treePauseChanged = [](bool paused) {
        if (paused) watchPausedBodies();
        if (!CCRS_MOVES_Scheduler) PausedTimers::refresh();
    };
    calls.updatesNode = [](GameCall call) { return call.function == updateNode; };
    calls.locate = [](Action* action, Node* node, void* entry, Write write, void* sink) {
        // A script entry's first base is Ref.
        Ref* owner = action ? action : node ? node : static_cast<Ref*>(entry);
        const std::string place = scriptLocator() ? scriptLocator()(owner) : std::string();
        write(sink, place.data(), place.size());
    };
#endif
    return calls;
}

}  // namespace

#if !CCRS_IS_2X
ccrs::ScriptLocator& scriptLocator() {
    static auto& locator = *new ccrs::ScriptLocator();
    return locator;
}
#endif

bool requireThat(bool holds, const char* complaint) {
    if (holds) return true;
    static std::set<std::string> reported;
    if (reported.insert(complaint).second) ccrs_extras_report(in(complaint));
    return false;
}

bool extrasWork() {
    static const ExtrasCalls calls = extrasCalls();
    ccrs_extras_install(in(&calls));
    return CCRS_EXTRAS_NEED(CCRS_REQUIRE_MOVED);
}

}  // namespace ccrs_adapter
