// Saved values, which last as long as the program.
#pragma once

#include "base/CCValue.h"

namespace cocos2d {

class UserDefault {
public:
    static UserDefault* getInstance() {
        static UserDefault* const saves = new UserDefault();
        return saves;
    }
    int getIntegerForKey(const char* key, int fallback = 0) {
        return _values.count(key) ? _values[key].asInt() : fallback;
    }
    std::string getStringForKey(const char* key, const std::string& fallback) {
        return _values.count(key) ? _values[key].asString() : fallback;
    }
    void setIntegerForKey(const char* key, int value) { _values[key] = value; }
    void setStringForKey(const char* key, const std::string& value) { _values[key] = value; }
    void deleteValueForKey(const char* key) { _values.erase(key); }

private:
    ValueMap _values;
};

}  // namespace cocos2d
