/* What Rust's Android target calls and glibc lacks. */
#include <errno.h>
#include <stdio.h>

int* __errno(void) { return &errno; }

int __android_log_write(int priority, const char* tag, const char* text) {
    return fprintf(stderr, "logcat %d %s: %s\n", priority, tag, text);
}
