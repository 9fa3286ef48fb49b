// The engine's calls to GLFW: input comes in through them, and each frame goes out. The dispatcher, which is off during
// a transition, is not involved.
#include <cstring>
#include <functional>
#include <map>

#include "probe.h"

using namespace ccrs_probe;

struct GLFWwindow;

extern "C" {
void (*glfwGetProcAddress(const char* name))();
void glfwSetWindowSize(GLFWwindow* window, int width, int height);
void glfwSwapInterval(int interval);
void __real_glfwPollEvents();
void __real_glfwSwapBuffers(GLFWwindow* window);
int __real_glfwWindowShouldClose(GLFWwindow* window);
int __real_glfwGetKey(GLFWwindow* window, int key);
int __real_glfwGetMouseButton(GLFWwindow* window, int button);
void __real_glfwGetCursorPos(GLFWwindow* window, double* x, double* y);
void __real_glfwGetFramebufferSize(GLFWwindow* window, int* width, int* height);
}

namespace {

// The game's callbacks, by the kind of input.
std::map<std::string, std::function<void(const double*)>>& receivers() {
    static auto* all = new std::map<std::string, std::function<void(const double*)>>;
    return *all;
}

// Stands between GLFW and one of the game's callbacks.
template <class Kind, class Signature>
struct Channel;

template <class Kind, class... Values>
struct Channel<Kind, void(Values...)> {
    using Callback = void (*)(GLFWwindow*, Values...);

    static Callback& game() {
        static Callback callback;
        return callback;
    }

    static Callback connect(GLFWwindow* window, Callback callback, Callback (*set)(GLFWwindow*, Callback)) {
        if (mode() == Mode::Off) return set(window, callback);
        if (mode() == Mode::Record) set(window, callback ? record : nullptr);
        receivers()[Kind::name()] = [window](__attribute__((unused)) const double* values) {
            if (game()) Call{window, static_cast<Values>(next(values))...};
        };
        std::swap(callback, game());
        return callback;
    }

    static void record(GLFWwindow* window, Values... values) {
        const Watch watched(true);
        recordInput({Kind::name(), {static_cast<double>(values)...}});
        game()(window, values...);
    }

    static double next(const double*& values) { return *values++; }

    // Braces evaluate their arguments in order, which a call does not.
    struct Call {
        Call(GLFWwindow* window, Values... values) { game()(window, values...); }
    };
};

template <class... Arguments>
void callGl(const char* name, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(glfwGetProcAddress(name))(arguments...);
}

// The width, the height, and the back buffer's RGBA rows from the bottom up.
std::string readPicture(GLFWwindow* window) {
    const unsigned PACK_ALIGNMENT = 0x0D05, RGBA = 0x1908, UNSIGNED_BYTE = 0x1401;
    int width = 0, height = 0, alignment = 0;
    __real_glfwGetFramebufferSize(window, &width, &height);
    std::string picture;
    append<uint32_t>(picture, width);
    append<uint32_t>(picture, height);
    const size_t head = picture.size();
    picture.resize(head + size_t(4) * width * height);
    callGl("glGetIntegerv", PACK_ALIGNMENT, &alignment);
    callGl("glPixelStorei", PACK_ALIGNMENT, 4);
    callGl("glReadPixels", 0, 0, width, height, RGBA, UNSIGNED_BYTE, static_cast<void*>(&picture[head]));
    callGl("glPixelStorei", PACK_ALIGNMENT, alignment);
    return picture;
}

void readBits(const char* source, double* number) {
    if (!number) return;
    int64_t bits;
    memcpy(&bits, number, sizeof bits);
    bits = reading(source, bits);
    memcpy(number, &bits, sizeof bits);
}

GLFWwindow* drawnWindow;

}  // namespace

#define CHANNEL(Name, kind, values)                                                                         \
    struct Name##Kind {                                                                                     \
        static const char* name() { return kind; }                                                          \
    };                                                                                                      \
    using Name = Channel<Name##Kind, void values>;                                                          \
    extern "C" Name::Callback __real_glfwSet##Name##Callback(GLFWwindow*, Name::Callback);                  \
    extern "C" Name::Callback __wrap_glfwSet##Name##Callback(GLFWwindow* window, Name::Callback callback) { \
        return Name::connect(window, callback, __real_glfwSet##Name##Callback);                             \
    }

namespace ccrs_probe {
CHANNEL(Key, "key", (int, int, int, int))
CHANNEL(Char, "character", (unsigned))
CHANNEL(MouseButton, "button", (int, int, int))
CHANNEL(CursorPos, "cursor", (double, double))
CHANNEL(Scroll, "scroll", (double, double))
CHANNEL(WindowPos, "position", (int, int))
CHANNEL(WindowSize, "size", (int, int))
CHANNEL(FramebufferSize, "framebuffer", (int, int))
CHANNEL(WindowIconify, "iconify", (int))
CHANNEL(WindowFocus, "focus", (int))
CHANNEL(WindowClose, "close", ())
}  // namespace ccrs_probe

extern "C" {

void __wrap_glfwPollEvents() {
    if (mode() == Mode::Off) return __real_glfwPollEvents();
    const std::vector<Input> inputs = poll();
    {
        const Watch unwatched(false);
        __real_glfwPollEvents();
    }
    for (const Input& input : inputs) {
        if (input.kind == "size" && drawnWindow) glfwSetWindowSize(drawnWindow, input.values[0], input.values[1]);
        const auto receive = receivers()[input.kind];
        if (receive) receive(input.values.data());
    }
}

void __wrap_glfwSwapBuffers(GLFWwindow* window) {
    const Mode now = mode();
    if (now != Mode::Off) endFrame();
    const Watch unwatched(false);
    if (now == Mode::Replay) {
        if (drawnWindow != window) glfwSwapInterval(0);
        drawnWindow = window;
        send(Message::Picture, readPicture(window));
    }
    __real_glfwSwapBuffers(window);
}

int __wrap_glfwWindowShouldClose(GLFWwindow* window) {
    const int real = __real_glfwWindowShouldClose(window);
    // Only a yes is recorded.
    return (real || mode() == Mode::Replay) && (reading("close", real) || real);
}

int __wrap_glfwGetKey(GLFWwindow* window, int key) { return reading("key", __real_glfwGetKey(window, key)); }

int __wrap_glfwGetMouseButton(GLFWwindow* window, int button) {
    return reading("button", __real_glfwGetMouseButton(window, button));
}

void __wrap_glfwGetCursorPos(GLFWwindow* window, double* x, double* y) {
    __real_glfwGetCursorPos(window, x, y);
    readBits("cursor_x", x);
    readBits("cursor_y", y);
}

void __wrap_glfwGetFramebufferSize(GLFWwindow* window, int* width, int* height) {
    __real_glfwGetFramebufferSize(window, width, height);
    if (width) *width = reading("width", *width);
    if (height) *height = reading("height", *height);
}
}
