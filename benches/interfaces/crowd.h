// The sprites that the benchmarks of this folder work on.
#pragma once

#include <cstring>

#include "../../cpp_harness/scenarios/timing.h"

namespace crowd {

const int sizes[] = {10, 10000};

inline std::string nameOf(const char* workload, int count) { return workload + ("-" + std::to_string(count)); }
inline int stepsFor(int count) { return count > 1000 ? 60 : 30000; }
inline void playFrame() { cocos2d::Director::getInstance()->getScheduler()->update(1.0f / 60); }

template <class Make>
cocos2d::Node* create(int count, Make make) {
    cocos2d::Node* root = cocos2d::Node::create();
    cocos2d::Director::getInstance()->getRunningScene()->addChild(root);
    for (int at = 0; at < count; ++at) {
        cocos2d::Node* sprite = make();
        sprite->setContentSize(cocos2d::Size(16, 16));
        sprite->setPosition(at % 100 * 8, at / 100 * 8);
        root->addChild(sprite);
    }
    return root;
}

inline uint64_t checksum(cocos2d::Node* root) {
    uint64_t sum = 0;
    for (cocos2d::Node* node : root->getChildren()) {
        for (float value :
             {node->getPositionX(), node->getPositionY(), node->getRotation(), 1.0f * node->getOpacity()}) {
            uint32_t bits;
            memcpy(&bits, &value, sizeof bits);
            sum = sum * 1000003 + bits;
        }
    }
    return sum;
}

}  // namespace crowd
