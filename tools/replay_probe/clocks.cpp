// The clocks and the random device, from which frame times and seeds come. The linker's --wrap sends the game's calls
// here, and leaves alone those of shared libraries such as the graphics driver. Clocks are recorded in nanoseconds.
#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <chrono>
#include <cstring>
#include <ctime>

#include "probe.h"

using namespace ccrs_probe;

#ifdef _LIBCPP_VERSION
#define STEADY_NOW "_ZNSt3__16chrono12steady_clock3nowEv"
#define SYSTEM_NOW "_ZNSt3__16chrono12system_clock3nowEv"
#define RANDOM_DEVICE "_ZNSt3__113random_deviceclEv"
#else
#define STEADY_NOW "_ZNSt6chrono3_V212steady_clock3nowEv"
#define SYSTEM_NOW "_ZNSt6chrono3_V212system_clock3nowEv"
#define RANDOM_DEVICE "_ZNSt13random_device9_M_getvalEv"
#endif

using Steady = std::chrono::steady_clock::time_point;
using System = std::chrono::system_clock::time_point;

Steady realSteadyNow() asm("__real_" STEADY_NOW);
Steady steadyNow() asm("__wrap_" STEADY_NOW);
System realSystemNow() asm("__real_" SYSTEM_NOW);
System systemNow() asm("__wrap_" SYSTEM_NOW);
unsigned realRandomDevice(void* device) asm("__real_" RANDOM_DEVICE);
unsigned randomDevice(void* device) asm("__wrap_" RANDOM_DEVICE);
extern "C" int __real_clock_gettime(clockid_t clock, timespec* time);
extern "C" int __real_gettimeofday(timeval* time, void* zone);
extern "C" int __real_usleep(useconds_t microseconds);
extern "C" int __real_nanosleep(const timespec* time, timespec* left);

namespace {

const int64_t MICROSECOND = 1000, SECOND = 1000000000;

int64_t readClock(const char* name, int64_t real) { return reading(name, real, MICROSECOND); }

int64_t nanoseconds(clockid_t clock) {
    timespec now = {};
    __real_clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

template <class Point>
Point readChrono(const char* name, Point (*now)()) {
    using namespace std::chrono;
    Point real;
    {
        const Watch unwatched(false);  // A static C++ library goes on to clock_gettime.
        real = now();
    }
    const std::chrono::nanoseconds read(readClock(name, std::chrono::nanoseconds(real.time_since_epoch()).count()));
    return Point(duration_cast<typename Point::duration>(read));
}

bool isGameOrLua(void* caller) {
    Dl_info theirs, ours;
    if (mode() == Mode::Off || !dladdr(caller, &theirs) || !dladdr(&SECOND, &ours)) return false;
    return theirs.dli_fbase == ours.dli_fbase || strstr(theirs.dli_fname, "/liblua");
}

}  // namespace

Steady steadyNow() { return readChrono("steady_clock", realSteadyNow); }
System systemNow() { return readChrono("system_clock", realSystemNow); }
unsigned randomDevice(void* device) { return reading("random_device", realRandomDevice(device), 1); }

extern "C" {

int __wrap_clock_gettime(clockid_t clock, timespec* time) {
    const int status = __real_clock_gettime(clock, time);
    if (status != 0 || mode() == Mode::Off) return status;
    const std::string name = "clock_gettime_" + std::to_string(clock);
    const int64_t now = readClock(name.c_str(), time->tv_sec * SECOND + time->tv_nsec);
    time->tv_sec = now / SECOND;
    time->tv_nsec = now % SECOND;
    return 0;
}

int __wrap_gettimeofday(timeval* time, void* zone) {
    const int status = __real_gettimeofday(time, zone);
    if (status != 0 || !time) return status;
    const int64_t now = readClock("gettimeofday", time->tv_sec * SECOND + time->tv_usec * MICROSECOND);
    time->tv_sec = now / SECOND;
    time->tv_usec = now % SECOND / MICROSECOND;
    return 0;
}

// A replay does not wait between frames.
int __wrap_usleep(useconds_t microseconds) { return mode() == Mode::Replay ? 0 : __real_usleep(microseconds); }
int __wrap_nanosleep(const timespec* time, timespec* left) {
    return mode() == Mode::Replay ? 0 : __real_nanosleep(time, left);
}

// These two are os.time and os.clock. They replace the C library's, since Lua may be a shared library.
__attribute__((visibility("default"), noinline)) time_t time(time_t* out) noexcept {
    const int64_t real = nanoseconds(CLOCK_REALTIME);
    const time_t now = (isGameOrLua(__builtin_return_address(0)) ? readClock("time", real) : real) / SECOND;
    if (out) *out = now;
    return now;
}

__attribute__((visibility("default"), noinline)) clock_t clock() noexcept {
    const int64_t real = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
    return (isGameOrLua(__builtin_return_address(0)) ? readClock("clock", real) : real) / (SECOND / CLOCKS_PER_SEC);
}
}
