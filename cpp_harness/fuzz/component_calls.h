// Calls on the components of the tree's nodes, whose every callback hands control back to the program.
#pragma once

#include "frame_calls.h"

namespace fuzz {

// After each call it touches itself and the node that it had, both of which must have been kept alive.
class Gadget : public Component {
public:
    explicit Gadget(const std::string& name) { setName(name); }
    ~Gadget() override { ++farewells(); }
    static void operator delete(void* memory) { --farewells(), ::operator delete(memory); }
    void update(float) override { call(); }
    void onEnter() override { call(); }
    void onExit() override { call(); }
    void onAdd() override { call(); }
    void onRemove() override {
        const Counting leaving(farewells());
        // A node's destructor calls it too.
        const Counting quiet(_owner && _owner->getReferenceCount() > 0 ? _calls : world().destructors);
        call();
    }

    // The removals that are in progress.
    static int& farewells() {
        static int count;
        return count;
    }

private:
    void call() {
        Node* owner = _owner;
        reenter();
        _enabled = !owner || owner->Node::getParent();
    }

    int _calls = 0;
    Mortal _mortal;
};

inline std::string anyComponentName() { return std::string(1, static_cast<char>('a' + below(flag() ? 20 : 3))); }

inline void addGadget(Node* node) {
    // Without `lifecycle`, one that is added while all are being removed is leaked, as in the engine.
    if (Gadget::farewells() > 0 && !world().checksTree) return;
    Gadget* gadget = new Gadget(anyComponentName());
    if (flag()) return void(node->addComponent(pooled(gadget)));
    RefPtr<Gadget> only(gadget);
    gadget->release();
    node->addComponent(gadget);
}

inline void editComponents() {
    Node* node = branchOrRoot();
    switch (below(10)) {
    case 0:
    case 1:
    case 2: return addGadget(node);
    case 3:
        // Enough to make the map grow its table.
        for (int count = 0; count < 16; ++count) addGadget(branchOrRoot());
        return;
    case 4: return void(node->removeComponent(anyComponentName()));
    case 5: return void(node->removeComponent(node->getComponent(anyComponentName())));
    case 6: return node->removeAllComponents();
    case 7:
        if (Component* found = node->getComponent(anyComponentName())) found->setName(anyComponentName());
        return;
    default: return node->Node::update(0.1f);
    }
}

}  // namespace fuzz
