// A node with a text. There are no fonts, so it has no size.
#pragma once

#include "2d/CCNode.h"
#include "base/CCProtocols.h"

namespace cocos2d {

class Label : public Node, public LabelProtocol {
public:
    static Label* createWithSystemFont(const std::string& text, const std::string&, float) {
        Label* label = standin::pooled(new Label());
        label->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
        label->setString(text);
        return label;
    }
    static Label* createWithTTF(const std::string&, const std::string&, float) { return nullptr; }
    // Its width tells it from a system font's.
    static Label* createWithBMFont(const std::string& font, const std::string& text) {
        Label* label = createWithSystemFont(text, font, 0);
        return label->setContentSize(Size(static_cast<float>(text.size()), 1)), label;
    }
    void setString(const std::string& text) override { _text = text; }
    const std::string& getString() const override { return _text; }
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        visitInOwnLoop(renderer, transform, flags);
    }

private:
    std::string _text;
};

}  // namespace cocos2d
