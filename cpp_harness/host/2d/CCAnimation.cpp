#include "2d/CCAnimation.h"

namespace cocos2d {

AnimationFrame* AnimationFrame::create(SpriteFrame* picture, float delayUnits, const ValueMap& userInfo) {
    AnimationFrame* frame = standin::pooled(new AnimationFrame());
    frame->setSpriteFrame(picture);
    frame->_delayUnits = delayUnits;
    frame->_userInfo = userInfo;
    return frame;
}

Animation* Animation::create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops) {
    Animation* animation = standin::pooled(new Animation());
    animation->_frames = frames;
    animation->_delayPerUnit = delayPerUnit;
    animation->_loops = loops;
    for (AnimationFrame* frame : frames) animation->_totalDelayUnits += frame->getDelayUnits();
    return animation;
}

Animation* Animation::createWithSpriteFrames(const Vector<SpriteFrame*>& pictures, float delay, unsigned int loops) {
    Animation* animation = create({}, delay, loops);
    for (SpriteFrame* picture : pictures) animation->addSpriteFrame(picture);
    return animation;
}

Animation* Animation::clone() const {
    Animation* copy = create(_frames, _delayPerUnit, _loops);
    copy->_restoreOriginalFrame = _restoreOriginalFrame;
    return copy;
}

void Animation::addSpriteFrame(SpriteFrame* picture) {
    _frames.pushBack(AnimationFrame::create(picture, 1, ValueMap()));
    _totalDelayUnits += 1;
}

}  // namespace cocos2d
