#include "desktop.h"

#include <sys/random.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace {

const int FRAMES = 120;

uint8_t pixels[HEIGHT][WIDTH][4];
KeyCallback onKey;
CursorCallback onCursor;
int frames;

void readPixels(int, int, int, int, unsigned, unsigned, void* out) { memcpy(out, pixels, sizeof pixels); }
void getInteger(unsigned, int* out) { *out = 4; }
void storePixels(unsigned, int) {}

}  // namespace

uint8_t whim() {
    uint8_t number;
    if (getrandom(&number, 1, 0) != 1) abort();
    return number;
}

void fill(int left, int bottom, int right, int top, const uint8_t (&rgba)[4]) {
    for (int y = std::max(bottom, 0); y < std::min(top, HEIGHT); ++y)
        for (int x = std::max(left, 0); x < std::min(right, WIDTH); ++x)
            for (int channel = 0; channel < 3; ++channel)
                pixels[y][x][channel] += (rgba[channel] - pixels[y][x][channel]) * rgba[3] / 255;
}

extern "C" {

KeyCallback glfwSetKeyCallback(GLFWwindow*, KeyCallback callback) { return std::swap(onKey, callback), callback; }

CursorCallback glfwSetCursorPosCallback(GLFWwindow*, CursorCallback callback) {
    return std::swap(onCursor, callback), callback;
}

void glfwPollEvents() {
    if (onCursor && frames % 5 == 0) onCursor(nullptr, whim() / 1.1, whim() / 1.7);
    if (onKey && frames % 12 == 0) onKey(nullptr, whim(), 0, 1, 0);
}

void glfwSwapBuffers(GLFWwindow*) {
    memset(pixels, 0, sizeof pixels);
    ++frames;
}

void* glfwGetProcAddress(const char* name) {
    if (strcmp(name, "glReadPixels") == 0) return reinterpret_cast<void*>(readPixels);
    return strcmp(name, "glGetIntegerv") == 0 ? reinterpret_cast<void*>(getInteger)
                                              : reinterpret_cast<void*>(storePixels);
}

int glfwGetMouseButton(GLFWwindow*, int) { return whim() % 2; }
int glfwWindowShouldClose(GLFWwindow*) { return frames == FRAMES; }
void glfwGetFramebufferSize(GLFWwindow*, int* width, int* height) { *width = WIDTH, *height = HEIGHT; }

// The probe links to these, and the game calls none of them.
#define UNUSED(name) \
    void glfw##name() { abort(); }
UNUSED(GetKey)
UNUSED(GetCursorPos)
UNUSED(SetWindowSize)
UNUSED(SetCharCallback)
UNUSED(SetMouseButtonCallback)
UNUSED(SetScrollCallback)
UNUSED(SetWindowPosCallback)
UNUSED(SetWindowSizeCallback)
UNUSED(SetFramebufferSizeCallback)
UNUSED(SetWindowIconifyCallback)
UNUSED(SetWindowFocusCallback)
UNUSED(SetWindowCloseCallback)
void glfwSwapInterval(int) {}
}
