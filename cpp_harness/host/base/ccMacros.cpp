#include "base/ccMacros.h"

namespace cocos2d {

void log(const char* format, ...) {
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
    putchar('\n');
    fflush(stdout);
}

std::string StringUtils::format(const char* format, ...) {
    va_list args;
    va_start(args, format);
    std::string text(static_cast<size_t>(vsnprintf(nullptr, 0, format, args)), '\0');
    va_end(args);
    va_start(args, format);
    vsnprintf(&text[0], text.size() + 1, format, args);
    va_end(args);
    return text;
}

}  // namespace cocos2d
