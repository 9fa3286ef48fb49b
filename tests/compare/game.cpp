// A game that depends on all that a session holds: input, frame times, each clock, the random device, saved files, a
// loading thread and its arguments. The environment's PLANT makes it misbehave in one way.
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <random>

#include "cocos2d.h"
#include "desktop.h"

extern "C" void ccrs_set_corrections(uint32_t corrections);

using namespace cocos2d;

namespace {

// Counted from 0. The transition is slow until after this frame, and then hurried to its end.
const unsigned IN_TRANSITION = 49;

Node* hero;

bool planted(const std::string& what) { return getenv("PLANT") && what == getenv("PLANT"); }

class Box : public Node {
public:
    static Box* create(Node* parent, const Color3B& color, const Rect& rect) {
        Box* box = new Box;
        box->autorelease();
        box->setColor(color);
        box->setPosition(rect.origin);
        box->setContentSize(rect.size);
        parent->addChild(box);
        return box;
    }

    void draw(Renderer*, const Mat4&, uint32_t) override {
        const Vec2 low = convertToWorldSpace(Vec2::ZERO);
        const Vec2 high = convertToWorldSpace(Vec2(_contentSize.width, _contentSize.height));
        fill(low.x, low.y, high.x, high.y, {_realColor.r, _realColor.g, _realColor.b, _realOpacity});
    }
};

void addSpark(Node* scene) {
    if (Director::getInstance()->getTotalFrames() % 8 != 0) return;
    timeval day;
    gettimeofday(&day, nullptr);
    timespec uptime;
    clock_gettime(CLOCK_MONOTONIC, &uptime);
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    srand(time(nullptr) + clock() + day.tv_usec + uptime.tv_nsec + now + std::random_device()());
    Box* spark = Box::create(scene, Color3B(255, rand(), 0), Rect(rand() % WIDTH, rand() % HEIGHT, 8, 8));
    spark->runAction(Sequence::create(FadeOut::create(0.3f), RemoveSelf::create(), nullptr));
}

Scene* makeScene(const Color3B& color) {
    Scene* scene = Scene::create();
    Box::create(scene, color, Rect(0, 0, WIDTH, HEIGHT));
    hero = Box::create(scene, Color3B::WHITE, Rect(20, 20, 24, 24));
    hero->setName("<b>hero</b> & co");
    scene->schedule([scene](float) { addSpark(scene); }, "sparks");
    return scene;
}

// Counts the times that the game was started, where the engine keeps saved files.
int countStart() {
    char path[4096] = {};
    if (!getenv("XDG_CONFIG_HOME") || readlink("/proc/self/exe", path, sizeof path - 1) < 0) return 0;
    const std::string folder = getenv("XDG_CONFIG_HOME") + std::string(strrchr(path, '/'));
    mkdir(folder.c_str(), 0700);
    int starts = 0;
    std::ifstream(folder + "/starts") >> starts;
    std::ofstream(folder + "/starts") << starts + 1;
    return starts;
}

void misbehave() {
    if (planted("position")) hero->setPositionX(hero->getPositionX() + 30);
    if (planted("last-bit")) hero->setScaleY(nextafterf(1, 2));
    if (planted("child")) hero->addChild(Node::create());
    if (planted("pixel")) fill(0, 0, 1, 1, {1, 200, 3, 255});
    if (planted("whim")) hero->setTag(getpid());
    if (planted("crash")) fputs("last words\n", stderr), raise(SIGKILL);
    if (planted("hang")) pause();
}

}  // namespace

int main(int argc, char**) {
#ifdef UNATTACHED
    puts("built without cocos_rs_attach");
#endif
    if (planted("corrected")) ccrs_set_corrections(~0u);
    Director* director = Director::getInstance();
    director->openView(Size(WIDTH, HEIGHT));
    Scene* first = makeScene(Color3B(20, 40, 90));
    first->setTag(countStart() + argc);
    // The original's tint wraps around when it overshoots.
    ActionInterval* tint = EaseBackOut::create(TintTo::create(1, 0, 255, 0));
    tint->startWithTarget(hero);
    tint->update(0.6f);
    director->runWithScene(first);
    director->getTextureCache()->addImageAsync("hero.png", [](Texture2D*) { hero->setSkewX(5); });

    glfwSetCursorPosCallback(nullptr, [](GLFWwindow* window, double x, double y) {
        hero->stopActionByTag(1);
        hero->runAction(EaseSineOut::create(MoveTo::create(0.1f, Vec2(x, y))))->setTag(1);
        hero->setOpacity(glfwGetMouseButton(window, 0) ? 255 : 200);
    });
    glfwSetKeyCallback(nullptr, [](GLFWwindow*, int key, int, int, int) { hero->setScaleX(1 + key / 255.0f); });

    while (!glfwWindowShouldClose(nullptr)) {
        const unsigned frame = director->getTotalFrames();
        if (frame == IN_TRANSITION - 10)
            director->replaceScene(TransitionSlideInR::create(30, makeScene({20, 90, 40})));
        if (frame == IN_TRANSITION + 10) director->getScheduler()->setTimeScale(300);
        if (frame > IN_TRANSITION && !dynamic_cast<TransitionScene*>(director->getRunningScene()))
            director->getScheduler()->setTimeScale(1);
        glfwPollEvents();
        director->mainLoop();
        if (frame == IN_TRANSITION) misbehave();
        glfwSwapBuffers(nullptr);
        usleep(4000);
    }
}
