// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "base/CCScriptSupport.h"
#include "base/ccTypes.h"
#include "base/class_macros.h"

namespace cocos2d {
class ActionInterval;
enum { kActionUpdate };
class Action : public Ref, public Clonable {
public:
    static const int INVALID_TAG = -1;
    virtual std::string description() const { return "<Action | Tag = " + std::to_string(_tag); }
    Action* clone() const override { return nullptr; }
    virtual Action* reverse() const { return nullptr; }
    virtual void step(float) {}
    virtual void update(float) {}
    STANDIN_PROPERTY(Node*, _target, Target)
    STANDIN_PROPERTY(Node*, _originalTarget, OriginalTarget)
    STANDIN_PROPERTY(int, _tag, Tag)
    STANDIN_PROPERTY(unsigned, _flags, Flags)
    CC_DISALLOW_COPY_AND_ASSIGN(Action);
    Action() {}
    ~Action() override;
    virtual void startWithTarget(Node* target);
    virtual void stop();
    virtual bool isDone() const;

protected:
    Node* _originalTarget = nullptr;
    Node* _target = nullptr;
    int _tag = INVALID_TAG;
    unsigned _flags = 0;
#if CC_ENABLE_SCRIPT_BINDING && !STANDIN_ACTIONS_HAVE_NO_SCRIPT_TYPE
    ccScriptType _scriptType = standin::scriptType();
#endif
};

class FiniteTimeAction : public Action {
public:
    STANDIN_NO_COPIES(FiniteTimeAction)
    STANDIN_PROPERTY(float, _duration, Duration)
    FiniteTimeAction() {}

protected:
    float _duration = 0;
};

class Speed : public Action {
public:
    STANDIN_PROPERTY(float, _speed, Speed)
    ActionInterval* getInnerAction() const { return _innerAction; }
    Speed() {}
    static Speed* create(ActionInterval* action, float speed) {
        Speed* made = new Speed();
        return standin::pooledIf(made, made->initWithAction(action, speed));
    }
    void setInnerAction(ActionInterval* action);
    void startWithTarget(Node* target) override;
    void stop() override;
    void step(float dt) override;
    bool isDone() const override;
    Speed* clone() const override;
    Speed* reverse() const override;
    ~Speed() override;
    bool initWithAction(ActionInterval* action, float speed);

protected:
    float _speed = 0;
    ActionInterval* _innerAction = nullptr;
};

class Follow : public Action {
public:
    ~Follow() override;
#if !STANDIN_FOLLOW_HAS_NO_OFFSET
    static Follow* create(Node* followed, const Rect& world = Rect::ZERO) { return createWithOffset(followed, 0, 0, world); }
    bool initWithTarget(Node* node, const Rect& world = Rect::ZERO) { return initWithTargetAndOffset(node, 0, 0, world); }
#endif
    bool isBoundarySet() const { return _boundarySet; }
    void setBoundarySet(bool set) { _boundarySet = set; }
    Follow() {}
#if !STANDIN_FOLLOW_HAS_NO_OFFSET
    static Follow* createWithOffset(Node* followed, float x, float y, const cocos2d::Rect& world = Rect::ZERO) {
        Follow* made = new Follow();
        return standin::pooledIf(made, made->initWithTargetAndOffset(followed, x, y, world));
    }
#endif
#if STANDIN_FOLLOW_HAS_NO_OFFSET
    static Follow* create(Node* followed, const cocos2d::Rect& world = Rect::ZERO) {
        Follow* made = new Follow();
        return standin::pooledIf(made, made->initWithTarget(followed, world));
    }
#endif
    void stop() override;
    void step(float dt) override;
    bool isDone() const override;
    Follow* clone() const override;
    Follow* reverse() const override;
#if !STANDIN_FOLLOW_HAS_NO_OFFSET
    bool initWithTargetAndOffset(Node* followed, float x, float y, const cocos2d::Rect& world = Rect::ZERO);
#endif
#if STANDIN_FOLLOW_HAS_NO_OFFSET
    bool initWithTarget(Node* followed, const cocos2d::Rect& world = Rect::ZERO);
#endif

protected:
    Node* _followedNode = nullptr;
    bool _boundarySet = false;
    bool _boundaryFullyCovered = false;
    Vec2 _halfScreenSize;
    Vec2 _fullScreenSize;
    float _leftBoundary = 0;
    float _rightBoundary = 0;
    float _topBoundary = 0;
    float _bottomBoundary = 0;
#if !STANDIN_FOLLOW_HAS_NO_OFFSET
    float _offsetX = 0;
    float _offsetY = 0;
#endif
#if !STANDIN_FOLLOW_FORGETS_ITS_WORLD
    Rect _worldRect;
#endif
};

}  // namespace cocos2d
