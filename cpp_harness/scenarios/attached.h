// What the checks share that only an engine with cocos-rs attached can pass.
#pragma once

#include "checks.h"
#include "cocos_rs.h"

namespace checks {

class Reports {
public:
    Reports() {
        ccrs_set_log_callback([](const char* line, void* self) { static_cast<Reports*>(self)->lines.push_back(line); },
                              this);
    }
    ~Reports() { ccrs_set_log_callback(nullptr, nullptr); }

    // Whether exactly one line names both.
    bool once(const char* subject, const char* cause) const {
        const auto matches = [=](const std::string& line) {
            return line.find(subject) != std::string::npos && line.find(cause) != std::string::npos;
        };
        const auto count = std::count_if(lines.begin(), lines.end(), matches);
        if (count != 1)
            for (const std::string& line : lines)
                printf("looking for \"%s\" and \"%s\", reported: %s\n", subject, cause, line.c_str());
        return count == 1;
    }

    // The number of lines that are not about a correction.
    long misuses() const {
        return std::count_if(lines.begin(), lines.end(),
                             [](const std::string& line) { return line.find("cocos-rs: correction ") != 0; });
    }

    std::vector<std::string> lines;
};

// A frame without drawing.
inline void tick(int frames, float dt = 1.0f / 60) {
    while (frames-- > 0) {
        director()->getScheduler()->update(dt);
        PoolManager::getInstance()->getCurrentPool()->clear();
    }
}

template <class T>
T* autoreleased(T* object) {
    object->autorelease();
    return object;
}

inline ActionInterval* stride(float seconds = 0.1f) { return MoveBy::create(seconds, Vec2(10, 0)); }

inline Sequence* then(FiniteTimeAction* first, FiniteTimeAction* second) {
    return Sequence::createWithTwoActions(first, second);
}

// Every action class that holds one other, for as long as that one lasts.
using Wrapper = std::function<Action*(ActionInterval*)>;

inline std::vector<Wrapper> wrappers() {
    return {
        [](ActionInterval* inner) { return then(DelayTime::create(0), inner); },
        [](ActionInterval* inner) { return Spawn::createWithTwoActions(inner, DelayTime::create(0.01f)); },
        [](ActionInterval* inner) { return Repeat::create(inner, 1); },
        [](ActionInterval* inner) { return Speed::create(inner, 1); },
        [](ActionInterval* inner) { return EaseIn::create(inner, 1); },
    };
}

template <class Transition>
Scene* through(float seconds, Scene* scene) {
    return Transition::create(seconds, scene);
}

using Through = Scene* (*)(float, Scene*);

inline std::vector<Through> transitions() {
    return {
        through<TransitionFade>,      through<TransitionMoveInL>,
        through<TransitionMoveInB>,   through<TransitionSlideInR>,
        through<TransitionSlideInT>,  through<TransitionRotoZoom>,
        through<TransitionJumpZoom>,  through<TransitionShrinkGrow>,
        through<TransitionFlipX>,     through<TransitionFlipY>,
        through<TransitionZoomFlipX>, through<TransitionZoomFlipAngular>,
#ifndef STANDIN_V3  // A real engine also has those that render.
        through<TransitionCrossFade>, through<TransitionSplitCols>,
        through<TransitionFadeTR>,    through<TransitionProgressRadialCW>,
#endif
    };
}

inline Animation* twoFrames() {
    Animation* animation = Animation::create();
    for (int count = 0; count < 2; ++count) animation->addSpriteFrame(Sprite::create()->getSpriteFrame());
    animation->setDelayPerUnit(0.05f);
    animation->setRestoreOriginalFrame(true);
    return animation;
}

// One of each class that acts on a node, each over within 0.1 s.
inline Vector<FiniteTimeAction*> leaves() {
    const float d = 0.1f;
    const Vec2 p(10, 20);
    const ccBezierConfig curve{p, p, p};
    PointArray* path = PointArray::create(2);
    path->addControlPoint(Vec2::ZERO);
    path->addControlPoint(p);
    return {
        MoveBy::create(d, p),
        MoveTo::create(d, p),
        JumpBy::create(d, p, 5, 1),
        JumpTo::create(d, p, 5, 1),
        BezierBy::create(d, curve),
        BezierTo::create(d, curve),
        CardinalSplineTo::create(d, path, 0),
        CardinalSplineBy::create(d, path, 0),
        CatmullRomTo::create(d, path),
        CatmullRomBy::create(d, path),
        RotateTo::create(d, 9),
        RotateBy::create(d, 9),
        ScaleTo::create(d, 2),
        ScaleBy::create(d, 2),
        SkewTo::create(d, 1, 2),
        SkewBy::create(d, 1, 2),
        ResizeTo::create(d, Size(p)),
        ResizeBy::create(d, Size(p)),
        Blink::create(d, 2),
        FadeTo::create(d, 9),
        FadeIn::create(d),
        FadeOut::create(d),
        TintTo::create(d, 1, 2, 3),
        TintBy::create(d, 1, 2, 3),
        Animate::create(twoFrames()),
        ActionTween::create(d, "width", 0, 1),
        ProgressTo::create(d, 50),
        ProgressFromTo::create(d, 0, 50),
        OrbitCamera::create(d, 1, 0, 0, 90, 0, 0),
        Show::create(),
        Hide::create(),
        ToggleVisibility::create(),
        FlipX::create(true),
        FlipY::create(true),
        Place::create(p),
        CallFuncN::create([](Node* node) { EXPECT(!node || node->getReferenceCount() > 0); }),
    };
}

}  // namespace checks
