class ActionManager {
public:
    void update(float seconds);

protected:
    void drop(List* entry);
    List* _targets;
};
