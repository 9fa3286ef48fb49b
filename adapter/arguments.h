// How the arguments of init and create functions travel between C++ and Rust.
#pragma once

#include <new>
#include <utility>

#include "2d/CCActionInterval.h"
#include "ccrs_adapter.h"

#if !CCRS_IS_2X
namespace cocos2d {
class PointArray;
}
#endif

namespace ccrs_adapter {

struct Seconds {
    float value;
};

// Puts each argument in the next place of its sort.
class Writer {
public:
    explicit Writer(Class of) : arguments{of, 0, {}, 0, {}, nullptr} {}

    void put(Seconds duration) { arguments.duration = duration.value; }
    void put(float number) { arguments.numbers[_numbers++] = number; }
    void put(uint8_t number) { put(static_cast<float>(number)); }
    void put(int16_t number) { put(static_cast<float>(number)); }
    void put(const cocos2d::Vec2& v) { put(v.x), put(v.y); }
    void put(const cocos2d::Vec3& v) { put(v.x), put(v.y), put(v.z); }
    // A template, since in axmol a Size is a Vec2.
    template <class Size, class = decltype(Size::width)>
    void put(const Size& size) {
        put(size.width), put(size.height);
    }
    void put(const cocos2d::Rect& rect) { put(rect.origin), put(rect.size); }
    void put(const cocos2d::ccBezierConfig& c) { put(c.endPosition), put(c.controlPoint_1), put(c.controlPoint_2); }
    void put(int count) { arguments.count = count; }
    void put(unsigned count) { arguments.count = static_cast<int>(count); }
    void put(bool flag) { arguments.count = flag; }
    void put(cocos2d::Action* part) { arguments.parts[_parts++] = part; }
    void put(cocos2d::Node* node) { arguments.node = node; }

    Arguments arguments;

private:
    int _numbers = 0, _parts = 0;
};

template <class... Values>
bool initialise(cocos2d::Action* action, Class of, const Values&... values) {
    Writer writer(of);
    const int inOrder[] = {(writer.put(values), 0)...};
    static_cast<void>(inOrder);
    return ccrs_engine_init(action, &writer.arguments);
}

// Takes them out as a Writer puts them in.
class Reader {
public:
    Reader(const Arguments& arguments, cocos2d::PointArray* points) : _arguments(arguments), _points(points) {}

    void take(float& number) { number = next(); }
    void take(uint8_t& number) { number = static_cast<uint8_t>(next()); }
    void take(int16_t& number) { number = static_cast<int16_t>(next()); }
    void take(cocos2d::Vec2& v) { take(v.x), take(v.y); }
    void take(cocos2d::Vec3& v) { take(v.x), take(v.y), take(v.z); }
    template <class Size, class = decltype(Size::width)>
    void take(Size& size) {
        take(size.width), take(size.height);
    }
    void take(cocos2d::Rect& rect) { take(rect.origin), take(rect.size); }
    void take(cocos2d::ccBezierConfig& c) { take(c.endPosition), take(c.controlPoint_1), take(c.controlPoint_2); }
    void take(int& count) { count = _arguments.count; }
    void take(unsigned& count) { count = static_cast<unsigned>(_arguments.count); }
    void take(bool& flag) { flag = _arguments.count != 0; }
    void take(cocos2d::Node*& node) { node = _arguments.node; }
    void take(cocos2d::PointArray*& points) { points = _points; }
    // Rust passes only actions of the class that each function takes.
    template <class T>
    void take(T*& part) {
        part = static_cast<T*>(_arguments.parts[_parts++]);
    }

private:
    float next() { return _arguments.numbers[_numbers++]; }

    const Arguments& _arguments;
    cocos2d::PointArray* _points;
    int _numbers = 0, _parts = 0;
};

// The end of a `create` function.
template <class T>
T* pooledIf(bool isInitialised, T* action) {
    if (isInitialised) return action->autorelease(), action;
    if (action) action->release();
    return nullptr;
}

}  // namespace ccrs_adapter
