// The session, as it is recorded or replayed, and the socket to the tool, which arrives as the standard input.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <iomanip>
#include <locale>
#include <map>
#include <sstream>

#include "probe.h"

namespace ccrs_probe {
namespace {

const char* const PROTOCOL = "cocos-rs probe 2\n";

struct Source {
    std::deque<int64_t> unread;
    int64_t last = 0;
};

struct Session {
    Mode mode = Mode::Off;
    int socket = -1;
    // The lines still to send, or to replay.
    std::stringstream lines;
    std::map<std::string, Source> sources;
};

// Never destroyed, since a game's static destructors may read the clock.
Session* session;
thread_local bool isWatched = false;

void writeAll(const std::string& bytes) {
    for (size_t done = 0; done < bytes.size();) {
        const ssize_t count = write(session->socket, bytes.data() + done, bytes.size() - done);
        if (count < 0 && errno != EINTR) _exit(EXIT_FAILURE);  // The tool has gone.
        if (count > 0) done += count;
    }
}

void flush() {
    writeAll(session->lines.str());
    session->lines.str("");
}

// Takes in the lines up to the next poll. The tool has checked them.
std::vector<Input> loadStep() {
    for (auto& entry : session->sources) {
        if (!entry.second.unread.empty()) entry.second.last = entry.second.unread.back();
        entry.second.unread.clear();
    }
    std::vector<Input> inputs;
    std::istream& lines = session->lines;
    for (std::string word, name; lines >> word && word != "poll";) {
        lines >> name;
        if (word == "read") {
            int64_t value = 0;
            lines >> value;
            session->sources[name].unread.push_back(value);
        } else {
            inputs.push_back({name, {}});
            for (double value; lines.peek() == ' ' && lines >> value;) inputs.back().values.push_back(value);
        }
    }
    return inputs;
}

// A line each for the date, the engine and the library. The program's path comes last, since it may hold a line break.
std::string hello() {
    char date[32], path[PATH_MAX];
    const time_t now = time(nullptr);
    strftime(date, sizeof date, "%F %R UTC\n", gmtime(&now));
    // The engine names its folder of saved files after this path.
    const ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return PROTOCOL + (date + engineVersion()) + '\n' + describeLibrary() + std::string(path, length < 0 ? 0 : length);
}

// Runs before the game's own static constructors, which may draw a seed.
__attribute__((constructor(101))) void start() {
    const char* const wanted = getenv("COCOS_RS_PROBE");
    if (!wanted) return;
    session = new Session;
    session->mode = strcmp(wanted, "record") == 0 ? Mode::Record : Mode::Replay;
    unsetenv("COCOS_RS_PROBE");
    session->socket = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    if (!freopen("/dev/null", "r", stdin)) _exit(EXIT_FAILURE);
    session->lines.imbue(std::locale::classic());
    session->lines.precision(17);

    send(Message::Hello, hello());
    char buffer[4096];
    for (ssize_t count; (count = read(session->socket, buffer, sizeof buffer)) > 0;)
        session->lines.write(buffer, count);
    if (session->mode == Mode::Replay) loadStep();
    if (session->mode == Mode::Record) atexit(flush);
    isWatched = true;
}

uint64_t digest(const std::string& bytes) {
    uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    for (unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

}  // namespace

Mode mode() { return isWatched ? session->mode : Mode::Off; }

Watch::Watch(bool watched) : _was(isWatched) { isWatched = watched && session; }
Watch::~Watch() { isWatched = _was; }

int64_t reading(const char* name, int64_t real, int64_t drift) {
    if (mode() == Mode::Record) session->lines << "read " << name << ' ' << real << '\n';
    if (mode() != Mode::Replay) return real;
    Source& source = session->sources[name];
    if (source.unread.empty()) return source.last += drift;
    source.last = source.unread.front();
    source.unread.pop_front();
    return source.last;
}

void recordInput(const Input& input) {
    session->lines << "input " << input.kind;
    for (double value : input.values) session->lines << ' ' << value;
    session->lines << '\n';
}

std::vector<Input> poll() {
    if (mode() == Mode::Record) {
        // A game in the background polls, and draws no frame.
        flush();
        session->lines << "poll\n";
        return {};
    }
    if (!session->lines) {
        fflush(nullptr);
        _exit(EXIT_SUCCESS);
    }
    steerCorrections();
    return loadStep();
}

void send(Message kind, const std::string& body) {
    std::string head(1, static_cast<char>(kind));
    append(head, static_cast<uint32_t>(body.size()));
    writeAll(head);
    writeAll(body);
}

void endFrame() {
    const std::string nodes = describeNodes();
    if (mode() == Mode::Record) {
        session->lines << "frame " << std::hex << std::setfill('0') << std::setw(16) << digest(nodes) << std::dec
                       << '\n';
        return flush();
    }
    std::string number;
    append(number, digest(nodes));
    send(Message::Nodes, nodes);
    send(Message::Digest, number);
    send(Message::Corrections, takeCorrections());
}

}  // namespace ccrs_probe
