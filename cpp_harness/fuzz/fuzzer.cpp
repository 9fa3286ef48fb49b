// The entry for libFuzzer: cpp_harness/run --fuzz cpp_harness/fuzz/fuzzer.cpp CORPUS_FOLDER
#include "program.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    fuzz::runProgram(bytes, size);
    return 0;
}
