// What the checks of cocos_rs_extras.h share.
#pragma once

#include "../scenarios/checks.h"
#include "cocos_rs_extras.h"

#define CHECK(name) \
    checks::Check { #name, name }

namespace support {

using namespace checks;

inline bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

inline std::string& reports() {
    static std::string all;
    return all;
}

inline bool logged(const char* part) { return has(reports(), part); }

inline float x(Node* node) { return node->getPositionX(); }

inline Node* childOf(Node* parent) {
    Node* child = Node::create();
    parent->addChild(child);
    return child;
}

// 100 to the right in a second.
inline ActionInterval* slide() { return MoveBy::create(1, Vec2(100, 0)); }

// Runs an action and gives it its first frame, which takes no time.
inline Action* begin(Node* node, Action* action) {
    node->runAction(action);
    play(1, 0);
    return action;
}

// An action of a game's own.
class Wobble : public ActionInterval {
public:
    static Wobble* create() {
        Wobble* wobble = new Wobble();
        wobble->initWithDuration(1);
        wobble->autorelease();
        return wobble;
    }
    void update(float t) override { _target->setSkewX(t * 10); }
};

inline int runLogged(int argc, char** argv, const std::vector<Check>& all) {
    ccrs_set_log_callback([](const char* message, void*) { reports() += message; }, nullptr);
    return runChecks(argc, argv, all);
}

}  // namespace support
