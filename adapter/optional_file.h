// A build that lists its files by hand may go on compiling the original of an engine file whose classes moved later.
// So nothing refers to such a file's copy: it holds its own tables, and announces them if it is linked.
#pragma once

#include "creation.h"
#include "field_offsets.h"

namespace ccrs_adapter {

struct OptionalFile {
    Class (*recognise)(cocos2d::Action* action);
    cocos2d::Action* (*make)(const Arguments& arguments, Reader& reader);
    const OptionalFile* next;
};

extern const OptionalFile* optionalFiles;

}  // namespace ccrs_adapter

// Follows the file's tables, in their namespace. `installs` is what else Rust must be told.
#define CCRS_OPTIONAL_FILE(installs)                                 \
    void announce() {                                                \
        static OptionalFile file = {recognise, make, optionalFiles}; \
        static bool isAnnounced = false;                             \
        if (isAnnounced) return;                                     \
        isAnnounced = true, optionalFiles = &file;                   \
        install(), placeFields(), installs;                          \
    }                                                                \
    template <class T>                                               \
    T* in(const T* object) {                                         \
        return announce(), ccrs_adapter::in(object);                 \
    }                                                                \
    struct Announcer {                                               \
        Announcer() { announce(); }                                  \
    } announcer;
