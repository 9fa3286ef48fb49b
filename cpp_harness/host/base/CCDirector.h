// The frame loop and the scene stack's fields. The functions that switch scenes are the adapter's.
#pragma once

#include <chrono>
#include <stack>
#include <thread>

#include "2d/CCScene.h"
#include "base/CCConsole.h"
#include "renderer/CCRenderer.h"
#include "renderer/CCTextureCache.h"

namespace cocos2d {

class EventCustom;
class GLView;

enum class MATRIX_STACK_TYPE { MATRIX_STACK_MODELVIEW, MATRIX_STACK_PROJECTION };

class Director : public Ref {
public:
    static const char *EVENT_BEFORE_SET_NEXT_SCENE, *EVENT_AFTER_SET_NEXT_SCENE, *EVENT_RESET;
    static const char *EVENT_BEFORE_UPDATE, *EVENT_AFTER_UPDATE, *EVENT_BEFORE_DRAW, *EVENT_AFTER_VISIT,
        *EVENT_AFTER_DRAW;

    static Director* getInstance();
    ~Director();
    bool init();
    // Takes the place of setOpenGLView.
    void openView(const Size& size);
    GLView* getOpenGLView();

    void runWithScene(Scene* scene);
    void replaceScene(Scene* scene);
    void pushScene(Scene* scene);
    void popScene();
    void popToRootScene();
    void popToSceneStackLevel(int level);
    Scene* getRunningScene() { return _runningScene; }
    bool isSendCleanupToScene() { return _sendCleanupToScene; }

    void mainLoop();
    void mainLoop(float dt);
    void drawScene();
    void end() { _purgeDirectorInNextLoop = true; }
    void restart() { _restartDirectorInNextLoop = true; }
    void pause();
    void resume();
    bool isPaused() { return _paused; }
    void startAnimation();
    void stopAnimation() { _invalid = true; }
    bool isValid() const { return !_invalid; }

    float getDeltaTime() const { return _deltaTime; }
    unsigned int getTotalFrames() { return _totalFrames; }
    bool isNextDeltaTimeZero() { return _nextDeltaTimeZero; }
    void setNextDeltaTimeZero(bool zero) { _nextDeltaTimeZero = zero; }
    float getAnimationInterval() { return _animationInterval; }
    void setAnimationInterval(float interval);

    const Size& getWinSize() const { return _winSizeInPoints; }
    Size getWinSizeInPixels() const { return _winSizeInPoints; }
    Size getVisibleSize() const { return _winSizeInPoints; }
    Vec2 getVisibleOrigin() const { return Vec2::ZERO; }
    float getContentScaleFactor() const { return 1; }

    // The projection has no stack.
    void pushMatrix(MATRIX_STACK_TYPE) { _modelViewMatrixStack.push(_modelViewMatrixStack.top()); }
    void loadMatrix(MATRIX_STACK_TYPE type, const Mat4& matrix) { const_cast<Mat4&>(getMatrix(type)) = matrix; }
    void popMatrix(MATRIX_STACK_TYPE) { _modelViewMatrixStack.pop(); }
    const Mat4& getMatrix(MATRIX_STACK_TYPE type) const {
        return type == MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION ? _projectionMatrix : _modelViewMatrixStack.top();
    }

    Renderer* getRenderer() const { return _renderer.get(); }
    Scheduler* getScheduler() const { return _scheduler; }
    ActionManager* getActionManager() const { return _actionManager; }
    EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }
    Console* getConsole() { return &_console; }
    TextureCache* getTextureCache() { return &_textureCache; }
    Node* getNotificationNode() const { return _notificationNode; }
    void setScheduler(Scheduler* scheduler);
    void setActionManager(ActionManager* manager);
    void setEventDispatcher(EventDispatcher* dispatcher);
    void setNotificationNode(Node* node);
    const std::thread::id& getCocos2dThreadId() const { return _cocos2d_thread_id; }

protected:
    void setNextScene();
    void calculateDeltaTime();
    void reset();
    void purgeDirector();
    void restartDirector();

    bool _purgeDirectorInNextLoop = false;
    bool _restartDirectorInNextLoop = false;
    Scheduler* _scheduler = nullptr;
    ActionManager* _actionManager = nullptr;
    EventDispatcher* _eventDispatcher = nullptr;
    EventCustom* _beforeSetNextScene = nullptr;
    EventCustom* _afterSetNextScene = nullptr;
    float _deltaTime = 0;
    bool _deltaTimePassedByCaller = false;
    float _animationInterval = 1.0f / 60;
    float _oldAnimationInterval = 1.0f / 60;
    bool _paused = false;
    unsigned int _totalFrames = 0;
    Scene* _runningScene = nullptr;
    Scene* _nextScene = nullptr;
    bool _sendCleanupToScene = false;
    Vector<Scene*> _scenesStack;
    std::chrono::steady_clock::time_point _lastUpdate = std::chrono::steady_clock::now();
    bool _nextDeltaTimeZero = false;
    Size _winSizeInPoints;
    Node* _notificationNode = nullptr;
    std::thread::id _cocos2d_thread_id;
    bool _invalid = false;
    std::stack<Mat4> _modelViewMatrixStack{std::deque<Mat4>(1)};
    Mat4 _projectionMatrix;
    std::unique_ptr<Renderer> _renderer{new Renderer};
    Console _console;
    TextureCache _textureCache;

private:
    void announce(const char* event);
};

}  // namespace cocos2d
