// The sprite frames that Rust's numbers stand for.
#pragma once

#include <map>

#include "2d/CCSpriteFrameCache.h"
#include "base/CCDirector.h"
#include "extras_support.h"
#include "renderer/CCTextureCache.h"

namespace ccrs_adapter {

// The frames that were handed out. They may be gone.
inline std::map<cocos2d::SpriteFrame*, uint32_t>& numbersOfFrames() {
    static auto& numbers = *new std::map<cocos2d::SpriteFrame*, uint32_t>();
    return numbers;
}

// A file's frame joins the cache, which may drop it when nothing shows it.
inline cocos2d::SpriteFrame* frameNamed(const std::string& name) {
    using namespace cocos2d;
    if (SpriteFrame* frame = SpriteFrameCache::getInstance()->getSpriteFrameByName(name)) return frame;
    Texture2D* texture = Director::getInstance()->getTextureCache()->addImage(name);
    if (!texture) return nullptr;
    const cocos2d::Size size = texture->getContentSize();
    SpriteFrame* frame = SpriteFrame::createWithTexture(texture, cocos2d::Rect(0, 0, size.width, size.height));
    SpriteFrameCache::getInstance()->addSpriteFrame(frame, name);
    return frame;
}

inline cocos2d::SpriteFrame* frameOf(uint32_t number) {
    std::string name;
    if (!ccrs_extras_picture_name(number, append, &name)) return nullptr;
    cocos2d::SpriteFrame* frame = frameNamed(name);
    if (frame) numbersOfFrames()[frame] = number;
    return frame;
}

// Negative if it has none.
inline int32_t numberOf(cocos2d::SpriteFrame* frame) {
    const auto known = numbersOfFrames().find(frame);
    return known != numbersOfFrames().end() && frameOf(known->second) == frame ? static_cast<int32_t>(known->second)
                                                                               : -1;
}

}  // namespace ccrs_adapter
