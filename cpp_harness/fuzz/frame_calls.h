// Calls on the Scheduler and on a tree of nodes, whose every callback hands control back to the program.
#pragma once

#include "cocos_rs_extras.h"
#include "makers.h"

namespace fuzz {

#define FUZZ_LIFECYCLE(name) \
    void name() override {   \
        reenter();           \
        Base::name();        \
        reenter();           \
        _tag = _slot;        \
    }

// After each lifecycle call it touches itself, which the tree must have kept alive.
template <class Base>
class Branch : public Base {
    using Base::_tag;

public:
    explicit Branch(int slot) : _slot(slot) { this->setName(slot % 2 ? "odd" : "even"); }
    ~Branch() override {
        if (world().branches[_slot] == this) world().branches[_slot] = nullptr;
        ++world().destructors;
    }
    // ProtectedNode's destructor calls its children, so nothing may be thrown until here.
    static void operator delete(void* memory) { --world().destructors, ::operator delete(memory); }
    FUZZ_LIFECYCLE(onEnter)
    FUZZ_LIFECYCLE(onEnterTransitionDidFinish)
    FUZZ_LIFECYCLE(onExitTransitionDidStart)
    FUZZ_LIFECYCLE(onExit)
    FUZZ_LIFECYCLE(cleanup)
    void update(float) override { reenter(); }
    void ring(float) { reenter(); }

private:
    int _slot;
    Mortal _mortal;
};

// It is not held, so that the call may be what frees it. Null only where a call must refuse that.
inline Node* anyBranch() { return oneOf(world().branches); }

inline Node* branchOrRoot() {
    Node* branch = anyBranch();
    return branch ? branch : world().root.get();
}

inline void attach(Node* parent, Node* child) {
    ProtectedNode* widget = dynamic_cast<ProtectedNode*>(parent);
    const int z = below(3) - 1;
    widget&& flag() ? widget -> addProtectedChild(child, z) : parent->addChild(child, z);
}

inline void growBranch() {
    const int slot = below(kBranches);
    Node* parent = branchOrRoot();
    if (world().branches[slot]) return;
    Node* made = world().branches[slot] =
        flag() ? static_cast<Node*>(new Branch<Node>(slot)) : new Branch<ProtectedNode>(slot);
    if (flag()) made->setOnEnterCallback(callback()), made->setOnExitCallback(callback());
    attach(parent, pooled(made));
}

inline void editTree() {
    Node *node = branchOrRoot(), *other = anyBranch();
    ProtectedNode* widget = dynamic_cast<ProtectedNode*>(node);
    switch (below(12)) {
    case 0:
    case 1:
    case 2: return growBranch();
    // Without `lifecycle`, a node with two parents is undefined.
    case 3: return other && other->getParent() && !world().checksTree ? void() : attach(node, other);
    case 4: return node->removeFromParentAndCleanup(flag());
    case 5: return widget && flag() ? widget->removeProtectedChild(other, flag()) : node->removeChild(other, flag());
    case 6: return widget && flag() ? widget->removeAllProtectedChildren() : node->removeAllChildrenWithCleanup(flag());
    case 7: return node->setLocalZOrder(below(3) - 1);
    case 8: return node->sortAllChildren();
    case 9: return node->enumerateChildren(flag() ? "//odd" : "even/odd", [](Node*) { return reenter(), false; });
    case 10: return void(flag() ? ccrs::pauseTree(node) : ccrs::resumeTree(node));
    default: return ccrs::setTreeScalesTimers(node, flag()), void(ccrs::setTreeTimeScale(node, number()));
    }
}

// A timer of a huge frame makes as many calls as the limit allows, which is slow and no finding.
inline unsigned anyRepeat(float interval) {
    return interval == 0 && flag() ? CC_REPEAT_FOREVER : static_cast<unsigned>(below(4));
}

inline void callScheduler() {
    Node* node = branchOrRoot();
    Scheduler* scheduler = node->getScheduler();
    const std::string key(1, static_cast<char>('a' + below(2)));
    const float interval = number(), delay = number();
    const int priority = below(5) - 2;
    Branch<Node>* ringer = dynamic_cast<Branch<Node>*>(node);
    const SEL_SCHEDULE ring = CC_SCHEDULE_SELECTOR(Branch<Node>::ring);
    switch (below(13)) {
    case 0:
    case 1: return node->schedule(callback(), interval, anyRepeat(interval), delay, key);
    case 2: return ringer ? ringer->schedule(ring, interval, anyRepeat(interval), delay) : void();
    case 3: return flag() ? node->unschedule(key) : node->unschedule(ring);
    case 4:
    case 5: return node->scheduleUpdateWithPriority(priority);
    case 6: return flag() ? node->unscheduleUpdate() : node->unscheduleAllCallbacks();
    case 7: return flag() ? node->pause() : node->resume();
    case 8: return scheduler->resumeTargets(scheduler->pauseAllTargetsWithMinPriority(priority));
    case 9: return scheduler->performFunctionInCocosThread(callback());
    case 10: return scheduler->removeAllFunctionsToBePerformedInCocosThread();
    case 11: return scheduler->unscheduleAllWithMinPriority(priority);
    default: return scheduler->update(interval);
    }
}

inline void plantTree() {
    world().root = Node::create();
    world().root->onEnter();
    world().root->onEnterTransitionDidFinish();
}

// Between calls, the nodes that run are exactly those below the root.
inline void checkTree() {
    if (!world().checksTree || world().hasThrown) return;
    for (Node* branch : world().branches) {
        const Node* top = branch;
        while (top && top->getParent()) top = top->getParent();
        require(!branch || branch->isRunning() == (top == world().root),
                "a node runs if and only if it is in the tree");
    }
}

inline void fellTree() {
    Scheduler* scheduler = world().root->getScheduler();
    world().root->onExit();
    world().root->cleanup();
    scheduler->removeAllFunctionsToBePerformedInCocosThread();
    scheduler->update(0);
}

}  // namespace fuzz
