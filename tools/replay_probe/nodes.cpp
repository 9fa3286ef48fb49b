// What the probe reads of the engine: every node's state, and the classes that the game uses. It reads fields, because
// a getter may assert, lay out a label, or be the game's own.
#include <cxxabi.h>

#include <cstdlib>
#include <typeindex>
#include <unordered_map>
#include <unordered_set>

#include "cocos2d.h"
#include "probe.h"

#ifdef AX_VERSION
#define AUTORELEASE "_ZN2ax6Object11autoreleaseEv"
#else
#define AUTORELEASE "_ZN7cocos2d3Ref11autoreleaseEv"
#endif

namespace ccrs_probe {
namespace {

using namespace cocos2d;

std::string demangled(const std::type_info& type) {
    char* const text = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::string name = text ? text : type.name();
    free(text);
    for (const std::string prefix : {"cocos2d::", "ax::", "(anonymous namespace)::"})
        if (name.compare(0, prefix.size(), prefix) == 0) name.erase(0, prefix.size());
    return name;
}

// Gives the name of an object's class, and tells the tool of each class once.
const std::string& noteClass(Ref* object) {
    static auto* names = new std::unordered_map<std::type_index, std::string>;
    std::string& name = (*names)[typeid(*object)];
    if (!name.empty()) return name;
    name = demangled(typeid(*object));
    const char* const family = dynamic_cast<Action*>(object)            ? "Actions"
                               : dynamic_cast<TransitionScene*>(object) ? "Transitions"
                               : dynamic_cast<Node*>(object)            ? "Nodes"
                                                                        : nullptr;
    if (family && mode() == Mode::Replay) send(Message::Class, family + ('\n' + name));
    return name;
}

// A node, and what it is to the one that holds it.
using Part = std::pair<const char*, Node*>;

// A property is a type letter, a name that ends in a zero, and a value. A node starts with the property `role`.
class Description {
public:
    std::string bytes;

