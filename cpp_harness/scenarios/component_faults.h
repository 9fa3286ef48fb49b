// Checks of frame_faults.cpp: a node's components are edited, or the node is freed, from inside their calls.
#pragma once

#include <deque>

#include "checks.h"

namespace component_faults {

using namespace checks;

enum Call { kAdd, kEnter, kUpdate, kExit, kRemove, kCalls };

// What happened to a Part. It can be read after the Part is freed.
struct Life {
    int calls[kCalls] = {};
    bool freed = false;
    bool gone() const { return freed && calls[kAdd] == 1 && calls[kRemove] == 1; }
};

// It runs a function in the first call of one kind, and then touches itself and its node.
class Part : public Component {
public:
    Part(Life& life, Call moment, const std::function<void(Part*)>& deed) : _life(life), _moment(moment), _deed(deed) {}
    ~Part() override { _life.freed = true; }
    void onAdd() override { call(kAdd); }
    void onEnter() override { call(kEnter); }
    void update(float) override { call(kUpdate); }
    void onExit() override { call(kExit); }
    void onRemove() override { call(kRemove); }

private:
    void call(Call now) {
        Node* owner = _owner;
        if (++_life.calls[now] == 1 && now == _moment) _deed(this);
        _enabled = owner->isVisible();
    }

    Life& _life;
    Call _moment;
    std::function<void(Part*)> _deed;
};

// A node that only its parent holds, and parts that only it holds.
struct Crew {
    Node* node = Node::create();
    std::deque<Life> lives;

    Life& add(Call moment = kCalls, const std::function<void(Part*)>& deed = nullptr) {
        lives.emplace_back();
        Life& life = lives.back();
        Part* part = new Part(life, moment, deed);
        part->setName("part" + std::to_string(lives.size()));
        node->addComponent(part);
        part->release();
        return life;
    }

    void addPlain(int count) {
        while (count-- > 0) add();
    }

    void enter() { director()->getRunningScene()->addChild(node), play(2); }

    void expectAllGone() {
        play(1);
        for (const Life& life : lives) EXPECT(life.gone());
    }
};

// Runs a node's whole life, in which one part among others does a deed. Its place in the map varies with its name.
inline void forEachLife(Call moment, const std::function<void(Crew&, Part*)>& deed,
                        const std::function<void(Crew&, size_t doer)>& judge = nullptr) {
    for (int before = 0; before < 6; ++before) {
        Crew crew;
        crew.addPlain(before);
        crew.add(moment, [&](Part* part) { deed(crew, part); });
        crew.addPlain(5 - before);
        crew.node->setName("crew");
        crew.enter();
        if (Node* node = director()->getRunningScene()->getChildByName("crew")) {
            const RefPtr<Node> held(moment == kRemove ? node : nullptr);
            node->removeFromParent();
            if (held) held->removeAllComponents();
        }
        crew.expectAllGone();
        if (judge) judge(crew, static_cast<size_t>(before));
    }
}

inline void expectWholeLife(const Life& life) {
    EXPECT(life.calls[kEnter] == 1 && life.calls[kUpdate] == 2 && life.calls[kExit] == 1);
}

inline void componentRemovesItself() {
    for (Call moment : {kAdd, kEnter, kUpdate, kExit, kRemove}) {
        forEachLife(
            moment, [](Crew& crew, Part* part) { crew.node->removeComponent(part); },
            [](Crew& crew, size_t doer) {
                for (size_t at = 0; at < crew.lives.size(); ++at)
                    if (at != doer) expectWholeLife(crew.lives[at]);
            });
    }
}

inline void componentRemovesTheOthers() {
    for (Call moment : {kAdd, kEnter, kUpdate, kExit, kRemove}) {
        forEachLife(moment, [](Crew& crew, Part*) { crew.node->removeAllComponents(); });
        forEachLife(moment, [](Crew& crew, Part*) {
            for (int number = 1; number <= 6; ++number) crew.node->removeComponent("part" + std::to_string(number));
        });
    }
}

// So many make the map grow its table, which changes its order.
inline void componentAddsManyOthers() {
    for (Call moment : {kAdd, kEnter, kUpdate, kExit}) {
        forEachLife(
            moment, [](Crew& crew, Part*) { crew.addPlain(100); },
            [moment](Crew& crew, size_t) {
                for (size_t at = 0; at < (moment <= kEnter ? crew.lives.size() : 6); ++at)
                    expectWholeLife(crew.lives[at]);
            });
    }
}

inline void componentAddedWhileAllAreRemovedIsFreed() {
    for (int count : {1, 100}) forEachLife(kRemove, [count](Crew& crew, Part*) { crew.addPlain(count); });
}

inline void componentFreesItsNode() {
    const auto dismiss = [](Part* part) { part->getOwner()->removeFromParent(); };
    for (Call moment : {kEnter, kUpdate, kExit}) forEachLife(moment, [&](Crew&, Part* part) { dismiss(part); });
    for (int way = 0; way < 3; ++way) {
        Crew crew;
        crew.addPlain(3);
        crew.enter();
        crew.add(way == 0 ? kAdd : kRemove, dismiss);
        if (way == 1) crew.node->removeComponent("part4");
        if (way == 2) crew.node->removeAllComponents();
        crew.expectAllGone();
    }
}

inline void componentReleasesANodeThatIsCalledByHand() {
    Crew crew;
    crew.addPlain(3);
    crew.add(kExit, [](Part* part) { part->getOwner()->release(); });
    crew.node->retain();
    play(1);
    crew.node->onEnter();
    crew.node->onExit();
    crew.expectAllGone();
}

inline void componentsAddOneAnotherWithoutEnd() {
    struct Heir : Component {
        void onEnter() override {
            static int born = 0;
            Heir* heir = new Heir();
            heir->setName(std::to_string(++born));
            _owner->addComponent(heir), heir->release();
            _owner->removeComponent(this);
        }
    };
    Node* node = Node::create();
    Heir* first = new Heir();
    node->addComponent(first), first->release();
    director()->getRunningScene()->addChild(node);
    expectStillWorks();
}

inline void badComponents() {
    Node* node = addNode<Node>();
    Component* first = Component::create();
    EXPECT(!node->addComponent(nullptr) && !node->removeComponent(static_cast<Component*>(nullptr)));
    EXPECT(node->addComponent(first) && !node->addComponent(Component::create()));
    EXPECT(node->getComponent("") == first);
    first->setName("renamed");
    node->removeAllComponents();
    EXPECT(!node->getComponent("") && !first->getOwner() && first->getReferenceCount() == 1);
}

}  // namespace component_faults
