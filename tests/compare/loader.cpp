// The stand-in's addImageAsync, whose thread takes another time in every run.
#include "cocos2d.h"
#include "desktop.h"

void cocos2d::TextureCache::addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback) {
    const std::function<void()> deliver = [=] { callback(addImage(path)); };
    _asyncStructQueue.push_back(deliver);
    std::thread([=] {
        std::this_thread::sleep_for(std::chrono::microseconds(200 * whim()));
        const std::lock_guard<std::mutex> lock(_responseMutex);
        _responseQueue.push_back(deliver);
    }).detach();

    const auto collect = [this](float) {
        const std::lock_guard<std::mutex> lock(_responseMutex);
        for (; !_responseQueue.empty(); _responseQueue.pop_front(), _asyncStructQueue.pop_front())
            _responseQueue.front()();
    };
    Director::getInstance()->getScheduler()->schedule(collect, this, 0, false, "loaded");
}
