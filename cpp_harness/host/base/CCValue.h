// A number or a string, as an animation frame's user info holds them.
#pragma once

#include <unordered_map>

#include "base/ccMacros.h"

namespace cocos2d {

class Value {
public:
    Value() {}
    explicit Value(int number) : Value(number, std::to_string(number)) {}
    explicit Value(unsigned number) : Value(number, std::to_string(number)) {}
    explicit Value(float number) : Value(number, StringUtils::format("%.7f", number)) {}
    explicit Value(double number) : Value(number, StringUtils::format("%.16f", number)) {}
    explicit Value(bool flag) : Value(flag, flag ? "true" : "false") {}
    explicit Value(const std::string& text) : Value(atof(text.c_str()), text) {}
    explicit Value(const char* text) : Value(std::string(text)) {}
    template <class T>
    Value& operator=(const T& content) {
        return *this = Value(content);
    }

    bool isNull() const { return _isNull; }
    int asInt() const { return static_cast<int>(_number); }
    float asFloat() const { return static_cast<float>(_number); }
    double asDouble() const { return _number; }
    bool asBool() const { return _number != 0; }
    std::string asString() const { return _text; }

private:
    Value(double number, const std::string& text) : _isNull(false), _number(number), _text(text) {}

    bool _isNull = true;
    double _number = 0;
    std::string _text;
};

using ValueMap = std::unordered_map<std::string, Value>;
using ValueVector = std::vector<Value>;

}  // namespace cocos2d
