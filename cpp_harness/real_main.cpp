// The `main` for linking a scenario against a cocos2d-x or an axmol that you have built, with or without cocos-rs.
// It opens a window, so it needs a display (Xvfb will do).
#include <cstdio>
#include <cstdlib>

#include "scenarios/releases.h"

int scenario_main(int argc, char** argv);

namespace {

#if REAL_2X
using Application = cocos2d::CCApplication;
#else
using cocos2d::Application;
#endif

class Host : public Application {
public:
    bool applicationDidFinishLaunching() override { return true; }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

}  // namespace

int main(int argc, char** argv) {
    Host host;
    cocos2d::Director* director = cocos2d::Director::getInstance();
#if REAL_2X
    cocos2d::CCEGLView::sharedOpenGLView()->setFrameSize(480, 320);
    director->setOpenGLView(cocos2d::CCEGLView::sharedOpenGLView());
#else
    cocos2d::GLView* view = cocos2d::GLViewImpl::createWithRect("scenario", cocos2d::Rect(0, 0, 480, 320));
    if (!view) {
        fprintf(stderr, "cannot open a window: is DISPLAY set?\n");
        return 2;
    }
#ifdef AX_VERSION
    director->setGLView(view);
#else
    director->setOpenGLView(view);
#endif
    view->retain();  // As Application::run does: ending the Director releases the view.
#endif
    director->runWithScene(cocos2d::Scene::create());
    for (int frame = 0; frame < 3; ++frame) trace::runFrame(1.0f / 60);

    const int status = scenario_main(argc, argv);
    // The engine's static destructors expect a Director that has ended, which a scenario need not do.
    fflush(nullptr);
    _Exit(status);
}
