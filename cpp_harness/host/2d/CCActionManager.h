// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCAction.h"
#include "base/CCVector.h"
#include "base/class_macros.h"

namespace cocos2d {
struct _hashElement;
class ActionManager : public Ref {
public:
    ActionManager();
    ~ActionManager() override;
    virtual void update(float dt);
    virtual void addAction(Action* action, Node* target, bool paused);
    virtual void removeAllActions();
    virtual void removeAllActionsFromTarget(Node* target);
    virtual void removeAction(Action* action);
    virtual void removeActionByTag(int tag, Node* target);
    virtual void removeAllActionsByTag(int tag, Node* target);
    virtual void removeActionsByFlags(unsigned flags, Node* target);
    virtual Action* getActionByTag(int tag, const Node* target) const;
#if !STANDIN_MANAGER_CANNOT_COUNT_BY_TAG
    virtual size_t getNumberOfRunningActionsInTargetByTag(const Node* target, int tag);
#endif
    virtual ssize_t getNumberOfRunningActionsInTarget(const Node* target) const;
#if !STANDIN_MANAGER_HAS_NO_TOTAL
    virtual ssize_t getNumberOfRunningActions() const;
#endif
    virtual void pauseTarget(Node* target);
    virtual void resumeTarget(Node* target);
    virtual Vector<Node*> pauseAllRunningActions();
    virtual void resumeTargets(const Vector<Node*>& targets);

protected:
    _hashElement* _targets;
    _hashElement* _currentTarget;
    bool _currentTargetSalvaged;
};

}  // namespace cocos2d
