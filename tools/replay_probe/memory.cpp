// New memory is zero, so that code which reads a field that it never set, as the engine's PhysicsBody does, sees the
// same bytes in every run and build. The linker's --wrap leaves the allocator as it is, and shared libraries alone.
// The C library's own perturbation would also spoil freed memory, which many a working game still reads.
#include <malloc.h>

#include <cstring>

namespace {

void* cleared(void* block, size_t size) { return block ? memset(block, 0, size) : block; }

// realloc may later grow a block into its spare bytes, so those are cleared too.
void* clearedFrom(void* block, size_t start) {
    const size_t size = malloc_usable_size(block);
    if (size > start) memset(static_cast<char*>(block) + start, 0, size - start);
    return block;
}

}  // namespace

#if __SIZEOF_SIZE_T__ == 8
#define NEW(form, rest) _Zn##form##m##rest
#else
#define NEW(form, rest) _Zn##form##j##rest
#endif

// Between them, the forms of operator new take an alignment and a reference to std::nothrow after the size.
#define WRAP_AS(name, parameters, arguments) \
    void* __real_##name parameters;          \
    void* __wrap_##name parameters { return cleared(__real_##name arguments, size); }
#define WRAP(name, parameters, arguments) WRAP_AS(name, parameters, arguments)
#define WRAP_NEW(form)                                                                               \
    WRAP(NEW(form, ), (size_t size), (size))                                                         \
    WRAP(NEW(form, RKSt9nothrow_t), (size_t size, const void* tag), (size, tag))                     \
    WRAP(NEW(form, St11align_val_t), (size_t size, size_t alignment), (size, alignment))             \
    WRAP(NEW(form, St11align_val_tRKSt9nothrow_t), (size_t size, size_t alignment, const void* tag), \
         (size, alignment, tag))

extern "C" {

WRAP_NEW(w)
WRAP_NEW(a)

void* __real_malloc(size_t size);
void* __real_realloc(void* block, size_t size);
void* __real_aligned_alloc(size_t alignment, size_t size);
int __real_posix_memalign(void** block, size_t alignment, size_t size);

void* __wrap_malloc(size_t size) { return clearedFrom(__real_malloc(size), 0); }

void* __wrap_realloc(void* block, size_t size) {
    const size_t before = malloc_usable_size(block);
    return clearedFrom(__real_realloc(block, size), before);
}

void* __wrap_aligned_alloc(size_t alignment, size_t size) {
    return clearedFrom(__real_aligned_alloc(alignment, size), 0);
}

int __wrap_posix_memalign(void** block, size_t alignment, size_t size) {
    const int error = __real_posix_memalign(block, alignment, size);
    if (error == 0) clearedFrom(*block, 0);
    return error;
}
}
