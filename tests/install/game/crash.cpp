// Crashes in a callback, below Rust's frames, and prints its stack as Android's crash reports do. Needs glibc.
#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "scenarios/attached.h"

using namespace checks;

static void printStack(int) {
    void* frames[64];
    const int count = backtrace(frames, 64);
    // The first two frames are this handler and the system's call of it.
    for (int frame = 2; frame < count; ++frame) {
        Dl_info library;
        if (!dladdr(frames[frame], &library)) continue;
        // A caller's frame holds the address after its call.
        const long offset = static_cast<char*>(frames[frame]) - static_cast<char*>(library.dli_fbase) - (frame > 2);
        fprintf(stderr, "#%02d pc %016lx  %s\n", frame - 2, offset & ~3L, library.dli_fname);
    }
    _exit(1);
}

int scenario_main(int, char**) {
    signal(SIGSEGV, printStack);
    int* volatile score = nullptr;
    addNode()->runAction(then(stride(), CallFunc::create([&] { ++*score; })));
    play(10);
    return 0;
}
