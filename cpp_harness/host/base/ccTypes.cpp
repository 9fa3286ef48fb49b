#include "base/ccTypes.h"

namespace cocos2d {

const Color3B Color3B::WHITE(255, 255, 255), Color3B::BLACK(0, 0, 0), Color3B::GRAY(166, 166, 166);
const Color3B Color3B::RED(255, 0, 0), Color3B::GREEN(0, 255, 0), Color3B::BLUE(0, 0, 255);
const Color3B Color3B::YELLOW(255, 255, 0), Color3B::MAGENTA(255, 0, 255), Color3B::ORANGE(255, 127, 0);

const Color4B Color4B::WHITE(Color3B::WHITE), Color4B::BLACK(Color3B::BLACK);
const Color4B Color4B::RED(Color3B::RED), Color4B::GREEN(Color3B::GREEN), Color4B::BLUE(Color3B::BLUE);

const BlendFunc BlendFunc::DISABLE{1, 0}, BlendFunc::ADDITIVE{2, 1};
const BlendFunc BlendFunc::ALPHA_PREMULTIPLIED{1, 3}, BlendFunc::ALPHA_NON_PREMULTIPLIED{2, 3};

}  // namespace cocos2d
