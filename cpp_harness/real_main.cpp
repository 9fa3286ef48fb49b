// The `main` for linking a scenario against a cocos2d-x 3.17 or 4.0 that you have built, with or without cocos-rs.
// It opens a window, so it needs a display (Xvfb will do).
#include <cstdio>
#include <cstdlib>

#include "cocos2d.h"

int scenario_main(int argc, char** argv);

namespace {

class Host : public cocos2d::Application {
public:
    bool applicationDidFinishLaunching() override { return true; }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

}  // namespace

int main(int argc, char** argv) {
    Host host;
    cocos2d::Director* director = cocos2d::Director::getInstance();
    cocos2d::GLView* view = cocos2d::GLViewImpl::createWithRect("scenario", cocos2d::Rect(0, 0, 480, 320));
    if (!view) {
        fprintf(stderr, "cannot open a window: is DISPLAY set?\n");
        return 2;
    }
    director->setOpenGLView(view);
    view->retain();  // As Application::run does: ending the Director releases the view.
    director->runWithScene(cocos2d::Scene::create());
    for (int frame = 0; frame < 3; ++frame) director->mainLoop(1.0f / 60);

    const int status = scenario_main(argc, argv);
    // The engine's static destructors expect a Director that has ended, which a scenario need not do.
    fflush(nullptr);
    _Exit(status);
}
