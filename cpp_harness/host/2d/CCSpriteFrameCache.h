// Sprite frames by name.
#pragma once

#include <map>

#include "2d/CCSpriteFrame.h"
#include "base/CCRefPtr.h"

namespace cocos2d {

class SpriteFrameCache {
public:
    static SpriteFrameCache* getInstance() {
        static SpriteFrameCache* const cache = new SpriteFrameCache();
        return cache;
    }
    void addSpriteFrame(SpriteFrame* frame, const std::string& name) { _frames[name] = frame; }
    SpriteFrame* getSpriteFrameByName(const std::string& name) {
        return _frames.count(name) ? _frames[name].get() : nullptr;
    }

private:
    std::map<std::string, RefPtr<SpriteFrame>> _frames;
};

}  // namespace cocos2d
