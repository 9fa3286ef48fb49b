class Director {
public:
    void popScene();
    void drawScene();

protected:
    int _frames;
    Scene* _runningScene;
    Scene* _nextScene;
    Stack _scenesStack;
};