    void text(const char* name, const std::string& value) {
        put('t', name, static_cast<uint32_t>(value.size()));
        bytes += value;
    }
    void number(const char* name, float value) { put('f', name, value); }
    void integer(const char* name, int32_t value) { put('i', name, value); }
    void level(const char* name, int32_t value) { put('l', name, value); }
    void flag(const char* name, bool value) { put('b', name, int32_t(value)); }

private:
    template <class Value>
    void put(char type, const char* name, Value value) {
        (bytes += type).append(name) += '\0';
        append(bytes, value);
    }
};

void describeState(Node* node, Description& out) {
    struct Opened : Node {
        using Node::_rotationX;
        using Node::_rotationY;
    };
    out.text("class", noteClass(node));
    out.text("name", std::string(node->Node::getName()));
    out.integer("tag", node->Node::getTag());
    out.flag("running", node->Node::isRunning());
    out.flag("visible", node->Node::isVisible());
    out.number("position.x", node->Node::getPositionX());
    out.number("position.y", node->Node::getPositionY());
    out.number("position.z", node->Node::getPositionZ());
    out.number("rotation", node->Node::getRotationSkewX());
    out.number("rotationSkewY", node->Node::getRotationSkewY());
    out.number("rotation3D.x", FIELD(node, _rotationX));
    out.number("rotation3D.y", FIELD(node, _rotationY));
    out.number("scale.x", node->Node::getScaleX());
    out.number("scale.y", node->Node::getScaleY());
    out.number("scale.z", node->Node::getScaleZ());
    out.number("skew.x", node->Node::getSkewX());
    out.number("skew.y", node->Node::getSkewY());
    out.number("anchorPoint.x", node->Node::getAnchorPoint().x);
    out.number("anchorPoint.y", node->Node::getAnchorPoint().y);
    out.number("contentSize.width", node->Node::getContentSize().width);
    out.number("contentSize.height", node->Node::getContentSize().height);
    out.integer("localZOrder", node->Node::getLocalZOrder());
    out.number("globalZOrder", node->Node::getGlobalZOrder());
    out.level("opacity", node->Node::getOpacity());
    out.level("color.r", node->Node::getColor().r);
    out.level("color.g", node->Node::getColor().g);
    out.level("color.b", node->Node::getColor().b);
    if (auto* sprite = dynamic_cast<Sprite*>(node)) {
        out.flag("flipped.x", sprite->isFlippedX());
        out.flag("flipped.y", sprite->isFlippedY());
        out.number("textureRect.x", sprite->getTextureRect().origin.x);
        out.number("textureRect.y", sprite->getTextureRect().origin.y);
    }
    if (auto* gauge = dynamic_cast<ProgressTimer*>(node)) out.number("percentage", gauge->getPercentage());
    if (auto* label = dynamic_cast<LabelProtocol*>(node)) out.text("string", std::string(label->getString()));
}

std::vector<Part> partsOf(Node* node) {
    std::vector<Part> parts;
    for (Node* child : node->Node::getChildren()) parts.emplace_back("child", child);
    if (auto* holder = dynamic_cast<ProtectedNode*>(node)) {
        struct Opened : ProtectedNode {
            using ProtectedNode::_protectedChildren;
        };
        for (Node* child : FIELD(holder, _protectedChildren)) parts.emplace_back("protected", child);
    }
    if (auto* transition = dynamic_cast<TransitionScene*>(node)) {
        struct Opened : TransitionScene {
            using TransitionScene::_inScene;
            using TransitionScene::_outScene;
        };
        parts.emplace_back("outgoing", FIELD(transition, _outScene));
        parts.emplace_back("incoming", FIELD(transition, _inScene));
    }
    if (auto* gauge = dynamic_cast<ProgressTimer*>(node)) parts.emplace_back("sprite", gauge->getSprite());
    if (auto* clipper = dynamic_cast<ClippingNode*>(node)) parts.emplace_back("stencil", clipper->getStencil());
    return parts;
}

std::vector<Part> partsOf(Director* director) {
    struct Opened : Director {
        using Director::_scenesStack;
    };
    std::vector<Part> parts{{"running", director->getRunningScene()},
                            {"notification", director->getNotificationNode()}};
    for (Scene* scene : FIELD(director, _scenesStack)) parts.emplace_back("stacked", scene);
    return parts;
}

}  // namespace

std::string engineVersion() { return cocos2dVersion(); }

std::string describeNodes() {
    Description out;
    std::unordered_set<Node*> seen{nullptr};
    std::vector<Part> waiting;
    // A node that is reached twice, such as a scene on the stack and in a transition, is described once.
    const auto addParts = [&](const std::vector<Part>& parts) {
        const size_t before = waiting.size();
        for (const Part& part : parts)
            if (seen.insert(part.second).second) waiting.push_back(part);
        std::reverse(waiting.begin() + before, waiting.end());
        out.integer("children", waiting.size() - before);
    };

    Director* const director = Director::getInstance();
    out.text("role", "");
    out.text("class", "Director");
    out.flag("paused", director->isPaused());
    out.number("deltaTime", director->getDeltaTime());
    out.number("timeScale", director->getScheduler()->getTimeScale());
    addParts(partsOf(director));
    while (!waiting.empty()) {
        const Part part = waiting.back();
        waiting.pop_back();
        out.text("role", part.first);
        describeState(part.second, out);
        addParts(partsOf(part.second));
    }
    return std::move(out.bytes);
}

// Every `create` and `clone` ends in Ref::autorelease, so this sees the actions inside others too.
Ref* realAutorelease(Ref* object) asm("__real_" AUTORELEASE);
Ref* autorelease(Ref* object) asm("__wrap_" AUTORELEASE);

Ref* autorelease(Ref* object) {
    if (mode() == Mode::Replay) noteClass(object);
    return realAutorelease(object);
}

}  // namespace ccrs_probe
