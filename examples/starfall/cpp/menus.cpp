// The title, the pause popup and the end of a game.
#include "starfall.h"

USING_NS_CC;

namespace starfall {
namespace {

void open(Scene* scene) { Director::getInstance()->replaceScene(TransitionFade::create(0.5f, scene)); }

void setPaused(Node* node, bool paused) {
    paused ? node->pause() : node->resume();
    for (Node* child : node->getChildren()) setPaused(child, paused);
}

EventListenerTouchOneByOne* takeTouches(Node* node, const std::function<bool(Touch*, Event*)>& began) {
    auto listener = EventListenerTouchOneByOne::create();
    listener->setSwallowTouches(true);
    listener->onTouchBegan = began;
    node->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, node);
    return listener;
}

}  // namespace

void addBackdrop(Scene* scene) { scene->addChild(LayerColor::create(Color4B(24, 28, 64, 255)), -1, "sky"); }

Label* addLabel(Node* parent, const char* name, const std::string& text, float size, Vec2 at) {
    Label* label = Label::createWithSystemFont(text, "", size);
    label->setPosition(at);
    parent->addChild(label, 0, name);
    return label;
}

void addButton(Node* parent, const char* text, Vec2 at, const std::function<void()>& press) {
    Node* button = LayerColor::create(Color4B(70, 110, 200, 255), 100, 32);
    button->setPosition(at);
    addLabel(button, "caption", text, 20, Vec2(50, 16));
    const auto follow = [button](Touch* touch, Event*) {
        const bool isOver = contains(button, touch->getLocation());
        button->setScale(isOver ? 1.1f : 1);
        return isOver;
    };
    auto listener = takeTouches(button, follow);
    listener->onTouchMoved = follow;
    listener->onTouchEnded = [button, press](Touch* touch, Event*) {
        const bool isOver = contains(button, touch->getLocation());
        button->setScale(1);
        if (isOver) press();
    };
    parent->addChild(button, 0, text);
}

Scene* createMenu() {
    Scene* scene = Scene::create();
    addBackdrop(scene);
    Label* title = addLabel(scene, "title", "Starfall", 48, Vec2(240, 210));
    title->setColor(Color3B(255, 214, 80));
    auto rise = EaseSineInOut::create(MoveBy::create(0.8f, Vec2(0, 12)));
    title->runAction(RepeatForever::create(Sequence::create(rise, rise->reverse(), nullptr)));
    addButton(scene, "Play", Vec2(190, 100), [] { open(createPlay()); });
    return scene;
}

void pause(Scene* scene, Node* field) {
    if (scene->getChildByName("popup")) return;
    setPaused(field, true);
    Node* popup = LayerColor::create(Color4B(0, 0, 0, 0));
    scene->addChild(popup, 10, "popup");
    popup->runAction(FadeTo::create(0.2f, 170));
    takeTouches(popup, [](Touch*, Event*) { return true; });
    Label* heading = addLabel(popup, "heading", "Paused", 36, Vec2(240, 220));
    heading->setScale(0);
    heading->runAction(EaseBackOut::create(ScaleTo::create(0.3f, 1)));
    addButton(popup, "Resume", Vec2(190, 140), [field, popup] {
        setPaused(field, false);
        popup->runAction(RemoveSelf::create());
    });
    addButton(popup, "Quit", Vec2(190, 90), [] { open(createMenu()); });
}

void gameOver(unsigned score) {
    Scene* scene = Scene::create();
    addBackdrop(scene);
    addLabel(scene, "heading", "Game over", 40, Vec2(240, 230));
    addLabel(scene, "score", "Stars: " + std::to_string(score), 24, Vec2(240, 180));
    addButton(scene, "Again", Vec2(130, 100), [] { open(createPlay()); });
    addButton(scene, "Menu", Vec2(250, 100), [] { open(createMenu()); });
    Director::getInstance()->replaceScene(TransitionFlipX::create(0.8f, scene));
}

}  // namespace starfall
