// What the visit's shortcuts must not change: the commands of plain sprites, the buffers that are filled from them,
// and what the widgets put off until their visit. These also pass on the original.
#include "checks.h"
#include "ui/CocosGUI.h"

namespace {

using namespace checks;

const auto kProjection = MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION;
// More than Rust queues, fills in or leaves unprefetched at once.
const int kMany = 600;

struct OpenRenderer : Renderer {
    using Renderer::_indices;
    using Renderer::_renderGroups;
    using Renderer::_verts;
};

struct OpenDirector : Director {
    using Director::_modelViewMatrixStack;
};

struct OpenCommand : TrianglesCommand {
    using TrianglesCommand::_blendType;
};

struct Plain : Sprite {
    static Plain* addTo(Node* parent, Vec2 position) {
        Plain* sprite = new Plain();
        sprite->init(), sprite->autorelease();
        sprite->setTextureRect(cocos2d::Rect(0, 0, 8, 8)), sprite->setAnchorPoint(Vec2::ZERO);
        sprite->setPosition(position), parent->addChild(sprite);
        return sprite;
    }
    TrianglesCommand* command() { return &_trianglesCommand; }
    TrianglesCommand::Triangles& triangles() { return _polyInfo.triangles; }
};

struct Drawing : Node {
    static Drawing* addTo(Node* parent, std::function<void()> call) {
        Drawing* node = new Drawing();
        node->autorelease(), node->call = call, parent->addChild(node);
        return node;
    }
    void draw(Renderer*, const Mat4&, uint32_t) override { call(); }
    std::function<void()> call;
};

std::vector<RenderCommand*> queued(RenderQueue::QUEUE_GROUP group) {
    std::vector<RenderCommand*> commands;
    for (RenderCommand* command : (director()->getRenderer()->*&OpenRenderer::_renderGroups)[0].getSubQueue(group))
        if (command->getType() == RenderCommand::Type::TRIANGLES_COMMAND) commands.push_back(command);
    return commands;
}

// Their commands have been made once.
std::vector<Plain*> addCrowd(Node* layer, int count) {
    std::vector<Plain*> crowd;
    for (int at = 0; at < count; ++at) crowd.push_back(Plain::addTo(layer, Vec2(at % 400, at / 400)));
    play(1);
    return crowd;
}

void commandsFollowTheirSprites() {
    Node* layer = addNode<Node>();
    const std::vector<Plain*> crowd = addCrowd(layer, kMany);
    crowd[40]->setBlendFunc(BlendFunc::ADDITIVE), crowd[50]->setGlobalZOrder(2), crowd[60]->setGlobalZOrder(-2);
    crowd[70]->setPositionX(-900), crowd[80]->triangles().indexCount = 4, crowd[90]->triangles().indexCount = 3;
    layer->setPositionY(7);
    int calls = 0;
    Drawing::addTo(layer, [&] {
        std::vector<RenderCommand*> inOrder;
        for (int at = 0; at < kMany; ++at)
            if (at != 50 && at != 60 && at != 70) inOrder.push_back(crowd[at]->command());
        EXPECT(queued(RenderQueue::GLOBALZ_ZERO) == inOrder);
        EXPECT(queued(RenderQueue::GLOBALZ_POS) == std::vector<RenderCommand*>{crowd[50]->command()});
        EXPECT(queued(RenderQueue::GLOBALZ_NEG) == std::vector<RenderCommand*>{crowd[60]->command()});
        ++calls;
    });
    play(2);
    EXPECT(calls == 2 && crowd[50]->command()->getGlobalOrder() == 2);
    EXPECT(crowd[40]->command()->*&OpenCommand::_blendType == BlendFunc::ADDITIVE);
    EXPECT(crowd[80]->command()->getIndexCount() == 3 && crowd[90]->command()->getIndexCount() == 3);
    EXPECT(crowd[100]->command()->getModelView().m[13] == 7 && crowd[kMany - 1]->command()->getModelView().m[13] == 8);
}

void commandFollowsANewTexture() {
    Plain* sprite = addCrowd(addNode<Node>(), 1)[0];
    const uint32_t before = sprite->command()->getMaterialID();
    const BlendFunc blend = sprite->getBlendFunc();
    static const RefPtr<Texture2D>& texture = *new RefPtr<Texture2D>(new Texture2D());
#ifndef STANDIN_RELEASE
    const unsigned char white[16] = {};
    Image image;
    image.initWithRawData(white, sizeof white, 2, 2, 8), texture->initWithImage(&image);
#endif
    sprite->setTexture(texture), sprite->setBlendFunc(blend), play(1);
    EXPECT(sprite->command()->getMaterialID() != before);
}

void buffersHoldEveryCommandAsItIsRendered() {
    Node* layer = addNode<Node>();
    const std::vector<Plain*> crowd = addCrowd(layer, 100);
    crowd[0]->triangles().vertCount = 0, crowd[0]->triangles().indexCount = 0;
    // A later `draw` can still change the vertices.
    Drawing::addTo(layer, [&] { crowd[5]->triangles().verts[0].vertices.x = 1000; });
    play(1);
    const Renderer* renderer = director()->getRenderer();
    for (int at = 1; at < 100; ++at) {
        EXPECT((renderer->*&OpenRenderer::_verts)[4 * (at - 1)].vertices.x == (at == 5 ? 1005 : at));
        EXPECT((renderer->*&OpenRenderer::_indices)[6 * (at - 1) + 3] == 4 * (at - 1) + 3);
    }
}

#if COCOS2D_VERSION >= 0x00040000
bool hasProjection(Sprite* sprite, const Mat4& projection) {
    char* uniforms = nullptr;
    size_t size = 0;
    sprite->getProgramState()->getVertexUniformBuffer(&uniforms, size);
    return memcmp(uniforms, projection.m, sizeof projection.m) == 0;
}

void projectionFollowsTheDirector() {
    Node* layer = addNode<Node>();
    Plain *first = Plain::addTo(layer, Vec2::ZERO), *lender = Plain::addTo(layer, Vec2::ZERO);
    Mat4 before, after;
    after.m[0] = 3;
    Drawing::addTo(layer,
                   [&] { before = director()->getMatrix(kProjection), director()->loadMatrix(kProjection, after); });
    Plain *last = Plain::addTo(layer, Vec2::ZERO), *returning = Plain::addTo(layer, Vec2(-900, 0));
    Plain::addTo(layer, Vec2(-900, 0))->setProgramState(lender->getProgramState());
    play(2);
    director()->getRunningScene()->getDefaultCamera()->setPositionX(230), after.m[0] = 4, play(1);
    EXPECT(hasProjection(first, before) && hasProjection(last, after));
    // A sprite that is off the screen still writes to a state that it shares.
    EXPECT(hasProjection(lender, after));
    returning->setPositionX(0), play(1);
    EXPECT(hasProjection(returning, after));
}
#endif

template <class Widget>
void widgetAdaptsItsRenderer() {
    Widget* widget = addNode<Widget>();
    widget->ignoreContentAdaptWithSize(false), play(2);
    widget->setContentSize(cocos2d::Size(60, 40)), play(1);
    EXPECT(widget->getVirtualRenderer()->getPosition() == Vec2(30, 20));
}

void layoutPlacesItsChildren() {
    ui::Layout* layout = addNode<ui::Layout>();
    ui::Widget* child = ui::Widget::create();
    layout->setContentSize(cocos2d::Size(100, 100)), child->setContentSize(cocos2d::Size(20, 20));
    layout->addChild(child), play(2);
    layout->setLayoutType(ui::Layout::Type::VERTICAL), play(1);
    EXPECT(child->getPositionY() == 90);
}

void layoutClips() {
    ui::Layout* layout = addNode<ui::Layout>();
    size_t depth = 0;
    Drawing::addTo(layout, [&] { depth = (director()->*&OpenDirector::_modelViewMatrixStack).size(); });
    play(2);
    const size_t unclipped = depth;
    layout->setClippingType(ui::Layout::ClippingType::SCISSOR), layout->setClippingEnabled(true), play(2);
    EXPECT(unclipped > 0 && depth == unclipped + 1);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"commands-follow-their-sprites", commandsFollowTheirSprites},
                         {"command-follows-a-new-texture", commandFollowsANewTexture},
                         {"buffers-hold-every-command", buffersHoldEveryCommandAsItIsRendered},
#if COCOS2D_VERSION >= 0x00040000
                         {"projection-follows-the-director", projectionFollowsTheDirector},
#endif
                         {"image-view-adapts", widgetAdaptsItsRenderer<ui::ImageView>},
                         {"button-adapts", widgetAdaptsItsRenderer<ui::Button>},
                         {"text-adapts", widgetAdaptsItsRenderer<ui::Text>},
                         {"bitmap-text-adapts", widgetAdaptsItsRenderer<ui::TextBMFont>},
                         {"layout-places-its-children", layoutPlacesItsChildren},
                         {"layout-clips", layoutClips},
                     });
}
