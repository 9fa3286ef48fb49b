// Action, and the two actions without a duration.
//
// Every action class has the engine's fields, in its order, and leaves uninitialised those that the engine does.
// A function that is only declared here, and not defined in the .cpp of the same name, is the adapter's.
#pragma once

#include "base/CCScriptSupport.h"
#include "base/ccTypes.h"

#define STANDIN_COPIES(Clone, Reverse) \
    Clone* clone() const override;     \
    Reverse* reverse() const override

// What most classes override.
#define STANDIN_TWEENS(Class)                      \
    STANDIN_COPIES(Class, Class);                  \
    void startWithTarget(Node* target) override;   \
    void update(float time) override

// The base classes have no copy to give.
#define STANDIN_NO_COPIES(Class)                      \
    Class* clone() const override { return nullptr; } \
    Class* reverse() const override { return nullptr; }

namespace cocos2d {

class ActionInterval;

enum { kActionUpdate };

class Action : public Ref, public Clonable {
public:
    static const int INVALID_TAG = -1;

    Action();
    ~Action() override;
    virtual std::string description() const;
    Action* clone() const override { return nullptr; }
    virtual Action* reverse() const { return nullptr; }
    virtual bool isDone() const;
    virtual void startWithTarget(Node* target);
    virtual void stop();
    virtual void step(float dt);
    virtual void update(float time);

    Node* getTarget() const { return _target; }
    void setTarget(Node* target) { _target = target; }
    Node* getOriginalTarget() const { return _originalTarget; }
    void setOriginalTarget(Node* target) { _originalTarget = target; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }
    unsigned int getFlags() const { return _flags; }
    void setFlags(unsigned int flags) { _flags = flags; }

protected:
    Node* _originalTarget = nullptr;
    Node* _target = nullptr;
    int _tag = INVALID_TAG;
    unsigned int _flags = 0;
#if CC_ENABLE_SCRIPT_BINDING
    ccScriptType _scriptType = standin::scriptType();
#endif

private:
    CC_DISALLOW_COPY_AND_ASSIGN(Action);
};

class FiniteTimeAction : public Action {
public:
    FiniteTimeAction() {}
    STANDIN_NO_COPIES(FiniteTimeAction)
    float getDuration() const { return _duration; }
    void setDuration(float duration) { _duration = duration; }

protected:
    float _duration = 0;
};

class Speed : public Action {
public:
    static Speed* create(ActionInterval* action, float speed);
    Speed() {}
    ~Speed() override;
    bool initWithAction(ActionInterval* action, float speed);
    STANDIN_COPIES(Speed, Speed);
    void startWithTarget(Node* target) override;
    void stop() override;
    void step(float dt) override;
    bool isDone() const override;

    float getSpeed() const { return _speed; }
    void setSpeed(float speed) { _speed = speed; }
    ActionInterval* getInnerAction() const { return _innerAction; }
    void setInnerAction(ActionInterval* action);

protected:
    float _speed = 0;
    ActionInterval* _innerAction = nullptr;
};

class Follow : public Action {
public:
    static Follow* create(Node* followed, const Rect& world = Rect::ZERO) { return createWithOffset(followed, 0, 0, world); }
    static Follow* createWithOffset(Node* followed, float x, float y, const Rect& world = Rect::ZERO);
    Follow() {}
    ~Follow() override;
    bool initWithTarget(Node* followed, const Rect& world = Rect::ZERO) { return initWithTargetAndOffset(followed, 0, 0, world); }
    bool initWithTargetAndOffset(Node* followed, float x, float y, const Rect& world = Rect::ZERO);
    STANDIN_COPIES(Follow, Follow);
    void step(float dt) override;
    bool isDone() const override;
    void stop() override;

    bool isBoundarySet() const { return _boundarySet; }
    void setBoundarySet(bool set) { _boundarySet = set; }

protected:
    Node* _followedNode = nullptr;
    bool _boundarySet = false, _boundaryFullyCovered = false;
    Vec2 _halfScreenSize, _fullScreenSize;
    float _leftBoundary = 0, _rightBoundary = 0, _topBoundary = 0, _bottomBoundary = 0;
    float _offsetX = 0, _offsetY = 0;
    Rect _worldRect;
};

}  // namespace cocos2d
