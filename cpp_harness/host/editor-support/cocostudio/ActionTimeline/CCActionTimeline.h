// cocostudio's action that plays tracks of key frames.
#pragma once

#include <functional>
#include <map>

#include "2d/CCAction.h"
#include "editor-support/cocostudio/ActionTimeline/CCTimeLine.h"

namespace cocostudio {
namespace timeline {

struct AnimationInfo {
    AnimationInfo(const std::string& title, int start, int end) : name(title), startIndex(start), endIndex(end) {}
    std::string name;
    int startIndex, endIndex;
};

class ActionTimeline : public cocos2d::Action {
public:
    using Callback = std::function<void()>;

    static ActionTimeline* create() { return cocos2d::standin::pooled(new ActionTimeline()); }
    ActionTimeline() {}
    void play(const std::string& name, bool loop);
    void gotoFrameAndPlay(int start, bool loop = true) { gotoFrameAndPlay(start, _duration, loop); }
    virtual void gotoFrameAndPlay(int start, int end, bool loop) { gotoFrameAndPlay(start, end, start, loop); }
    void gotoFrameAndPlay(int start, int end, int current, bool loop);
    void gotoFrameAndPause(int start);
    void pause() { _playing = false; }
    void resume() { _playing = true; }
    bool isPlaying() const { return _playing; }
    void setTimeSpeed(float speed) { _timeSpeed = speed; }
    float getTimeSpeed() const { return _timeSpeed; }
    void setDuration(int frames) { _duration = frames; }
    int getDuration() const { return _duration; }
    int getStartFrame() const { return _startFrame; }
    int getEndFrame() const { return _endFrame; }
    void setCurrentFrame(int frame);
    int getCurrentFrame() const { return _currentFrame; }

    void addTimeline(Timeline* track);
    void removeTimeline(Timeline* track);
    const cocos2d::Vector<Timeline*>& getTimelines() const { return _timelineList; }
    void addAnimationInfo(const AnimationInfo& clip) { _clips.emplace(clip.name, clip); }

    void setAnimationEndCallFunc(const std::string& name, Callback call);
    void setFrameEventCallFunc(std::function<void(Frame*)> call) { _frameEventListener = call; }
    void clearFrameEventCallFunc() { _frameEventListener = nullptr; }
    void setLastFrameCallFunc(Callback call) { _lastFrameListener = call; }
    void clearLastFrameCallFunc() { _lastFrameListener = nullptr; }
    void addFrameEndCallFunc(int frame, const std::string& key, Callback call);
    void removeFrameEndCallFuncs(int frame) { _frameEndCallFuncs.erase(frame); }
    void clearFrameEndCallFuncs() { _frameEndCallFuncs.clear(); }

    void step(float dt) override;
    void startWithTarget(cocos2d::Node* target) override;
    void stop() override { pause(); }
    bool isDone() const override { return false; }

protected:
    friend class Frame;
    virtual void gotoFrame(int frame);
    virtual void stepToFrame(int frame);
    virtual void emitFrameEndCallFuncs(int frame);
    virtual void emitFrameEvent(Frame* key);

    std::map<int, cocos2d::Vector<Timeline*>> _timelineMap;
    cocos2d::Vector<Timeline*> _timelineList;
    int _duration = 0;
    double _time = 0;
    float _timeSpeed = 1;
    float _frameInternal = 1 / 60.0f;
    bool _playing = false;
    int _currentFrame = 0;
    int _startFrame = 0;
    int _endFrame = 0;
    bool _loop = false;
    std::function<void(Frame*)> _frameEventListener;
    Callback _lastFrameListener;
    std::map<int, std::map<std::string, Callback>> _frameEndCallFuncs;

private:
    void moveHead(int frame) { _currentFrame = frame, _time = static_cast<float>(frame) * _frameInternal; }
    void bind(cocos2d::Node* node);

    std::map<std::string, AnimationInfo> _clips;
};

}  // namespace timeline
}  // namespace cocostudio
