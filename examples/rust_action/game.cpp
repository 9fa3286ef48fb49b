// A cocos2d-x game with one action written in Rust, in src/lib.rs. docs/migration.md says how to build it.
#include <cstdio>

#include "cocos2d.h"
#include "cocos_rs_extras.h"

USING_NS_CC;

extern "C" ccrs_action game_hurt(float strength);

int scenario_main(int, char**) {
    Director* director = Director::getInstance();
    Node* hero = Node::create();
    Node* bystander = Node::create();
    director->getRunningScene()->addChild(hero);
    director->getRunningScene()->addChild(bystander);

    bystander->runAction(ccrs::adopt(game_hurt(4)));
    hero->runAction(Sequence::create(MoveBy::create(0.2f, Vec2(100, 0)), ccrs::adoptPart(game_hurt(12)),
                                     FadeOut::create(0.2f), nullptr));

    for (int frame = 0; frame <= 9; ++frame) {
        director->mainLoop(0.1f);
        if (frame == 3) printf("%s", ccrs::inspect().c_str());
        printf("%.1f s: hero at %5.1f, green %3d, opacity %3d; bystander at %4.1f\n", frame * 0.1, hero->getPositionX(),
               hero->getColor().g, hero->getOpacity(), bystander->getPositionX());
    }
    return 0;
}
