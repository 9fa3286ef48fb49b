/* A C program built against an installed cocos-rs. It prints the library's version. */
#include <stdbool.h>
#include <stdio.h>

#include <cocos_rs.h>

bool neighbour_catches_a_panic(void);

int main(void) {
#ifdef HAS_NEIGHBOUR
    if (!neighbour_catches_a_panic()) return 1;
#endif
    puts(ccrs_version());
    return 0;
}
