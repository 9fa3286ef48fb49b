// Starts a scenario as ../real_main.cpp does on the real engine.
#include "base/CCDirector.h"

int scenario_main(int argc, char** argv);

int main(int argc, char** argv) {
    cocos2d::Director* director = cocos2d::Director::getInstance();
    director->openView(cocos2d::Size(480, 320));
    director->runWithScene(cocos2d::Scene::create());
    for (int frame = 0; frame < 3; ++frame) director->mainLoop(1.0f / 60);

    const int status = scenario_main(argc, argv);
    // A scenario need not free what it made, so no leak check or static destructor runs.
    fflush(nullptr);
    _Exit(status);
}
