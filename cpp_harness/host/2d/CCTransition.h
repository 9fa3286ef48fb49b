// The transitions that are made of actions. Those that render to a texture or a grid are not in the stand-in.
#pragma once

#include "2d/CCScene.h"

#define STANDIN_TRANSITION(Class) \
    static Class* create(float duration, Scene* scene) { return standin::createTimed<Class>(duration, scene); }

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
    TransitionScene();
    ~TransitionScene() override;
    bool initWithDuration(float duration, Scene* scene);
    void finish();
    void hideOutShowIn();
    Scene* getInScene() const { return _inScene; }
    float getDuration() const { return _duration; }
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    void onEnter() override;
    void onExit() override;
    void cleanup() override;

protected:
    virtual void sceneOrder();
    void setNewScene(float dt);

    Scene *_inScene, *_outScene;
    float _duration;
    bool _isInSceneOnTop, _isSendCleanupToScene;
};

class TransitionRotoZoom : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionRotoZoom)
    void onEnter() override;
};

class TransitionJumpZoom : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionJumpZoom)
    void onEnter() override;
};

class TransitionShrinkGrow : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionShrinkGrow)
    void onEnter() override;
    ActionInterval* easeActionWithAction(ActionInterval* action) override;
};

class TransitionMoveInL : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionMoveInL)
    virtual ActionInterval* action();
    ActionInterval* easeActionWithAction(ActionInterval* action) override;
    void onEnter() override;

protected:
    virtual void initScenes();
};

class TransitionSlideInL : public TransitionScene, public TransitionEaseScene {
public:
    STANDIN_TRANSITION(TransitionSlideInL)
    ActionInterval* easeActionWithAction(ActionInterval* action) override;
    virtual ActionInterval* action();
    void onEnter() override;

protected:
    virtual void initScenes();
    void sceneOrder() override;
};

#define STANDIN_SIDE(Side)                                          \
    class TransitionMoveIn##Side : public TransitionMoveInL {       \
    public:                                                         \
        STANDIN_TRANSITION(TransitionMoveIn##Side)                  \
    protected:                                                      \
        void initScenes() override;                                 \
    };                                                              \
    class TransitionSlideIn##Side : public TransitionSlideInL {     \
    public:                                                         \
        STANDIN_TRANSITION(TransitionSlideIn##Side)                 \
        ActionInterval* action() override;                          \
                                                                    \
    protected:                                                      \
        void initScenes() override;                                 \
        void sceneOrder() override;                                 \
    }

STANDIN_SIDE(R);
STANDIN_SIDE(T);
STANDIN_SIDE(B);

class TransitionSceneOriented : public TransitionScene {
public:
    static TransitionSceneOriented* create(float duration, Scene* scene, Orientation orientation) {
        return standin::createTimed<TransitionSceneOriented>(duration, scene, orientation);
    }
    bool initWithDuration(float duration, Scene* scene, Orientation orientation);

protected:
    Orientation _orientation;
};

#define STANDIN_FLIP(Class, usual)                                                               \
    class Class : public TransitionSceneOriented {                                               \
    public:                                                                                      \
        static Class* create(float duration, Scene* scene, Orientation orientation) {            \
            return standin::createTimed<Class>(duration, scene, orientation);                    \
        }                                                                                        \
        static Class* create(float duration, Scene* scene) { return create(duration, scene, Orientation::usual); } \
        void onEnter() override;                                                                 \
    }

STANDIN_FLIP(TransitionFlipX, RIGHT_OVER);
STANDIN_FLIP(TransitionFlipY, UP_OVER);
STANDIN_FLIP(TransitionFlipAngular, RIGHT_OVER);
STANDIN_FLIP(TransitionZoomFlipX, RIGHT_OVER);
STANDIN_FLIP(TransitionZoomFlipY, UP_OVER);
STANDIN_FLIP(TransitionZoomFlipAngular, RIGHT_OVER);

class TransitionFade : public TransitionScene {
public:
    STANDIN_TRANSITION(TransitionFade)
    static TransitionFade* create(float duration, Scene* scene, const Color3B& color) {
        return standin::createTimed<TransitionFade>(duration, scene, color);
    }
    bool initWithDuration(float duration, Scene* scene, const Color3B& color);
    bool initWithDuration(float duration, Scene* scene) { return initWithDuration(duration, scene, Color3B::BLACK); }
    void onEnter() override;
    void onExit() override;

protected:
    Color4B _color;
};

}  // namespace cocos2d
