// What stays of an ActionTimeline, and how its tracks find their key frames.
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"

#include "editor-support/cocostudio/CCComExtensionData.h"

namespace cocostudio {
namespace timeline {

void Frame::emitEvent() { _timeline->getActionTimeline()->emitFrameEvent(this); }

void EventFrame::onEnter(Frame*, int currentFrame) {
    const ActionTimeline* owner = _timeline->getActionTimeline();
    const int own = static_cast<int>(_frameIndex);
    if (owner && owner->getStartFrame() <= own && own <= std::min(owner->getEndFrame(), currentFrame)) emitEvent();
}

Frame* EventFrame::clone() {
    EventFrame* copy = create();
    return copy->setFrameIndex(_frameIndex), copy->setEvent(_event), copy;
}

void Timeline::gotoFrame(int target) {
    if (_frames.empty()) return;
    const unsigned frame = static_cast<unsigned>(target), first = indexOf(0);
    ssize_t passed = 0;
    while (passed < _frames.size() && indexOf(passed) <= frame) ++passed;
    const bool isBefore = passed == 0, isAfter = passed == _frames.size();
    Frame* key = _frames.at(isBefore ? 0 : passed - 1);
    Frame* following = isAfter ? key : _frames.at(passed);
    const bool entersAgain = isBefore  ? _begin >= first
                             : isAfter ? key->isEnterWhenPassed()
                                       : passed == 1 && _begin < first;
    _next = isAfter ? 0 : passed;
    _begin = isBefore ? 0 : key->getFrameIndex();
    _length = following->getFrameIndex() - _begin;
    if (entersAgain || key != _currentKeyFrame) (_currentKeyFrame = key)->onEnter(following, target);
    tween(frame);
}

void Timeline::stepToFrame(int target) {
    if (_frames.empty()) return;
    const unsigned frame = static_cast<unsigned>(target);
    if (frame < _begin || frame >= _begin + _length) search(frame);
    tween(frame);
}

// It only goes forwards, and on from the last key frame to the first.
void Timeline::search(unsigned frame) {
    const ssize_t count = _frames.size();
    Frame *key = _frames.at(0), *following = key;
    if (frame < indexOf(0)) {
        _begin = 0, _length = indexOf(0);
    } else {
        if (std::min(frame, _begin) >= indexOf(count - 1)) return;
        frame = std::min(frame, indexOf(count - 1));
        for (;;) {
            key = _frames.at(_next), _begin = key->getFrameIndex();
            following = _frames.at(_next = (_next + 1) % count);
            if (frame == _begin || (_begin < frame && frame < following->getFrameIndex())) break;
            if (key->isEnterWhenPassed()) key->onEnter(following, static_cast<int>(key->getFrameIndex()));
        }
        if (key == _frames.back()) following = key;
        _length = following->getFrameIndex() - _begin;
    }
    (_currentKeyFrame = key)->onEnter(following, static_cast<int>(frame));
}

void Timeline::tween(unsigned frame) {
    if (_currentKeyFrame)
        _currentKeyFrame->apply(_length ? static_cast<float>(frame - _begin) / static_cast<float>(_length) : 0);
}

void ActionTimeline::play(const std::string& name, bool loop) {
    const auto clip = _clips.find(name);
    if (clip != _clips.end()) gotoFrameAndPlay(clip->second.startIndex, clip->second.endIndex, loop);
}

void ActionTimeline::gotoFrameAndPlay(int start, int end, int current, bool loop) {
    _startFrame = start, _endFrame = end, _loop = loop;
    moveHead(current), resume(), gotoFrame(current);
}

void ActionTimeline::gotoFrameAndPause(int start) { moveHead(_startFrame = start), pause(), gotoFrame(start); }

void ActionTimeline::setCurrentFrame(int frame) {
    if (_startFrame <= frame && frame <= _endFrame) moveHead(frame);
}

void ActionTimeline::addTimeline(Timeline* track) {
    _timelineMap[track->getActionTag()].pushBack(track), _timelineList.pushBack(track);
    track->setActionTimeline(this);
}

void ActionTimeline::removeTimeline(Timeline* track) {
    track->setActionTimeline(nullptr);
    _timelineMap[track->getActionTag()].eraseObject(track), _timelineList.eraseObject(track);
}

void ActionTimeline::setAnimationEndCallFunc(const std::string& name, Callback call) {
    const auto clip = _clips.find(name);
    if (clip != _clips.end()) addFrameEndCallFunc(clip->second.endIndex, name, call);
}

void ActionTimeline::addFrameEndCallFunc(int frame, const std::string& key, Callback call) {
    if (call) _frameEndCallFuncs[frame][key] = call;
}

void ActionTimeline::emitFrameEndCallFuncs(int frame) {
    if (!_frameEndCallFuncs.count(frame)) return;
    const std::map<std::string, Callback> due = _frameEndCallFuncs[frame];
    for (const auto& entry : due) entry.second();
}

void ActionTimeline::startWithTarget(cocos2d::Node* target) {
    Action::startWithTarget(target);
    setTag(target->getTag());
    bind(target);
}

void ActionTimeline::bind(cocos2d::Node* node) {
    const auto data = dynamic_cast<ComExtensionData*>(node->getComponent("ComExtensionData"));
    for (Timeline* track : _timelineList) {
        if (!data || track->getActionTag() != data->getActionTag()) continue;
        for (Frame* key : track->getFrames()) key->setNode(node);
    }
    for (cocos2d::Node* child : node->getChildren()) bind(child);
}

}  // namespace timeline
}  // namespace cocostudio

#include "CCActionTimeline.inl"
