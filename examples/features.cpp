// What an attached game can do through cocos_rs_extras.h. Run it with
//     cpp_harness/run examples/features.cpp
#include <cstdio>

#include "cocos2d.h"
#include "cocos_rs_extras.h"

USING_NS_CC;

static void play(float seconds) {
    for (int frame = 0; frame < seconds * 60; ++frame) Director::getInstance()->mainLoop(1.0f / 60);
}

static Node* add(Node* parent, const std::string& name) {
    Node* node = Node::create();
    node->setName(name);
    parent->addChild(node);
    return node;
}

static void pauseMenu(Node* world, Node* hero) {
    hero->runAction(MoveBy::create(1, Vec2(100, 0)));
    ccrs::pauseTree(world);
    play(1);
    ccrs::resumeTree(world);
    ccrs::setTreeTimeScale(world, 0.25f);  // Slow motion,
    ccrs::setTimeScale(hero, 2);           // but half speed for the hero.
    play(1);
    printf("%s", ccrs::inspect().c_str());
    ccrs::setTreeTimeScale(world, 1);
    ccrs::setTimeScale(hero, 1);
    play(1);
}

static void cutscene(Node* hero) {
    Action* intro = hero->runAction(Sequence::create(MoveTo::create(2, Vec2(300, 0)), FadeOut::create(1), nullptr));
    ccrs::onCancel(intro, [] { puts("The intro was cut short"); });
    ccrs::pause(intro);
    ccrs::seek(intro, 2.5f);
    printf("%s", ccrs::inspect().c_str());
    ccrs::finish(intro);
}

static void drawer(Node* panel) {
    RefPtr<ActionInterval> open = ccrs::easeCubicBezier(MoveTo::create(0.3f, Vec2(240, 0)), 0.25f, 0.1f, 0.25f, 1);
    panel->runAction(open);
    play(1);
    panel->runAction(ccrs::reverseToStart(open));
    play(1);
    printf("The panel is back at %g\n", panel->getPositionX());
}

static void motion(Node* cart, Node* cursor) {
    cart->runAction(ccrs::moveAlong(2, {Vec2(0, 0), Vec2(40, 90), Vec2(400, 60)}));
    cart->runAction(ccrs::easeWith(FadeOut::create(2), [](float t) { return t * t; }));

    ccrs::Spring spring(0.4f, 0.7f);
    cursor->runAction(spring.moveTo(Vec2(100, 0)));
    play(0.1f);
    cursor->runAction(spring.moveTo(Vec2(0, 50)));  // It swerves, without a jolt.
    play(3);
    printf("The cursor rests at %g, %g\n", cursor->getPositionX(), cursor->getPositionY());
}

static void options() {
    Director::getInstance()->pushScene(Scene::create());
    play(1);
    if (ccrs::getSceneStackDepth() > 1) ccrs::popScene<TransitionFade>(0.5f, Color3B::WHITE);
    play(1);
    printf("Scenes on the stack: %d\n", static_cast<int>(ccrs::getSceneStack().size()));
}

int scenario_main(int argc, char** argv) {
    Node* world = add(Director::getInstance()->getRunningScene(), "world");
    Node* hero = add(world, "hero");

    ccrs::startRecording();
    pauseMenu(world, hero);
    cutscene(hero);
    drawer(add(world, "panel"));
    motion(add(world, "cart"), add(world, "cursor"));
    options();
    const std::string trace = ccrs::stopRecording();

    // With a file's name as the argument, the recording is saved for Perfetto.
    if (argc < 2) return 0;
    FILE* file = fopen(argv[1], "w");
    if (!file || fputs(trace.c_str(), file) < 0 || fclose(file) != 0) return perror(argv[1]), 1;
    return 0;
}
