// A steady game has steady memory, and a large scene gives its memory back. It reads glibc's count of the heap.
#include <malloc.h>

#include "attached.h"

namespace {

using namespace checks;

long heapBytes() { return static_cast<long>(mallinfo2().uordblks + mallinfo2().hblkhd); }

void pooledActionsOnPooledNodes() {
    const int count = 300;
    Vector<Node*> nodes;
    Vector<Action*> actions;
    for (int i = 0; i < count; ++i) {
        nodes.pushBack(addNode<Node>());
        actions.pushBack(Sequence::create(Show::create(), Hide::create(), nullptr));
    }
    const auto round = [&](int shift) {
        for (int i = 0; i < count; ++i) nodes.at((i + shift) % count)->runAction(actions.at(i));
        tick(2);
    };
    round(0), round(1);
    const long before = heapBytes();
    for (int shift = 2; shift < count; ++shift) round(shift);
    EXPECT(director()->getActionManager()->getNumberOfRunningActions() == 0);
    EXPECT(heapBytes() - before < 100000);
}

void largeSceneIsGone() {
    const auto playScene = [](int count) {
        Node* layer = addNode<Node>();
        for (int index = 0; index < count; ++index) {
            Node* node = Node::create();
            layer->addChild(node);
            node->runAction(Sequence::create(stride(), stride(), stride(), stride(), stride(), stride(), nullptr));
            if (index % 2) node->runAction(stride(9));
            if (index % 3) node->scheduleUpdate(), node->schedule([](float) {}, 1, "timer");
            if (index % 100 == 0) PoolManager::getInstance()->getCurrentPool()->clear();
        }
        tick(3);
        layer->removeFromParent();
        tick(2);
    };
    playScene(100);
    const long before = heapBytes();
    playScene(30000);
    EXPECT(heapBytes() - before < 300000);
}

void nodesComeAndGoAmongPausedOnes() {
    for (int count = 0; count < 200; ++count) addNode()->runAction(stride(9))->getTarget()->pause();
    std::vector<std::string> padding(20000);
    tick(1);
    const long before = heapBytes();
    for (std::string& unused : padding) {
        Node::create();
        tick(1);
        unused.assign(sizeof(Node) - 1, ' ');  // It takes the node's address, so that the next gets another.
    }
    std::vector<std::string>(padding.size()).swap(padding);
    EXPECT(heapBytes() - before < 100000);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"pooled-actions-on-pooled-nodes", pooledActionsOnPooledNodes},
                         {"large-scene-is-gone", largeSceneIsGone},
                         {"nodes-come-and-go-among-paused-ones", nodesComeAndGoAmongPausedOnes},
                     });
}
