// The frames that Animate shows.
#pragma once

#include "2d/CCSpriteFrame.h"
#include "base/CCValue.h"
#include "base/CCVector.h"

namespace cocos2d {

class AnimationFrame : public Ref, public Clonable {
public:
    struct DisplayedEventInfo {
        Node* target;
        const ValueMap* userInfo;
    };

    static AnimationFrame* create(SpriteFrame* picture, float delayUnits, const ValueMap& userInfo);
    ~AnimationFrame() override { CC_SAFE_RELEASE(_spriteFrame); }
    AnimationFrame* clone() const override { return create(_spriteFrame->clone(), _delayUnits, _userInfo); }

    SpriteFrame* getSpriteFrame() const { return _spriteFrame; }
    void setSpriteFrame(SpriteFrame* picture) { standin::assign(_spriteFrame, picture); }
    float getDelayUnits() const { return _delayUnits; }
    void setDelayUnits(float units) { _delayUnits = units; }
    const ValueMap& getUserInfo() const { return _userInfo; }
    ValueMap& getUserInfo() { return _userInfo; }
    void setUserInfo(const ValueMap& userInfo) { _userInfo = userInfo; }

protected:
    SpriteFrame* _spriteFrame = nullptr;
    float _delayUnits = 0;
    ValueMap _userInfo;
};

class Animation : public Ref, public Clonable {
public:
    static Animation* create() { return create({}, 0); }
    static Animation* create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops = 1);
    static Animation* createWithSpriteFrames(const Vector<SpriteFrame*>& pictures, float delay = 0,
                                             unsigned int loops = 1);
    Animation* clone() const override;

    void addSpriteFrame(SpriteFrame* picture);
    const Vector<AnimationFrame*>& getFrames() const { return _frames; }
    void setFrames(const Vector<AnimationFrame*>& frames) { _frames = frames; }
    float getTotalDelayUnits() const { return _totalDelayUnits; }
    float getDelayPerUnit() const { return _delayPerUnit; }
    void setDelayPerUnit(float delay) { _delayPerUnit = delay; }
    float getDuration() const { return _totalDelayUnits * _delayPerUnit; }
    bool getRestoreOriginalFrame() const { return _restoreOriginalFrame; }
    void setRestoreOriginalFrame(bool restore) { _restoreOriginalFrame = restore; }
    unsigned int getLoops() const { return _loops; }
    void setLoops(unsigned int loops) { _loops = loops; }

protected:
    float _totalDelayUnits = 0, _delayPerUnit = 0;
    Vector<AnimationFrame*> _frames;
    bool _restoreOriginalFrame = false;
    unsigned int _loops = 0;
};

}  // namespace cocos2d
