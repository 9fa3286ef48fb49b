// A game that depends on all that a session holds: input, frame times, each clock, the random device, saved files, a
// loading thread, new memory and its arguments. The environment's PLANT makes it misbehave in one way, and with the
// argument `faults` it meets two faults of the engine.
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <random>

#include "cocos2d.h"
#include "cocos_rs.h"
#include "desktop.h"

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

// Reads a byte that it never set, from a block that has just held a number of no session's.
int readNewMemory(void* (*allocate)(size_t), void (*release)(void*)) {
    int byte = 0;
    for (int turn = 0; turn < 2; ++turn) {
        void* block = allocate(200);
        volatile uint8_t& place = static_cast<uint8_t*>(block)[100];
        byte = place;
        place = whim() | 1;
        release(block);
    }
    return byte;
}

int readNewMemory() {
    return readNewMemory(malloc, free) + readNewMemory(operator new, operator delete) +
           readNewMemory(operator new[], operator delete[]) +
           readNewMemory([](size_t size) { return operator new(size, std::nothrow); }, operator delete) +
           readNewMemory([](size_t size) { return realloc(malloc(1), size); }, free) +
           readNewMemory([](size_t size) { return aligned_alloc(8, size); }, free);
}

// A box outside the scene, on which an action has been taken to one point of its time.
Node* posed(ActionInterval* action, float time) {
    Node* box = Box::create(Node::create(), Color3B::WHITE, Rect(0, 0, 10, 10));
    box->retain();
    box->removeFromParent();
    action->startWithTarget(box);
    action->update(time);
    return box;
}

// The original's tint wraps around when it overshoots, and its exponential ease stops short. The last box is shown
// long after its tint, and stays.
void meetFaults(unsigned frame) {
    static Node* box;
    if (frame == 20 || frame == 70) box = posed(EaseBackOut::create(TintTo::create(1, 0, 255, 0)), 0.6f);
    if (frame == 47) box = posed(EaseExponentialIn::create(MoveBy::create(1, Vec2(20, 0))), 1);
    if (frame == 20 || frame == 47 || frame == 80) hero->addChild(box);
    if (frame == 25 || frame == 52) box->removeFromParent();
}

void misbehave() {
    if (planted("position")) hero->setPositionX(hero->getPositionX() + 30);
    if (planted("last-bit")) hero->setScaleY(nextafterf(1, 2));
    if (planted("child")) hero->addChild(Node::create());
    if (planted("pixel")) fill(0, 0, 1, 1, {1, 200, 3, 255});
    if (planted("whim")) hero->setTag(getpid());
    if (planted("crash")) fputs("last words\n", stderr), raise(SIGKILL);
    if (planted("hang")) pause();
    if (planted("unreported") && ccrs_get_corrections() & CCRS_CORRECT_LOOPS) hero->setTag(7);
    if (planted("fatal") && ccrs_get_corrections() & CCRS_CORRECT_EASE_ENDS) raise(SIGKILL);
}

}  // namespace

int main(int argc, char** argv) {
#ifdef UNATTACHED
    puts("built without cocos_rs_attach");
    ccrs_set_corrections(0);
#endif
    if (planted("corrected")) ccrs_set_corrections(CCRS_CORRECT_ALL);
    Director* director = Director::getInstance();
    director->openView(Size(WIDTH, HEIGHT));
    Scene* first = makeScene(Color3B(20, 40, 90));
    first->setTag(countStart() + argc + readNewMemory());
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
        if (argc > 1 && strcmp(argv[1], "faults") == 0) meetFaults(frame);
        director->mainLoop();
        if (frame == IN_TRANSITION) misbehave();
        glfwSwapBuffers(nullptr);
        usleep(4000);
    }
}
