// A node of the scene graph. The same functions are virtual as in the engine, and they call one another in the same
// way.
#pragma once

#include "base/CCRefPtr.h"
#include "base/CCScriptSupport.h"
#include "base/CCVector.h"
#include "base/ccTypes.h"

namespace cocos2d {

class Action;
class ActionManager;
class Component;
class ComponentContainer;
class Director;
class EventDispatcher;
class GLProgramState;
class Renderer;
class PhysicsBody;
class Scene;
class Scheduler;

enum { kNodeOnEnter, kNodeOnExit, kNodeOnEnterTransitionDidFinish, kNodeOnExitTransitionDidStart, kNodeOnCleanup };

class Node : public Ref {
public:
    static const int INVALID_TAG = -1;
    enum { FLAGS_TRANSFORM_DIRTY = 1, FLAGS_CONTENT_SIZE_DIRTY = 2, FLAGS_DIRTY_MASK = 3, FLAGS_RENDER_AS_3D = 8 };

    CREATE_FUNC(Node)
    Node();
    ~Node() override;
    virtual bool init() { return true; }

    // Pose. A setter ignores a value that compares equal, which keeps the sign of a zero.
    virtual void setPosition(const Vec2& position);
    virtual void setPosition(float x, float y);
    virtual void setPositionX(float x);
    virtual void setPositionY(float y);
    virtual void setPositionZ(float z);
    virtual void setPosition3D(const Vec3& position);
    virtual void setPositionNormalized(const Vec2& position);
    virtual void setNormalizedPosition(const Vec2& position) { setPositionNormalized(position); }
    virtual const Vec2& getPositionNormalized() const { return _normalizedPosition; }
    virtual const Vec2& getPosition() const { return _position; }
    virtual void getPosition(float* x, float* y) const { *x = _position.x, *y = _position.y; }
    virtual float getPositionX() const { return _position.x; }
    virtual float getPositionY() const { return _position.y; }
    virtual float getPositionZ() const { return _positionZ; }
    virtual Vec3 getPosition3D() const { return {_position.x, _position.y, _positionZ}; }

    virtual void setRotation(float degrees);
    virtual void setRotation3D(const Vec3& degrees);
    virtual void setRotationSkewX(float degrees);
    virtual void setRotationSkewY(float degrees);
    virtual float getRotation() const { return _rotationZ_X; }
    virtual Vec3 getRotation3D() const { return {_rotationX, _rotationY, _rotationZ_X}; }
    virtual float getRotationSkewX() const { return _rotationZ_X; }
    virtual float getRotationSkewY() const { return _rotationZ_Y; }

    virtual void setScale(float scale);
    virtual void setScale(float x, float y);
    virtual void setScaleX(float scale);
    virtual void setScaleY(float scale);
    virtual void setScaleZ(float scale);
    virtual float getScale() const { return _scaleX; }
    virtual float getScaleX() const { return _scaleX; }
    virtual float getScaleY() const { return _scaleY; }
    virtual float getScaleZ() const { return _scaleZ; }

    virtual void setSkewX(float degrees);
    virtual void setSkewY(float degrees);
    virtual float getSkewX() const { return _skewX; }
    virtual float getSkewY() const { return _skewY; }

    virtual void setAnchorPoint(const Vec2& anchor);
    virtual void setContentSize(const Size& size);
    virtual void setIgnoreAnchorPointForPosition(bool ignore) { change(_ignoreAnchorPointForPosition, ignore); }
    virtual const Vec2& getAnchorPoint() const { return _anchorPoint; }
    virtual const Vec2& getAnchorPointInPoints() const { return _anchorPointInPoints; }
    virtual const Size& getContentSize() const { return _contentSize; }
    virtual bool isIgnoreAnchorPointForPosition() const { return _ignoreAnchorPointForPosition; }

    void setAdditionalTransform(const Mat4* transform);
    void setAdditionalTransform(const Mat4& transform) { setAdditionalTransform(&transform); }
    virtual const Mat4& getNodeToParentTransform() const;
    virtual Mat4 getNodeToParentTransform(Node* ancestor) const;
    virtual void setNodeToParentTransform(const Mat4& transform);
    virtual const Mat4& getParentToNodeTransform() const;
    virtual Mat4 getNodeToWorldTransform() const { return getNodeToParentTransform(nullptr); }
    Vec2 convertToWorldSpace(const Vec2& point) const;
    Vec2 convertToNodeSpace(const Vec2& point) const;

    // Appearance.
    virtual void setVisible(bool visible) { visible ? change(_visible, true) : void(_visible = false); }
    virtual bool isVisible() const { return _visible; }
    virtual void setOpacity(uint8_t opacity);
    virtual uint8_t getOpacity() const { return _realOpacity; }
    virtual uint8_t getDisplayedOpacity() const;
    virtual void setCascadeOpacityEnabled(bool enabled) { _cascadeOpacityEnabled = enabled; }
    virtual bool isCascadeOpacityEnabled() const { return _cascadeOpacityEnabled; }
    virtual void setColor(const Color3B& color);
    virtual const Color3B& getColor() const { return _realColor; }
    virtual const Color3B& getDisplayedColor() const;
    // Both are worked out when they are asked for.
    void updateDisplayedOpacity(uint8_t) {}
    void updateDisplayedColor(const Color3B&) {}
    virtual void setCascadeColorEnabled(bool enabled) { _cascadeColorEnabled = enabled; }
    virtual bool isCascadeColorEnabled() const { return _cascadeColorEnabled; }

