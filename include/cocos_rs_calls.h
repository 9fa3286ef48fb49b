// What the generated functions of cocos_rs_calls.inl share. A game's own code has no use for it.
//
// Arguments and results cross as lists of atoms. src/api/calls/passing.rs has the other half of each type.
#pragma once

#include <algorithm>
#include <climits>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "cocos2d.h"
#include "cocos_rs_extras.h"

#if !defined(CCRS_AXMOL) && COCOS2D_VERSION >= 0x00031700
#define CCRS_HAS_CALLS 1

// Inside the engine's namespace, its names hide the system's Size, Rect and the like.
namespace cocos2d {
namespace ccrs_calls {

struct Atom {
    double number;
    const void* pointer;
    size_t length;
};

// Rust code that takes atoms.
struct Sink {
    void* object;
    bool (*call)(void*, const Atom*, size_t);
    void (*free)(void*);
};

template <class T>
struct Type {};

class Reader {
public:
    explicit Reader(const Atom* atoms) : _next(atoms) {}
    const Atom& next() { return *_next++; }
    template <class T>
    T take();

private:
    const Atom* _next;
};

// Its first atom says how the call has gone: 0 for well, 1 for a broken rule, and 2 for a missing file.
class Writer {
public:
    Writer() : _atoms(1, Atom()) {}
    void add(double number, const void* pointer = nullptr, size_t length = 0) {
        _atoms.push_back({number, pointer, length});
    }
    void addText(const std::string& text) { _texts.push_back(text), add(0, _texts.back().data(), text.size()); }
    template <class T>
    void put(const T& value);
    void putMade(Node* node) { node ? add(0, node) : refuse("the engine must be able to make it, as its log tells"); }
    void refuse(const char* literal) { _atoms[0].number = 1, add(0, literal, strlen(literal)); }
    void lack(const std::string& file) { _atoms[0].number = 2, addText(file); }
    bool sendTo(const Sink& sink) const { return sink.call(sink.object, _atoms.data(), _atoms.size()); }

private:
    std::vector<Atom> _atoms;
    std::deque<std::string> _texts;
};

// A closure of Rust's, which is freed with the last copy.
template <class... Heard>
class Listener {
public:
    explicit Listener(Sink* given) : _sink(new Sink(*given), [](Sink* own) { own->free(own->object), delete own; }) {
        given->object = nullptr;
    }
    bool operator()(const Heard&... heard) const {
        // The closure may replace itself.
        const std::shared_ptr<Sink> sink = _sink;
        Writer out;
        const bool inOrder[] = {true, (out.put(heard), true)...};
        return inOrder[0] && out.sendTo(*sink);
    }

private:
    std::shared_ptr<Sink> _sink;
};

template <class Number>
typename std::enable_if<std::is_arithmetic<Number>::value, Number>::type take(Reader& in, Type<Number>) {
    return static_cast<Number>(in.next().number);
}
inline std::string take(Reader& in, Type<std::string>) {
    const Atom& text = in.next();
    return std::string(static_cast<const char*>(text.pointer), text.length);
}
inline Node* take(Reader& in, Type<Node*>) { return static_cast<Node*>(const_cast<void*>(in.next().pointer)); }
template <class... Heard>
Listener<Heard...> take(Reader& in, Type<Listener<Heard...>>) {
    return Listener<Heard...>(static_cast<Sink*>(const_cast<void*>(in.next().pointer)));
}
inline Vec2 take(Reader& in, Type<Vec2>) {
    const float x = in.take<float>(), y = in.take<float>();
    return Vec2(x, y);
}
inline Size take(Reader& in, Type<Size>) { return Size(in.take<Vec2>()); }
inline Rect take(Reader& in, Type<Rect>) {
    const Vec2 origin = in.take<Vec2>(), size = in.take<Vec2>();
    return Rect(origin.x, origin.y, size.x, size.y);
}
inline Color3B take(Reader& in, Type<Color3B>) {
    const uint8_t r = in.take<uint8_t>(), g = in.take<uint8_t>(), b = in.take<uint8_t>();
    return Color3B(r, g, b);
}
inline Color4B take(Reader& in, Type<Color4B>) {
    const Color3B color = in.take<Color3B>();
    return Color4B(color.r, color.g, color.b, in.take<uint8_t>());
}
inline Color4F take(Reader& in, Type<Color4F>) {
    const float r = in.take<float>(), g = in.take<float>(), b = in.take<float>(), a = in.take<float>();
    return Color4F(r, g, b, a);
}
inline BlendFunc take(Reader& in, Type<BlendFunc>) {
    const BlendFunc all[] = {BlendFunc::DISABLE, BlendFunc::ALPHA_PREMULTIPLIED, BlendFunc::ALPHA_NON_PREMULTIPLIED,
                             BlendFunc::ADDITIVE};
    return all[in.take<int>()];
}
template <class Item>
std::vector<Item> take(Reader& in, Type<std::vector<Item>>) {
    std::vector<Item> items(in.take<size_t>());
    for (Item& item : items) item = in.take<Item>();
    return items;
}

template <class Number>
typename std::enable_if<std::is_arithmetic<Number>::value>::type put(Writer& out, Number number) {
    out.add(static_cast<double>(number));
}
inline void put(Writer& out, const std::string& text) { out.addText(text); }
inline void put(Writer& out, const Value& value) { value.isNull() ? out.add(0) : out.addText(value.asString()); }
inline void put(Writer& out, Node* node) { out.add(0, node); }
inline void put(Writer& out, const Vec2& it) { out.add(it.x), out.add(it.y); }
inline void put(Writer& out, const Size& it) { out.add(it.width), out.add(it.height); }
inline void put(Writer& out, const Rect& it) { out.put(it.origin), out.put(it.size); }
inline void put(Writer& out, const Color3B& it) { out.add(it.r), out.add(it.g), out.add(it.b); }
inline void put(Writer& out, const Color4B& it) { out.add(it.r), out.add(it.g), out.add(it.b), out.add(it.a); }
inline void put(Writer& out, const Color4F& it) { out.add(it.r), out.add(it.g), out.add(it.b), out.add(it.a); }
template <class First, class Second>
void put(Writer& out, const std::pair<First, Second>& pair) {
    out.put(pair.first), out.put(pair.second);
}
template <class Item>
void put(Writer& out, const std::vector<Item>& items) {
    out.put(items.size());
    for (const Item& item : items) out.put(item);
}

// Outside the classes, whose own `take` and `put` would hide those that are declared later for other types.
template <class T>
T takeAny(Reader& in) {
    return take(in, Type<T>());
}
template <class T>
void putAny(Writer& out, const T& value) {
    put(out, value);
}
template <class T>
T Reader::take() {
    return takeAny<T>(*this);
}
template <class T>
void Writer::put(const T& value) {
    putAny(*this, value);
}

template <class Item>
int countOf(const std::vector<Item>& items) {
    return static_cast<int>(items.size());
}
template <class Item>
size_t indexOf(const std::vector<Item>& items, const Item& item) {
    return static_cast<size_t>(std::find(items.begin(), items.end(), item) - items.begin());
}
inline bool isFile(const std::string& name) { return !name.empty() && FileUtils::getInstance()->isFileExist(name); }
inline bool isFrame(const std::string& name) { return SpriteFrameCache::getInstance()->getSpriteFrameByName(name); }
inline bool isPicture(const std::string& name) { return name.empty() || isFrame(name) || isFile(name); }

template <void (*function)(Reader&, Writer&)>
void serve(const Atom* arguments, const Sink* answer) {
    Reader in(arguments);
    Writer out;
    function(in, out);
    out.sendTo(*answer);
}

}  // namespace ccrs_calls
}  // namespace cocos2d

// Begins the function of one call, which Rust finds by its name.
#define CCRS_OFFER(type, name, ...)                                                              \
    static void type##_##name(Reader&, Writer&);                                                 \
    const bool type##_##name##_is_offered =                                                      \
        ccrs::offerCall(#type "::" #name, reinterpret_cast<const void*>(&serve<type##_##name>)); \
    void type##_##name(__VA_ARGS__)

#else
#define CCRS_HAS_CALLS 0
#endif
