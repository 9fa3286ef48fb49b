// Textures, which are only the sizes in the headers of PNG files.
#pragma once

#include <cstdio>
#include <string>
#ifdef STANDIN_HAS_LOADER
#include <deque>
#include <functional>
#include <mutex>
#endif

#include "base/ccTypes.h"
#include "renderer/CCProgramState.h"

namespace cocos2d {

class Texture2D : public Ref {
public:
    explicit Texture2D(const Size& size = Size()) : _size(size) {
        static uint32_t count = 0;
        _name = ++count;
    }
    backend::TextureBackend* getBackendTexture() const { return _texture; }
    uint32_t getName() const { return _name; }
    Size getContentSize() const { return _size; }

protected:
    Size _size;
    backend::Texture2DBackend _backend, *_texture = &_backend;
    uint32_t _name;
    Texture2D* _alphaTexture = nullptr;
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

#ifdef STANDIN_HAS_LOADER
    // It needs a thread, which not every platform's test has, so tests/compare/loader.cpp defines it.
    void addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback);

protected:
    std::deque<std::function<void()>> _asyncStructQueue, _responseQueue;
    std::mutex _responseMutex;
#endif
};

}  // namespace cocos2d
