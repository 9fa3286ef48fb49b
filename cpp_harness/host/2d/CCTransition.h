// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCScene.h"
#include "base/class_macros.h"

namespace cocos2d {
class ActionInterval;
class TransitionEaseScene {
public:
    virtual ~TransitionEaseScene() {}
    virtual ActionInterval* easeActionWithAction(ActionInterval* action) = 0;
};
class TransitionScene : public Scene {
public:
    enum class Orientation { LEFT_OVER = 0, RIGHT_OVER = 1, UP_OVER = 0, DOWN_OVER = 1 };
    STANDIN_TRANSITION(TransitionScene)
    Scene* getInScene() const { return _inScene; }
    float getDuration() const { return _duration; }
    virtual void draw(Renderer* renderer, const Mat4& transform, uint32_t flags);
    TransitionScene();
    ~TransitionScene();
    bool initWithDuration(float duration, Scene* scene);
    virtual void sceneOrder();
    virtual void onEnter();
    virtual void onExit();
    virtual void cleanup();
    void setNewScene(float);
    void hideOutShowIn();
    void finish();

protected:
    Scene* _inScene;
    Scene* _outScene;
    float _duration;
    bool _isInSceneOnTop;
    bool _isSendCleanupToScene;
#if STANDIN_TRANSITIONS_COUNT_FINISHES
    int _waitForFinishCount = 1;
#endif
};

class TransitionRotoZoom : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionRotoZoom)
    TransitionRotoZoom() {}
    virtual void onEnter();
};

class TransitionJumpZoom : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionJumpZoom)
    TransitionJumpZoom() {}
    virtual void onEnter();
};

class TransitionShrinkGrow : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionShrinkGrow)
    TransitionShrinkGrow() {}
    virtual void onEnter();
    virtual ActionInterval* easeActionWithAction(ActionInterval* action);
};

class TransitionMoveInL : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionMoveInL)
    TransitionMoveInL() {}
    virtual void onEnter();
    virtual ActionInterval* easeActionWithAction(ActionInterval* action);
    virtual ActionInterval* action();
    virtual void initScenes();
};

class TransitionMoveInR : public TransitionMoveInL {
public:
    STANDIN_TRANSITION(TransitionMoveInR)
    TransitionMoveInR() {}
    virtual void initScenes();
};

class TransitionMoveInT : public TransitionMoveInL {
public:
    STANDIN_TRANSITION(TransitionMoveInT)
    TransitionMoveInT() {}
    virtual void initScenes();
};

class TransitionMoveInB : public TransitionMoveInL {
public:
    STANDIN_TRANSITION(TransitionMoveInB)
    TransitionMoveInB() {}
    virtual void initScenes();
};

class TransitionSlideInL : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionSlideInL)
    TransitionSlideInL() {}
    virtual void onEnter();
    virtual ActionInterval* easeActionWithAction(ActionInterval* action);
    virtual ActionInterval* action();
    virtual void initScenes();
    virtual void sceneOrder();
};

class TransitionSlideInR : public TransitionSlideInL {
public:
    STANDIN_TRANSITION(TransitionSlideInR)
    TransitionSlideInR() {}
    virtual ActionInterval* action();
    virtual void initScenes();
    virtual void sceneOrder();
};

class TransitionSlideInT : public TransitionSlideInL {
public:
    STANDIN_TRANSITION(TransitionSlideInT)
    TransitionSlideInT() {}
    virtual ActionInterval* action();
    virtual void initScenes();
    virtual void sceneOrder();
};

class TransitionSlideInB : public TransitionSlideInL {
public:
    STANDIN_TRANSITION(TransitionSlideInB)
    TransitionSlideInB() {}
    virtual ActionInterval* action();
    virtual void initScenes();
    virtual void sceneOrder();
};

class TransitionSceneOriented : public TransitionScene {
public:
    STANDIN_TRANSITION_WITH(TransitionSceneOriented, Orientation)
    bool initWithDuration(float duration, Scene* scene, Orientation orientation);
    TransitionSceneOriented() {}

protected:
    Orientation _orientation;
};

class TransitionFlipX : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionFlipX, Orientation)
    static TransitionFlipX* create(float duration, Scene* scene) { return create(duration, scene, Orientation::RIGHT_OVER); }
    TransitionFlipX() {}
    virtual void onEnter();
};

class TransitionFlipY : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionFlipY, Orientation)
    static TransitionFlipY* create(float duration, Scene* scene) { return create(duration, scene, Orientation::UP_OVER); }
    TransitionFlipY() {}
    virtual void onEnter();
};

class TransitionFlipAngular : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionFlipAngular, Orientation)
    static TransitionFlipAngular* create(float duration, Scene* scene) { return create(duration, scene, Orientation::RIGHT_OVER); }
    TransitionFlipAngular() {}
    virtual void onEnter();
};

class TransitionZoomFlipX : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionZoomFlipX, Orientation)
    static TransitionZoomFlipX* create(float duration, Scene* scene) { return create(duration, scene, Orientation::RIGHT_OVER); }
    TransitionZoomFlipX() {}
    virtual void onEnter();
};

class TransitionZoomFlipY : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionZoomFlipY, Orientation)
    static TransitionZoomFlipY* create(float duration, Scene* scene) { return create(duration, scene, Orientation::UP_OVER); }
    TransitionZoomFlipY() {}
    virtual void onEnter();
};

class TransitionZoomFlipAngular : public TransitionSceneOriented {
public:
    STANDIN_TRANSITION_WITH(TransitionZoomFlipAngular, Orientation)
    static TransitionZoomFlipAngular* create(float duration, Scene* scene) { return create(duration, scene, Orientation::RIGHT_OVER); }
    TransitionZoomFlipAngular() {}
    virtual void onEnter();
};

class TransitionFade : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionFade)
    STANDIN_TRANSITION_WITH(TransitionFade, const Color3B&)
    bool initWithDuration(float duration, Scene* scene, const Color3B& color = Color3B::BLACK);
    TransitionFade() {}
    virtual void onExit();
    virtual void onEnter();

protected:
    Color4B _color;
};

}  // namespace cocos2d
