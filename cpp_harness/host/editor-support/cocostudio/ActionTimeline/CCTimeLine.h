// One track of an ActionTimeline, and its key frames.
#pragma once

#include <string>

#include "2d/CCNode.h"
#include "base/CCVector.h"

namespace cocostudio {
namespace timeline {

class ActionTimeline;
class Timeline;

class Frame : public cocos2d::Ref {
public:
    void setFrameIndex(unsigned index) { _frameIndex = index; }
    unsigned getFrameIndex() const { return _frameIndex; }
    void setTimeline(Timeline* track) { _timeline = track; }
    Timeline* getTimeline() const { return _timeline; }
    void setNode(cocos2d::Node* node) { _node = node; }
    cocos2d::Node* getNode() const { return _node; }
    bool isEnterWhenPassed() { return _enterWhenPassed; }
    virtual void onEnter(Frame* next, int currentFrame) = 0;
    virtual void apply(float fraction) { onApply(fraction); }
    virtual Frame* clone() = 0;

protected:
    virtual void onApply(float) {}
    void emitEvent();

    unsigned _frameIndex = 0;
    bool _enterWhenPassed = false;
    Timeline* _timeline = nullptr;
    cocos2d::Node* _node = nullptr;
};

class EventFrame : public Frame {
public:
    static EventFrame* create() { return cocos2d::standin::pooled(new EventFrame()); }
    EventFrame() { _enterWhenPassed = true; }
    void setEvent(const std::string& name) { _event = name; }
    std::string getEvent() const { return _event; }
    void onEnter(Frame* next, int currentFrame) override;
    Frame* clone() override;

private:
    std::string _event;
};

// It moves its node along x only.
class PositionFrame : public Frame {
public:
    static PositionFrame* create() { return cocos2d::standin::pooled(new PositionFrame()); }
    void setX(float x) { _x = x; }
    void onEnter(Frame* next, int) override { _span = static_cast<PositionFrame*>(next)->_x - _x; }
    Frame* clone() override {
        PositionFrame* copy = create();
        return copy->_x = _x, copy->_frameIndex = _frameIndex, copy;
    }

private:
    void onApply(float fraction) override {
        if (_node) _node->setPositionX(_x + _span * fraction);
    }

    float _x = 0, _span = 0;
};

class Timeline : public cocos2d::Ref {
public:
    static Timeline* create() { return cocos2d::standin::pooled(new Timeline()); }
    virtual void gotoFrame(int frame);
    virtual void stepToFrame(int frame);
    const cocos2d::Vector<Frame*>& getFrames() const { return _frames; }
    void addFrame(Frame* key) { _frames.pushBack(key), key->setTimeline(this); }
    void setActionTag(int tag) { _actionTag = tag; }
    int getActionTag() const { return _actionTag; }
    void setActionTimeline(ActionTimeline* owner) { _owner = owner; }
    ActionTimeline* getActionTimeline() const { return _owner; }

protected:
    Frame* _currentKeyFrame = nullptr;

private:
    unsigned indexOf(ssize_t place) const { return _frames.at(place)->getFrameIndex(); }
    void search(unsigned frame);
    void tween(unsigned frame);

    cocos2d::Vector<Frame*> _frames;
    // The frames over which the current key frame holds, and the place of the one that a search looks at first.
    unsigned _begin = 0, _length = 0;
    ssize_t _next = 0;
    int _actionTag = 0;
    ActionTimeline* _owner = nullptr;
};

}  // namespace timeline
}  // namespace cocostudio
