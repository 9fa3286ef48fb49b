// Takes the place of play.cpp, once the gameplay has moved to ../rust. The menu stays in C++.
#include "cocos_rs_extras.h"
#include "starfall.h"

namespace starfall {

cocos2d::Scene* createPlay() { return ccrs::createScene("play"); }

cocos2d::Scene* createFirstScene() {
    ccrs::loadCrate();
    ccrs::registerScene("menu", createMenu);
    return createMenu();
}

}  // namespace starfall
