// An ordinary cocos2d-x program, whose actions and scene switches run in Rust. Run it with
//     cpp_harness/run examples/game.cpp
#include <cstdio>

#include "cocos2d.h"

USING_NS_CC;

// A scene that says what happens to it.
class Screen : public Scene {
public:
    CREATE_FUNC(Screen);
    static Screen* named(const std::string& name) {
        Screen* screen = create();
        screen->setName(name);
        return screen;
    }
    void onEnter() override { say("onEnter"), Scene::onEnter(); }
    void onEnterTransitionDidFinish() override {
        say("onEnterTransitionDidFinish"), Scene::onEnterTransitionDidFinish();
    }
    void onExitTransitionDidStart() override { say("onExitTransitionDidStart"), Scene::onExitTransitionDidStart(); }
    void onExit() override { say("onExit"), Scene::onExit(); }

private:
    void say(const char* event) const { printf("  %-6s %s\n", getName().c_str(), event); }
};

static void play(int frames) {
    while (frames-- > 0) Director::getInstance()->mainLoop(1.0f / 60);
}

int scenario_main(int, char**) {
    Director* director = Director::getInstance();
    puts("The game starts:");
    director->replaceScene(Screen::named("level"));
    play(1);

    puts("\nTwo MoveBy actions on one node add up:");
    Node* hero = Node::create();
    director->getRunningScene()->addChild(hero);
    hero->runAction(MoveBy::create(1.0f, Vec2(200, 0)));
    hero->runAction(Sequence::create(MoveBy::create(0.4f, Vec2(0, 80)),
                                     CallFunc::create([] { puts("  the climb ends"); }), nullptr));
    play(1);
    for (int quarter = 1; quarter <= 4; ++quarter) {
        play(15);
        printf("  %.2f s  hero at (%.0f, %.0f)\n", quarter / 4.0, hero->getPositionX(), hero->getPositionY());
    }

    puts("\nWithout a transition, the old scene leaves before the new one enters:");
    director->replaceScene(Screen::named("shop"));
    play(1);

    puts("\nWith one, both run until it ends:");
    Screen* ending = Screen::named("ending");
    director->replaceScene(TransitionSlideInR::create(0.5f, ending));
    play(2);
    while (director->getRunningScene() != ending) {
        printf("  ending slides in, at x = %.0f\n", ending->getPositionX());
        play(10);
    }
    return 0;
}
