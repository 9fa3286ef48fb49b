// A stand-in for GLFW and OpenGL: a window that is an array, and a player who never plays the same way twice.
#pragma once

#include <cstdint>

struct GLFWwindow;

const int WIDTH = 240, HEIGHT = 160;

using KeyCallback = void (*)(GLFWwindow*, int key, int code, int action, int modifiers);
using CursorCallback = void (*)(GLFWwindow*, double x, double y);

extern "C" {
KeyCallback glfwSetKeyCallback(GLFWwindow* window, KeyCallback callback);
CursorCallback glfwSetCursorPosCallback(GLFWwindow* window, CursorCallback callback);
int glfwGetMouseButton(GLFWwindow* window, int button);
int glfwWindowShouldClose(GLFWwindow* window);
void glfwPollEvents();
void glfwSwapBuffers(GLFWwindow* window);
}

// Blends a rectangle into the back buffer.
void fill(int left, int bottom, int right, int top, const uint8_t (&rgba)[4]);

// A number that no session holds.
uint8_t whim();
