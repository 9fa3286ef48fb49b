// What the crate's bridges name: a game's own classes, and the means to play it.
#pragma once

#include "cocos2d.h"
#include "cocos_rs_cxx.h"

void playFrame(float dt);
void sendTouch(int phase, float x, float y);
const std::string& wholeLog();

class Hero : public cocos2d::Node {
public:
    static Hero* create(int health);
    void walk(const cocos2d::Vec2& by) { setPosition(getPosition() + by); }
    cocos2d::Size reach() const { return cocos2d::Size(_health, 2 * _health); }
    void rob(ccrs::RustNode victim);

private:
    float _health = 0;
};

class Bank {
public:
    static Bank* getInstance() {
        static Bank bank;
        return &bank;
    }
    void deposit(int coins) { _coins += coins; }
    int balance() const { return _coins; }

private:
    int _coins = 0;
};