    // Identity.
    virtual void setTag(int tag) { _tag = tag; }
    virtual int getTag() const { return _tag; }
    virtual void setName(const std::string& name) { _name = name; }
    virtual const std::string& getName() const { return _name; }
    virtual void setUserData(void* data) { _userData = data; }
    virtual void* getUserData() { return _userData; }
    virtual void setUserObject(Ref* object) { standin::assign(_userObject, object); }
    virtual Ref* getUserObject() { return _userObject; }

    // The tree.
    virtual void addChild(Node* child);
    virtual void addChild(Node* child, int z);
    virtual void addChild(Node* child, int z, int tag);
    virtual void addChild(Node* child, int z, const std::string& name);
    virtual void removeChild(Node* child, bool cleanup = true);
    virtual void removeChildByTag(int tag, bool cleanup = true);
    virtual void removeChildByName(const std::string& name, bool cleanup = true);
    virtual void removeAllChildren() { removeAllChildrenWithCleanup(true); }
    virtual void removeAllChildrenWithCleanup(bool cleanup);
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleanup);
    virtual void setParent(Node* parent) { _parent = parent, markMoved(); }
    virtual Node* getParent() { return _parent; }
    virtual const Node* getParent() const { return _parent; }
    virtual Scene* getScene() const;
    PhysicsBody* getPhysicsBody() const;
    void setPhysicsBody(PhysicsBody* body);
    virtual Vector<Node*>& getChildren() { return _children; }
    virtual const Vector<Node*>& getChildren() const { return _children; }
    virtual ssize_t getChildrenCount() const { return _children.size(); }
    virtual Node* getChildByTag(int tag) const;
    virtual Node* getChildByName(const std::string& name) const;
    template <class T>
    T getChildByTag(int tag) const {
        return static_cast<T>(getChildByTag(tag));
    }
    template <class T>
    T getChildByName(const std::string& name) const {
        return static_cast<T>(getChildByName(name));
    }
    virtual void setLocalZOrder(int z);
    virtual int getLocalZOrder() const { return _localZOrder; }
    virtual void reorderChild(Node* child, int z);
    virtual void sortAllChildren();
    virtual void enumerateChildren(const std::string& path, std::function<bool(Node*)> callback) const;
    virtual void _setLocalZOrder(int z) { _localZOrder = z; }
    virtual void setGlobalZOrder(float z);
    virtual float getGlobalZOrder() const { return _globalZOrder; }
    void updateOrderOfArrival();
    static void sortNodes(Vector<Node*>& nodes);
    static int __attachedNodeCount;

    // Drawing.
    virtual void setCameraMask(unsigned short mask, bool withChildren = true);
    unsigned short getCameraMask() const { return _cameraMask; }
    void visit();
    virtual void visit(Renderer* renderer, const Mat4& transform, uint32_t flags);
    virtual void draw(Renderer*, const Mat4&, uint32_t) {}

    // Lifecycle.
    virtual bool isRunning() const { return _running; }
    virtual void onEnter();
    virtual void onEnterTransitionDidFinish();
    virtual void onExitTransitionDidStart();
    virtual void onExit();
    virtual void cleanup();
    virtual void pause();
    virtual void resume();
    void setOnEnterCallback(const std::function<void()>& callback) { _onEnterCallback = callback; }
    void setOnExitCallback(const std::function<void()>& callback) { _onExitCallback = callback; }
    void setOnEnterTransitionDidFinishCallback(const std::function<void()>& callback) {
        _onEnterTransitionDidFinishCallback = callback;
    }
    void setOnExitTransitionDidStartCallback(const std::function<void()>& callback) {
        _onExitTransitionDidStartCallback = callback;
    }

    // Actions.
    virtual void setActionManager(ActionManager* manager);
    virtual ActionManager* getActionManager() { return _actionManager; }
    virtual const ActionManager* getActionManager() const { return _actionManager; }
    virtual Action* runAction(Action* action);
    void stopAllActions();
    void stopAction(Action* action);
    void stopActionByTag(int tag);
    void stopAllActionsByTag(int tag);
    void stopActionsByFlags(unsigned int flags);
    Action* getActionByTag(int tag);
    ssize_t getNumberOfRunningActions() const;
    ssize_t getNumberOfRunningActionsByTag(int tag) const;

    // Timers and events.
    virtual void setScheduler(Scheduler* scheduler);
    virtual Scheduler* getScheduler() { return _scheduler; }
    virtual void setEventDispatcher(EventDispatcher* dispatcher);
    virtual EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }
    Component* getComponent(const std::string& name);
    virtual bool addComponent(Component* component);
    virtual bool removeComponent(const std::string& name);
    virtual bool removeComponent(Component* component);
    virtual void removeAllComponents();
    virtual void update(float dt);
    void scheduleUpdate() { scheduleUpdateWithPriority(0); }
    void scheduleUpdateWithPriority(int priority);
