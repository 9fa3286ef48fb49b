// One game: the basket, and what falls.
#include "starfall.h"

#include "audio/include/AudioEngine.h"

USING_NS_CC;
#if COCOS2D_VERSION < 0x00040000
using experimental::AudioEngine;
#endif

namespace starfall {
namespace {

class Field : public Node {
public:
    CREATE_FUNC(Field)
    Sprite* basket = nullptr;
    Label* status = nullptr;
    unsigned score = 0, lives = 3;
    const int best = UserDefault::getInstance()->getIntegerForKey("best", 0);
    // Which way the arrow keys push the basket.
    float push = 0;

    void putBasket(float x) { basket->setPosition(std::min(std::max(x, 36.0f), 444.0f), 30); }
    void showStatus() { status->setString(StringUtils::format("Stars: %u  Lives: %u  Best: %d", score, lives, best)); }
    void update(float dt) override { putBasket(basket->getPositionX() + push * 300 * dt); }
    void dropOne();

    void catchStar(Node* star) {
        AudioEngine::play2d("catch.wav");
        if (static_cast<int>(++score) > best) UserDefault::getInstance()->setIntegerForKey("best", score);
        star->setLocalZOrder(2);
        auto shrink = CallFunc::create(
            [star] { star->runAction(Sequence::create(ScaleTo::create(0.2f, 0), RemoveSelf::create(), nullptr)); });
        star->runAction(Sequence::create(JumpTo::create(0.5f, status->getPosition(), 40, 1), shrink, nullptr));
    }

    void catchRock(Node* rock) {
        AudioEngine::play2d("crash.wav");
        rock->removeFromParent();
        const unsigned stars = score;
        if (--lives > 0)
            basket->runAction(
                Sequence::create(TintTo::create(0.1f, 255, 80, 80), TintTo::create(0.3f, 255, 255, 255), nullptr));
        else
            runAction(Sequence::create(FadeOut::create(0.6f), CallFunc::create([stars] { gameOver(stars); }), nullptr));
    }

private:
    unsigned random(unsigned below) { return ((_seed = _seed * 1664525u + 1013904223u) >> 16) % below; }
    uint32_t _seed = 7;
};

class Falling : public Sprite {
public:
    Field* field = nullptr;
    bool isRock = false;
    float speed = 0;

    void update(float dt) override {
        Field* game = field;
        setPositionY(getPositionY() - speed * dt);
        if (game->lives > 0 && contains(game->basket, getPosition())) {
            unscheduleUpdate();
            isRock ? game->catchRock(this) : game->catchStar(this);
            game->showStatus();
        } else if (getPositionY() < -20) {
            removeFromParent();
        }
    }
};

void Field::dropOne() {
    Falling* thing = new Falling();
    thing->autorelease();
    thing->field = this;
    thing->isRock = random(3) == 0;
    const std::string name = thing->isRock ? "rock" : "star";
    thing->initWithSpriteFrameName(name);
    thing->setPosition(30.0f + random(420), 340);
    thing->speed = 120.0f + random(90);
    thing->scheduleUpdate();
    thing->runAction(RepeatForever::create(RotateBy::create(2, 360)));
    addChild(thing, 0, name);
}

}  // namespace

Scene* createPlay() {
    using Key = EventKeyboard::KeyCode;
    Scene* scene = Scene::create();
    addBackdrop(scene);
    SpriteFrameCache::getInstance()->addSpriteFramesWithFile("starfall.plist");
    Field* field = Field::create();
    field->setCascadeOpacityEnabled(true);
    scene->addChild(field, 0, "field");
    field->addChild(field->basket = Sprite::createWithSpriteFrameName("basket"), 1, "basket");
    scene->addChild(field->status = Label::createWithBMFont("font.fnt", ""), 0, "status");
    field->status->setPosition(180, 300);
    field->scheduleUpdate();
    field->putBasket(240);
    field->showStatus();

    field->schedule([field](float) { field->dropOne(); }, 0.5f, "drop");
    addButton(scene, "Pause", Vec2(370, 280), [scene, field] { pause(scene, field); });
    auto touches = EventListenerTouchOneByOne::create();
    const auto drag = [field](Touch* touch, Event*) { return field->putBasket(roundf(touch->getLocation().x)), true; };
    touches->onTouchBegan = drag, touches->onTouchMoved = drag, touches->onTouchEnded = drag;
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(touches, scene);
    auto keys = EventListenerKeyboard::create();
    keys->onKeyPressed = [scene, field](Key key, Event*) {
        if (key == Key::KEY_LEFT_ARROW || key == Key::KEY_RIGHT_ARROW)
            field->push = key == Key::KEY_LEFT_ARROW ? -1 : 1;
        if (key == Key::KEY_ESCAPE) pause(scene, field);
    };
    keys->onKeyReleased = [field](Key key, Event*) {
        if (key == Key::KEY_LEFT_ARROW || key == Key::KEY_RIGHT_ARROW) field->push = 0;
    };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(keys, scene);
    return scene;
}

Scene* createFirstScene() { return createMenu(); }

}  // namespace starfall
