// Sounds, which are silent and play until they are stopped.
#pragma once

#include <set>

#include "cocos2d.h"

namespace cocos2d {
#if STANDIN_V3
namespace experimental {
#endif

class AudioEngine {
public:
    enum class AudioState { ERROR = -1, INITIALIZING, PLAYING };
    static int play2d(const std::string&, bool = false, float = 1) {
        static int next = 0;
        return playing().insert(next), next++;
    }
    static void stop(int id) { playing().erase(id); }
    static AudioState getState(int id) { return playing().count(id) ? AudioState::PLAYING : AudioState::ERROR; }

private:
    static std::set<int>& playing() {
        static auto& ids = *new std::set<int>();
        return ids;
    }
};

#if STANDIN_V3
}  // namespace experimental
#endif
}  // namespace cocos2d
