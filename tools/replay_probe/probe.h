// The probe that cocos_rs_compare() links into a game. It sits between the engine and the system, below the event
// dispatcher, and does nothing unless `cocos-rs play` or `cocos-rs compare` started the game.
#pragma once

#if __has_include("cocoa/CCZone.h")
#error "cocos_rs_compare needs cocos2d-x 3.9 or later"
#endif

#include <cstdint>
#include <string>
#include <vector>

// A pointer to a protected member may be taken through a subclass called Opened,
// and then applied to any object of the base.
#define FIELD(object, name) ((object)->*&Opened::name)

namespace ccrs_probe {

enum class Mode { Off, Record, Replay };

// Off on every thread but the main one, and while that is not watched.
Mode mode();

// What the system reads for itself, inside a call that the probe passes on, is no part of the session.
class Watch {
public:
    explicit Watch(bool watched);
    ~Watch();

private:
    bool _was;
};

// Gives the game `real` and records it, or gives it the recorded value. A build that reads more often than the
// recorded one gets the last value again, plus `drift`, so that a wait for the clock ends.
int64_t reading(const char* source, int64_t real, int64_t drift = 0);

struct Input {
    std::string kind;
    std::vector<double> values;
};

void recordInput(const Input& input);

// Marks a poll for input, and in a replay gives what came with it. The program exits here at the session's end.
std::vector<Input> poll();

// The messages of a replay, which src/bin/cocos-rs/replay/program.rs reads.
enum class Message : char { Hello = 'H', Class = 'C', Nodes = 'N', Digest = 'D', Corrections = 'R', Picture = 'P' };
void send(Message kind, const std::string& body);

// Records or sends the state of the nodes.
void endFrame();

// Every node with its properties, as src/bin/cocos-rs/replay/nodes.rs reads them.
std::string describeNodes();

std::string engineVersion();

// Two lines: the version of cocos-rs, and the units that have moved. Both are empty if the game is not attached.
std::string describeLibrary();

// Turns corrections on and off as the tool has asked for this replay.
void steerCorrections();

// Two masks: the corrections in force, and those that were applied since the last call.
std::string takeCorrections();

template <class Number>
void append(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

}  // namespace ccrs_probe
