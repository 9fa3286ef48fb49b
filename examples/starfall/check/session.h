// Plays session.txt, from standard input, in the engine, and prints the state after each frame as on_stage.rs does.
#pragma once

#include <cstring>
#include <iostream>
#include <sstream>

#include "../../../cpp_harness/scenarios/input.h"
#include "../../../cpp_harness/scenarios/releases.h"
#include "../cpp/starfall.h"

USING_NS_CC;

static unsigned bits(float value) {
    uint32_t word;
    return memcpy(&word, &value, sizeof word), word;
}

// What has no name is the engine's own: a camera, or a part of a label.
static void print(Node* node) {
    const Color3B color = node->getColor();
    const auto label = dynamic_cast<Label*>(node);
    printf(" (%s %x %x %x %x %d %d,%d,%d %d %d \"%s\"", std::string(node->getName()).c_str(),
           bits(node->getPositionX()), bits(node->getPositionY()), bits(node->getRotation()), bits(node->getScaleX()),
           node->getLocalZOrder(), color.r, color.g, color.b, node->getDisplayedOpacity(), node->isVisible(),
           label ? std::string(label->getString()).c_str() : "");
    for (Node* child : node->getChildren())
        if (!child->getName().empty()) print(child);
    printf(")");
}

int scenario_main(int, char**) {
    input::findFilesHere();
    UserDefault::getInstance()->deleteValueForKey("best");
    Director* director = Director::getInstance();
    director->replaceScene(starfall::createFirstScene());
    trace::runFrame(0);
    unsigned frame = 0;
    for (std::string line, word; getline(std::cin, line); word.clear()) {
        float x = 0, y = 0;
        std::istringstream(line) >> word >> x >> y;
        if (word == "down" || word == "up") input::key(static_cast<int>(x), word == "down");
        if (word == "began" || word == "moved" || word == "ended")
            input::touch(0, word == "began" ? 0 : word == "moved" ? 1 : 2, x, y);
        for (int left = word == "frames" ? static_cast<int>(x) : 0; left > 0; --left, ++frame) {
            trace::runFrame(static_cast<float>(4 + frame * frame * 31 % 47) / 1000);
            const auto transition = dynamic_cast<TransitionScene*>(director->getRunningScene());
            // The engine may have printed a message with no end of line.
            printf("\n%u %s", frame, transition ? "transition" : "scene");
            print(transition ? transition->getInScene() : director->getRunningScene());
            printf("\n");
        }
    }
    return 0;
}
