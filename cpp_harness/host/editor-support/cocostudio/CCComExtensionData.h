// The component by which a timeline's tracks find their nodes.
#pragma once

#include "2d/CCComponent.h"

namespace cocostudio {

class ComExtensionData : public cocos2d::Component {
public:
    static ComExtensionData* create() { return cocos2d::standin::pooled(new ComExtensionData()); }
    ComExtensionData() { _name = "ComExtensionData"; }
    void setActionTag(int tag) { _actionTag = tag; }
    int getActionTag() const { return _actionTag; }

private:
    int _actionTag = 0;
};

}  // namespace cocostudio
