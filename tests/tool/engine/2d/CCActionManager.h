class ActionManager {
public:
    void update(float seconds);

protected:
    List* _targets;
};
