#pragma once

class ActionInterval : public Action {
public:
    void step(float seconds) override;
};

class MoveBy : public ActionInterval {
public:
    static MoveBy* create(float distance);
    MoveBy* reverse() const;
    void update(float progress) override;

protected:
    float _from;
    float _distance;
};

class ActionFloat : public ActionInterval {
    bool initWithDuration(Callback callback);
};
