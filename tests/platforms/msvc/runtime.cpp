// Stands in for the static part of Microsoft's C runtime. The rest is wine's ucrtbase.dll.
#include <cmath>
#include <cstdlib>

using Initializer = void (*)();

// The linker sorts these sections by name, and the compiler's lie between them.
#pragma section(".CRT$XCA", read)
#pragma section(".CRT$XCZ", read)
__declspec(allocate(".CRT$XCA")) static const Initializer firstConstructor = nullptr;
__declspec(allocate(".CRT$XCZ")) static const Initializer lastConstructor = nullptr;

// Each throwing type's descriptor points here, and nothing calls through it.
extern const void* const typeInfoTable __asm__("??_7type_info@@6B@") = nullptr;

extern "C" {

int _fltused;
int _configure_narrow_argv(int mode);
void _initterm(const Initializer* first, const Initializer* last);

// No static destructor runs.
int atexit(void (*)()) { return 0; }

// libc++ names these, and no scenario reaches them.
int __uncaught_exceptions() { abort(); }
long double strtold(const char* text, char** end) { return strtod(text, end); }
long double wcstold(const wchar_t* text, wchar_t** end) { return wcstod(text, end); }

// The 32-bit DLL has these only for double, where they give the same.
#ifdef _M_IX86
float ceilf(float x) { return static_cast<float>(ceil(double{x})); }
float floorf(float x) { return static_cast<float>(floor(double{x})); }
float fmodf(float x, float y) { return static_cast<float>(fmod(double{x}, double{y})); }
float sqrtf(float x) { return static_cast<float>(sqrt(double{x})); }

// Where a thread's information block points to its thread-local storage.
__asm__(".globl __tls_array\n__tls_array = 0x2c");
#endif

#ifdef FOR_DLL
BOOL WINAPI _DllMainCRTStartup(HINSTANCE, DWORD reason, void*) {
    if (reason == DLL_PROCESS_ATTACH) _initterm(&firstConstructor, &lastConstructor);
    return TRUE;
}
#else
int main(int argc, char** argv);

void mainCRTStartup() {
    _configure_narrow_argv(1);
    _initterm(&firstConstructor, &lastConstructor);
    exit(main(__argc, __argv));
}
#endif
}
