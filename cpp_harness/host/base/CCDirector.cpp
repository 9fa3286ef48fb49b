#include "base/CCDirector.h"

#include "2d/CCActionManager.h"
#include "2d/CCTransition.h"
#include "base/CCAutoreleasePool.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"
#include "director_hooks.h"
#include "physics/CCPhysicsWorld.h"
#include "platform/CCGLView.h"

namespace cocos2d {

static Director* s_SharedDirector = nullptr;

const char* Director::EVENT_BEFORE_SET_NEXT_SCENE = "director_before_set_next_scene";
const char* Director::EVENT_AFTER_SET_NEXT_SCENE = "director_after_set_next_scene";
const char* Director::EVENT_RESET = "director_reset";
const char* Director::EVENT_BEFORE_UPDATE = "director_before_update";
const char* Director::EVENT_AFTER_UPDATE = "director_after_update";
const char* Director::EVENT_BEFORE_DRAW = "director_before_draw";
const char* Director::EVENT_AFTER_VISIT = "director_after_visit";
const char* Director::EVENT_AFTER_DRAW = "director_after_draw";

Director* Director::getInstance() {
    if (!s_SharedDirector) (s_SharedDirector = new Director())->init();
    return s_SharedDirector;
}

bool Director::init() {
    _scenesStack.reserve(15);
    _scheduler = new Scheduler();
    _actionManager = new ActionManager();
    _scheduler->scheduleUpdate(_actionManager, Scheduler::PRIORITY_SYSTEM, false);
    _eventDispatcher = new EventDispatcher();
    (_beforeSetNextScene = new EventCustom(EVENT_BEFORE_SET_NEXT_SCENE))->setUserData(this);
    (_afterSetNextScene = new EventCustom(EVENT_AFTER_SET_NEXT_SCENE))->setUserData(this);
    return true;
}

Director::~Director() {
    for (Ref* owned : std::initializer_list<Ref*>{_runningScene, _notificationNode, _scheduler, _actionManager,
                                                  _beforeSetNextScene, _afterSetNextScene, _eventDispatcher})
        CC_SAFE_RELEASE(owned);
    s_SharedDirector = nullptr;
#if CC_ENABLE_SCRIPT_BINDING
    ScriptEngineManager::destroyInstance();
#endif
}

void Director::openView(const Size& size) {
    _winSizeInPoints = size;
    _eventDispatcher->setEnabled(true);
}

void Director::announce(const char* event) { _eventDispatcher->dispatchCustomEvent(event, this); }

void Director::mainLoop(float dt) {
    _deltaTime = dt;
    _deltaTimePassedByCaller = true;
    mainLoop();
}

void Director::mainLoop() {
    if (_purgeDirectorInNextLoop) {
        _purgeDirectorInNextLoop = false;
        return purgeDirector();
    }
    if (_restartDirectorInNextLoop) {
        _restartDirectorInNextLoop = false;
        return restartDirector();
    }
    if (_invalid) return;
    drawScene();
    PoolManager::getInstance()->getCurrentPool()->clear();
}

void Director::drawScene() {
    calculateDeltaTime();
    if (!_paused) {
        announce(EVENT_BEFORE_UPDATE);
        _scheduler->update(_deltaTime);
        announce(EVENT_AFTER_UPDATE);
    }
    announce(EVENT_BEFORE_DRAW);
    if (_nextScene) setNextScene();
    pushMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
    if (_runningScene) {
        if (PhysicsWorld* world = _runningScene->getPhysicsWorld()) world->update(_deltaTime);
        // A scene has its camera once it has entered.
        if (_runningScene->isRunning()) _runningScene->render(getRenderer());
        announce(EVENT_AFTER_VISIT);
    }
    if (_notificationNode) _notificationNode->visit(getRenderer(), Mat4::IDENTITY, 0);
    _renderer->render();
    announce(EVENT_AFTER_DRAW);
    popMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
    ++_totalFrames;
}

void Director::calculateDeltaTime() {
    const auto now = std::chrono::steady_clock::now();
    if (!_deltaTimePassedByCaller) _deltaTime = std::chrono::duration<float>(now - _lastUpdate).count();
    _deltaTime = _nextDeltaTimeZero ? 0 : std::max(0.0f, _deltaTime);
    _nextDeltaTimeZero = false;
    _lastUpdate = now;
}

void Director::startAnimation() {
    _invalid = false;
    _nextDeltaTimeZero = true;
    _cocos2d_thread_id = std::this_thread::get_id();
}

GLView* Director::getOpenGLView() {
    static GLView* const view = new GLView();
    return view;
}

void Director::setAnimationInterval(float interval) {
    _animationInterval = interval;
    if (!_invalid) startAnimation();
}

void Director::pause() {
    if (_paused) return;
    _paused = true;
    _oldAnimationInterval = _animationInterval;
    setAnimationInterval(0.25f);
}

void Director::resume() {
    if (!_paused) return;
    _paused = false;
    _deltaTime = 0;
    _nextDeltaTimeZero = true;
    setAnimationInterval(_oldAnimationInterval);
}

void Director::reset() {
    ccrs_adapter::leaveRunningScene(this);
    _eventDispatcher->dispatchCustomEvent(EVENT_RESET);
    _scheduler->unscheduleAll();
    _eventDispatcher->removeAllEventListeners();
    if (_notificationNode) {
        _notificationNode->onExit();
        _notificationNode->cleanup();
        CC_SAFE_RELEASE_NULL(_notificationNode);
    }
    ccrs_adapter::dropSceneStack(this);
    stopAnimation();
}

void Director::purgeDirector() {
    reset();
    release();
}

void Director::restartDirector() {
    reset();
    _scheduler->scheduleUpdate(_actionManager, Scheduler::PRIORITY_SYSTEM, false);
    PoolManager::getInstance()->getCurrentPool()->clear();
    startAnimation();
#if CC_ENABLE_SCRIPT_BINDING
    ScriptEvent scriptEvent(kRestartGame, nullptr);
    ccrs_adapter::sendScriptEvent(&scriptEvent);
#endif
}

void Director::setScheduler(Scheduler* scheduler) { standin::assign(_scheduler, scheduler); }
void Director::setActionManager(ActionManager* manager) { standin::assign(_actionManager, manager); }
void Director::setEventDispatcher(EventDispatcher* dispatcher) { standin::assign(_eventDispatcher, dispatcher); }

void Director::setNotificationNode(Node* node) {
    if (_notificationNode) {
        _notificationNode->onExitTransitionDidStart();
        _notificationNode->onExit();
        _notificationNode->cleanup();
    }
    standin::assign(_notificationNode, node);
    if (!node) return;
    node->onEnter();
    node->onEnterTransitionDidFinish();
}

}  // namespace cocos2d

#include "CCDirector.inl"
