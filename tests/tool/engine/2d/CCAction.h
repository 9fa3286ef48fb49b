#ifndef TOY_ACTION_H
#define TOY_ACTION_H

#include "toy.h"

class Node;

class Action {
public:
    virtual ~Action();
    virtual void stop();
    virtual void step(float seconds);
    virtual void update(float progress);
    int getTag() const { return _tag; }

protected:
    Node* _target;
    int _tag;
};

#endif