#if CC_ENABLE_SCRIPT_BINDING
    void scheduleUpdateWithPriorityLua(int handler, int priority) {
        _updateScriptHandler = handler;
        scheduleUpdateWithPriority(priority);
    }
#endif
    void unscheduleUpdate();
    void schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay);
    void schedule(SEL_SCHEDULE selector, float interval) { schedule(selector, interval, CC_REPEAT_FOREVER, 0); }
    void schedule(SEL_SCHEDULE selector) { schedule(selector, 0); }
    void scheduleOnce(SEL_SCHEDULE selector, float delay) { schedule(selector, 0, 0, delay); }
    using Tick = std::function<void(float)>;
    void schedule(const Tick& tick, float interval, unsigned int repeat, float delay, const std::string& key);
    void schedule(const Tick& tick, float interval, const std::string& key) {
        schedule(tick, interval, CC_REPEAT_FOREVER, 0, key);
    }
    void schedule(const Tick& tick, const std::string& key) { schedule(tick, 0, key); }
    void scheduleOnce(const Tick& tick, float delay, const std::string& key) { schedule(tick, 0, 0, delay, key); }
    bool isScheduled(SEL_SCHEDULE selector) const;
    bool isScheduled(const std::string& key) const;
    void unschedule(SEL_SCHEDULE selector);
    void unschedule(const std::string& key);
    void unscheduleAllCallbacks();

protected:
    void childrenAlloc() { _children.reserve(4); }
    void insertChild(Node* child, int z);
    void detachChild(Node* child, ssize_t index, bool cleanup);
    bool doEnumerate(std::string path, std::function<bool(Node*)> callback) const;
    bool doEnumerateRecursive(const Node* node, const std::string& path, std::function<bool(Node*)> callback) const;
    // As the engine's Label and ClippingNode: first by an index up to a count read once, and then by iterators.
    void visitInOwnLoop(Renderer* renderer, const Mat4& transform, uint32_t flags);
    uint32_t processParentFlags(const Mat4& parentTransform, uint32_t flags);
    void markMoved() { _transformDirty = _inverseDirty = _transformUpdated = true; }
    template <class Value>
    void change(Value& field, Value value) {
        if (field != value) field = value, markMoved();
    }
    void setAngles(float aboutX, float aboutY, float skewX, float skewY);
    // What is displayed is worked out when it is asked for.
    virtual void updateCascadeColor() {}
    virtual void updateCascadeOpacity() {}

    float _rotationX = 0, _rotationY = 0, _rotationZ_X = 0, _rotationZ_Y = 0;
    float _scaleX = 1, _scaleY = 1, _scaleZ = 1;
    Vec2 _position;
    float _positionZ = 0;
    float _skewX = 0, _skewY = 0;
    Vec2 _anchorPointInPoints, _anchorPoint;
    Size _contentSize;
    Quaternion _rotationQuat;
    Vec2 _normalizedPosition;
    bool _usingNormalizedPosition = false, _normalizedPositionDirty = false, _contentSizeDirty = true;
    Mat4 _modelViewTransform;
    mutable Mat4 _transform, _inverse;
    mutable bool _transformDirty = true, _inverseDirty = true, _additionalTransformDirty = false;
    bool _transformUpdated = true;
    // The matrix, and room for the node's transform without it.
    Mat4* _additionalTransform = nullptr;
    unsigned _orderOfArrival = 0;
    int _localZOrder = 0;
    float _globalZOrder = 0;
    GLProgramState* _glProgramState = nullptr;
    unsigned short _cameraMask = 1;
    Vector<Node*> _children;
    Node* _parent = nullptr;
    Director* _director;
    int _tag = INVALID_TAG;
    std::string _name;
    RefPtr<Ref> _physicsBody;
    void* _userData = nullptr;
    Ref* _userObject = nullptr;
    ComponentContainer* _componentContainer = nullptr;
    Scheduler* _scheduler = nullptr;
    ActionManager* _actionManager = nullptr;
    EventDispatcher* _eventDispatcher = nullptr;
    bool _running = false, _visible = true, _ignoreAnchorPointForPosition = false;
    bool _reorderChildDirty = false, _isTransitionFinished = false;
#if CC_ENABLE_SCRIPT_BINDING
    int _updateScriptHandler = 0;
    ccScriptType _scriptType = standin::scriptType();
#endif
    uint8_t _realOpacity = 255;
    mutable Color3B _displayedColor;
    Color3B _realColor{255, 255, 255};
    bool _cascadeColorEnabled = false, _cascadeOpacityEnabled = false;
    std::function<void()> _onEnterCallback, _onExitCallback, _onEnterTransitionDidFinishCallback,
        _onExitTransitionDidStartCallback;

private:
    void addChildHelper(Node* child, int z, int tag, const std::string& name, bool isTagged);
    CC_DISALLOW_COPY_AND_ASSIGN(Node);
};

}  // namespace cocos2d
