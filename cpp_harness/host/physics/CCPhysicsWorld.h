// The bodies of one scene.
#pragma once

#include "physics/CCPhysicsBody.h"

namespace cocos2d {

class PhysicsWorld {
public:
    explicit PhysicsWorld(Node* scene) : _scene(scene) {}
    Vector<PhysicsBody*> getAllBodies() const {
        Vector<PhysicsBody*> bodies;
        return collect(_scene, bodies), bodies;
    }
    void update(float dt) {
        for (PhysicsBody* body : getAllBodies()) {
            body->getNode()->setPosition(body->getNode()->getPosition() + body->getVelocity() * dt);
            if (body->isGravityEnabled()) body->setVelocity(body->getVelocity() + Vec2(0, -98 * dt));
        }
    }

private:
    static void collect(Node* node, Vector<PhysicsBody*>& bodies) {
        if (node->getPhysicsBody()) bodies.pushBack(node->getPhysicsBody());
        for (Node* child : node->getChildren()) collect(child, bodies);
    }
    Node* _scene;
};

}  // namespace cocos2d
