// Times a benchmark's workload.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string>

#include "cocos2d.h"

namespace timing {

// Prints "WORKLOAD NANOSECONDS CHECKSUM": the processor time of one step for each of `count` things, in the fastest of
// five rounds.
template <class Step, class Checksum>
void measure(const std::string& name, int steps, int count, Step step, Checksum checksum) {
    double best = 1e300;
    for (int round = 0; round < 5; ++round) {
        const std::clock_t began = std::clock();
        for (int number = round * steps; number < (round + 1) * steps; ++number) {
            step(number);
            cocos2d::PoolManager::getInstance()->getCurrentPool()->clear();
        }
        best = std::min(best, static_cast<double>(std::clock() - began) * 1e9 / CLOCKS_PER_SEC / steps / count);
    }
    printf("%s %.4f %016llx\n", name.c_str(), best, static_cast<unsigned long long>(checksum()));
}

// Whether the command line names this workload. With no argument, it lists the workload.
inline bool isAsked(const std::string& name, int argc, char** argv) {
    if (argc < 2) printf("workload %s\n", name.c_str());
    return argc > 1 && name == argv[1];
}

}  // namespace timing
