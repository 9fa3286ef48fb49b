// Has TextureCache::addImageAsync wait for its thread, so that a loading screen takes the same frames in every run.
// The callback still comes from the Scheduler, later.
#include <thread>

#include "cocos2d.h"
#include "probe.h"

#ifdef AX_VERSION
using Text = std::string_view;
#define ADD_IMAGE_ASYNC                                                                \
    "_ZN2ax12TextureCache13addImageAsyncESt17basic_string_viewIcSt11char_traitsIcEERK" \
    "St8functionIFvPNS_9Texture2DEEE"
#define WITH_KEY "S4_"
#else
using Text = const std::string&;
#define ADD_IMAGE_ASYNC                                                                                 \
    "_ZN7cocos2d12TextureCache13addImageAsyncERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERK" \
    "St8functionIFvPNS_9Texture2DEEE"
#define WITH_KEY "S8_"
#endif

namespace ccrs_probe {

using cocos2d::TextureCache;
using Loaded = const std::function<void(cocos2d::Texture2D*)>&;

// Weak, since older releases have no overload with a key, and another C++ library has other names.
__attribute__((weak)) void realLoad(TextureCache*, Text, Loaded) asm("__real_" ADD_IMAGE_ASYNC);
__attribute__((weak)) void realLoad(TextureCache*, Text, Loaded, Text) asm("__real_" ADD_IMAGE_ASYNC WITH_KEY);
void load(TextureCache*, Text, Loaded) asm("__wrap_" ADD_IMAGE_ASYNC);
void load(TextureCache*, Text, Loaded, Text) asm("__wrap_" ADD_IMAGE_ASYNC WITH_KEY);

static bool isLoading(TextureCache* cache) {
    struct Opened : TextureCache {
        using TextureCache::_asyncStructQueue;
        using TextureCache::_responseMutex;
        using TextureCache::_responseQueue;
    };
    const std::lock_guard<std::mutex> lock(FIELD(cache, _responseMutex));
    return FIELD(cache, _responseQueue).size() < FIELD(cache, _asyncStructQueue).size();
}

static void waitFor(TextureCache* cache) {
    if (mode() == Mode::Off) return;
    const Watch unwatched(false);  // A replay would skip the sleep.
    while (isLoading(cache)) std::this_thread::sleep_for(std::chrono::microseconds(200));
}

void load(TextureCache* cache, Text path, Loaded callback) {
    realLoad(cache, path, callback);
    waitFor(cache);
}

void load(TextureCache* cache, Text path, Loaded callback, Text key) {
    realLoad(cache, path, callback, key);
    waitFor(cache);
}

}  // namespace ccrs_probe
