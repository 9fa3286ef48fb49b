// Textures, which are only the sizes in the headers of PNG files.
#pragma once

#include <cstdio>
#include <string>

#include "base/ccTypes.h"

namespace cocos2d {

class Texture2D : public Ref {
public:
    explicit Texture2D(const Size& size) : _size(size) {}
    Size getContentSize() const { return _size; }

private:
    Size _size;
};

class TextureCache {
public:
    Texture2D* addImage(const std::string& path) {
        unsigned char header[24];
        FILE* file = fopen(path.c_str(), "rb");
        const bool isRead = file && fread(header, sizeof header, 1, file) == 1;
        if (file) fclose(file);
        const auto side = [&](int at) { return static_cast<float>(header[at] * 256 + header[at + 1]); };
        return isRead ? standin::pooled(new Texture2D(Size(side(18), side(22)))) : nullptr;
    }
};

}  // namespace cocos2d
