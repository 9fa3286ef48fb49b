// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInstant.h"
#include "2d/CCActionInterval.h"
#include "2d/CCNodeGrid.h"
#include "base/class_macros.h"

namespace cocos2d {

class GridAction : public ActionInterval {
public:
    GridAction* clone() const override { return nullptr; }
    virtual GridBase* getGrid() { return nullptr; }
    GridAction() {}
    void startWithTarget(Node* target) override;
    GridAction* reverse() const override;
    bool initWithDuration(float duration, const cocos2d::Size& gridSize);

protected:
    Size _gridSize;
    NodeGrid* _gridNodeTarget;
};

class AccelDeccelAmplitude : public ActionInterval {
public:
    STANDIN_PROPERTY(float, _rate, Rate)
    AccelDeccelAmplitude() {}
    static AccelDeccelAmplitude* create(Action* action, float duration) {
        AccelDeccelAmplitude* made = new AccelDeccelAmplitude();
        return standin::pooledIf(made, made->initWithAction(action, duration));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    AccelDeccelAmplitude* clone() const override;
    AccelDeccelAmplitude* reverse() const override;
    ~AccelDeccelAmplitude() override;
    bool initWithAction(Action* action, float duration);

protected:
    float _rate;
    ActionInterval* _other;
};

class AccelAmplitude : public ActionInterval {
public:
    STANDIN_PROPERTY(float, _rate, Rate)
    AccelAmplitude() {}
    static AccelAmplitude* create(Action* action, float duration) {
        AccelAmplitude* made = new AccelAmplitude();
        return standin::pooledIf(made, made->initWithAction(action, duration));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    AccelAmplitude* clone() const override;
    AccelAmplitude* reverse() const override;
    ~AccelAmplitude() override;
    bool initWithAction(Action* action, float duration);

protected:
    float _rate;
    ActionInterval* _other;
};

class DeccelAmplitude : public ActionInterval {
public:
    STANDIN_PROPERTY(float, _rate, Rate)
    DeccelAmplitude() {}
    static DeccelAmplitude* create(Action* action, float duration) {
        DeccelAmplitude* made = new DeccelAmplitude();
        return standin::pooledIf(made, made->initWithAction(action, duration));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    DeccelAmplitude* clone() const override;
    DeccelAmplitude* reverse() const override;
    ~DeccelAmplitude() override;
    bool initWithAction(Action* action, float duration);

protected:
    float _rate;
    ActionInterval* _other;
};

class StopGrid : public ActionInstant {
public:
    StopGrid() {}
    static StopGrid* create() {
        StopGrid* made = new StopGrid();
        return standin::pooledIf(made, true);
    }
    void startWithTarget(Node* target) override;
    StopGrid* clone() const override;
    StopGrid* reverse() const override;

protected:
    NodeGrid* _gridNodeTarget;
};

class ReuseGrid : public ActionInstant {
public:
    ReuseGrid() {}
    static ReuseGrid* create(int times) {
        ReuseGrid* made = new ReuseGrid();
        return standin::pooledIf(made, made->initWithTimes(times));
    }
    void startWithTarget(Node* target) override;
    ReuseGrid* clone() const override;
    ReuseGrid* reverse() const override;
    bool initWithTimes(int times);

protected:
    NodeGrid* _gridNodeTarget;
    int _times;
};

}  // namespace cocos2d
#include "2d/grid_effects.h"
