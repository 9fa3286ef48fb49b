// Rust's calls on the Director, scenes and transitions.
#include "2d/CCActionInstant.h"
#include "2d/CCActionInterval.h"
#include "2d/CCTransition.h"
#include "base/CCDirector.h"
#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScriptSupport.h"
#include "ccrs_adapter.h"
#include "tree_hooks.h"
#if CCRS_IS_2X
#include "scene_calls.h"
#endif

namespace ccrs_adapter {
namespace {

using namespace cocos2d;

#if !CCRS_IS_2X
Vector<Scene*>& stackOf(Director* director) { return director->*CCRS_MEMBER(Director, _scenesStack); }

SEL_SCHEDULE handOver() { return static_cast<SEL_SCHEDULE>(CCRS_MEMBER(TransitionScene, setNewScene)); }

// Those that 2.x makes in other ways.
void addOwnCalls(SceneCalls& calls) {
    calls.createCue = [](const Cue<Node*>* given) -> Action* {
        const Cue<Node*> cue = *given;
#if CCRS_CUES_RETAIN_THEIR_TRANSITION
        const Vector<Node*> retained = cue.retains ? Vector<Node*>{cue.transition} : Vector<Node*>();
        return CallFunc::create([cue, retained] { ccrs_engine_fire_cue(&cue); });
#else
        return CallFunc::create([cue] { ccrs_engine_fire_cue(&cue); });
#endif
    };
    calls.clearCamera = [](Node* scene) { scene->setAdditionalTransform(static_cast<Mat4*>(nullptr)); };
    calls.setInputEnabled = [](Node* node, bool enabled) {
        (node->*CCRS_MEMBER(Node, _eventDispatcher))->setEnabled(enabled);
    };
    calls.scheduleWatch = [](Node* node, bool scheduled) {
        const char* const key = "cocos-rs watch";
        scheduled ? node->schedule([node](float dt) { ccrs_engine_watch_transition(node, dt); }, key)
                  : node->unschedule(key);
    };
}
#endif

void callAsScene(Node* node, Lifecycle call) {
    Scene* scene = static_cast<Scene*>(node);
    call == Lifecycle::Enter  ? scene->Scene::onEnter()
    : call == Lifecycle::Exit ? scene->Scene::onExit()
                              : scene->Scene::cleanup();
}

#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
void scriptHolds(Ref* owner, Node* scene, bool holds) {
    if (auto engine = ScriptEngineManager::getInstance()->getScriptEngine())
        holds ? engine->retainScriptObject(owner, scene) : engine->releaseScriptObject(owner, scene);
}
#else
void scriptHolds(void*, Node*, bool) {}
#endif

#if CC_ENABLE_SCRIPT_BINDING && !CCRS_TRANSITION_LEAVES_GARBAGE
void collectGarbage() {
    if (auto engine = ScriptEngineManager::getInstance()->getScriptEngine()) engine->garbageCollect();
}
#else
void collectGarbage() {}
#endif

void addDirectorCalls(SceneCalls& calls) {
    calls.director = [] { return Director::getInstance(); };
    calls.stackLen = [](Director* director) { return static_cast<size_t>(stackOf(director).size()); };
    calls.stackAt = [](Director* director, size_t index) -> Node* {
        const ssize_t at = static_cast<ssize_t>(index);
        return at < stackOf(director).size() ? stackOf(director).at(at) : nullptr;
    };
    calls.stackPush = [](Director* director, Node* scene) { stackOf(director).pushBack(static_cast<Scene*>(scene)); };
    calls.stackPop = [](Director* director) { stackOf(director).popBack(); };
    calls.startAnimation = [](Director* director) { director->startAnimation(); };
    calls.requestEnd = [](Director* director) { director->end(); };
    calls.replaceScene = [](Director* director, Node* scene) { director->replaceScene(static_cast<Scene*>(scene)); };
#if CCRS_SWITCH_HAS_NO_EVENTS
    calls.announceSwitch = [](Director*, bool) {};
#else
    calls.announceSwitch = [](Director* director, bool isOver) {
        const auto event =
            isOver ? CCRS_MEMBER(Director, _afterSetNextScene) : CCRS_MEMBER(Director, _beforeSetNextScene);
        director->getEventDispatcher()->dispatchEvent(director->*event);
    };
#endif
    calls.scriptHoldsScene = [](Director* director, Node* scene, bool holds) { scriptHolds(director, scene, holds); };
}

// The virtual functions of the transitions that move or slide in. Rust names each family by its first member.
void addChoreographyCalls(SceneCalls& calls) {
    calls.placeScenes = [](Node* node, Style style) {
        style == Style::MoveInL
            ? (static_cast<TransitionMoveInL*>(node)->*CCRS_MEMBER(TransitionMoveInL, initScenes))()
            : (static_cast<TransitionSlideInL*>(node)->*CCRS_MEMBER(TransitionSlideInL, initScenes))();
    };
    calls.transitionMove = [](Node* node, Style style) -> Action* {
        return style == Style::MoveInL ? static_cast<TransitionMoveInL*>(node)->action()
                                       : static_cast<TransitionSlideInL*>(node)->action();
    };
    calls.transitionEase = [](Node* node, Style, Action* action) -> Action* {
        return dynamic_cast<TransitionEaseScene&>(*node).easeActionWithAction(static_cast<ActionInterval*>(action));
    };
    calls.addCurtain = addCurtain;
    calls.removeCurtain = removeCurtain;
}

}  // namespace

SceneCalls sceneCalls() {
    SceneCalls calls;
    addDirectorCalls(calls);
    addChoreographyCalls(calls);
    addOwnCalls(calls);

    calls.lifecycle = callVirtually;
    calls.sceneLifecycle = callAsScene;
    calls.createScene = []() -> Node* { return Scene::create(); };
    calls.anchor = [](Node* scene) { return toPair(scene->getAnchorPoint()); };
    calls.setAnchor = [](Node* scene, Pair anchor) { scene->setAnchorPoint(vec2(anchor)); };
    calls.runAction = [](Node* node, Action* action) { node->runAction(action); };
    calls.stopAction = [](Node* node, Action* action) { node->stopAction(action); };

    calls.isTransition = [](Node* scene) {
        // A scene call asks this several times, and a cast that fails is slow.
        static const std::type_info* lastOther = nullptr;
        if (&typeid(*scene) != lastOther && !dynamic_cast<TransitionScene*>(scene)) lastOther = &typeid(*scene);
        return &typeid(*scene) != lastOther;
    };
    calls.isPlainTransition = [](Node* node) {
        return typeid(*node) == typeid(TransitionScene) || typeid(*node) == typeid(TransitionSceneOriented);
    };
    calls.orderScenes = [](Node* node) {
        (static_cast<TransitionScene*>(node)->*CCRS_MEMBER(TransitionScene, sceneOrder))();
    };
    calls.scheduleHandover = [](Node* node, bool scheduled) {
        scheduled ? node->schedule(handOver(), 0) : node->unschedule(handOver());
    };
    calls.scriptTakes = [](Node* node, Lifecycle call) { return javascriptTakes(node, call, true); };
    calls.scriptHoldsIncoming = [](Node* transition, Node* scene, bool holds) {
        scriptHolds(transition, scene, holds);
    };
    calls.scriptCollectGarbage = collectGarbage;
    return calls;
}

}  // namespace ccrs_adapter
