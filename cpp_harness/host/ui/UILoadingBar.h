// The widget that 3.17.2's progress actions drive besides ProgressTimer.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {
namespace ui {

class LoadingBar : public Node {
public:
    CREATE_FUNC(LoadingBar)
    float getPercent() const { return _percent; }
    void setPercent(float percent) {
        const float kept = std::min(std::max(percent, 0.0f), 100.0f);
        if (_percent != kept) _percent = kept;
    }

protected:
    float _percent = 100;
};

}  // namespace ui
}  // namespace cocos2d
