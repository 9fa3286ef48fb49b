// Sprite frames by name.
#pragma once

#include <map>

#include "2d/CCSpriteFrame.h"
#include "base/CCRefPtr.h"
#include "platform/CCFileUtils.h"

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
    // Reads the names and sizes of a sheet that has each frame's rectangle as its first key.
    void addSpriteFramesWithFile(const std::string& plist) {
        const std::string text = FileUtils::getInstance()->getStringFromFile(plist);
        for (size_t at = text.find("<key>"); at != std::string::npos; at = text.find("<key>", at + 1)) {
            char name[64];
            float width, height;
            if (sscanf(&text[at], "<key>%63[^<]</key> <dict> <key>frame</key> <string>{{%*f,%*f},{%f,%f", name, &width,
                       &height) == 3)
                addSpriteFrame(SpriteFrame::createWithTexture(nullptr, Rect(0, 0, width, height)), name),
                    _sheet = plist;
        }
    }
    bool isSpriteFramesWithFileLoaded(const std::string& plist) const { return plist == _sheet; }

private:
    std::string _sheet;
    std::map<std::string, RefPtr<SpriteFrame>> _frames;
};

}  // namespace cocos2d
