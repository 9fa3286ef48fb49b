// In a debug build, the inspector for a debugger and for the engine's Console. One file includes this.
#pragma once

#include <chrono>
#include <cstdio>
#include <future>
#include <memory>
#include <mutex>

#include "extras_support.h"

#if !defined(CCRS_AXMOL) || defined(AX_ENABLE_CONSOLE)
#define CCRS_HAS_CONSOLE
#include "base/CCConsole.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCScheduler.h"
#ifdef _WIN32
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif
#endif

// `call ccrs_inspect()`, with the Director's thread stopped in the game's own code, prints to standard error.
extern "C" const char* ccrs_inspect() {
    static auto& text = *new std::string();
    text = ccrs::inspect();
    fputs(text.c_str(), stderr);
    return text.c_str();
}

namespace ccrs_adapter {

#ifdef CCRS_HAS_CONSOLE
// The Console has a thread of its own. A paused Director runs no posted function, and a transition sends no event, so
// whichever comes first answers.
struct ConsoleCommand {
    struct Shared {
        std::mutex lock;
        std::unique_ptr<std::promise<std::string>> asked;
        bool asJson;
    };
    Shared* shared;
    cocos2d::Scheduler* scheduler;

    void answer() const {
        const std::lock_guard<std::mutex> locked(shared->lock);
        if (shared->asked) shared->asked->set_value(shared->asJson ? ccrs::inspectJson() + "\n" : ccrs::inspect());
        shared->asked.reset();
    }

    template <class Socket, class Words>
    void operator()(Socket socket, const Words& words) const {
        std::future<std::string> reply;
        {
            const std::lock_guard<std::mutex> locked(shared->lock);
            shared->asked.reset(new std::promise<std::string>());
            shared->asJson = words.find("json") != Words::npos;
            reply = shared->asked->get_future();
        }
        const ConsoleCommand self = *this;
#if CCRS_SCHEDULER_HAS_NEW_NAMES
        scheduler->runOnAxmolThread([self] { self.answer(); });
#else
        scheduler->performFunctionInCocosThread([self] { self.answer(); });
#endif
        const bool isAnswered = reply.wait_for(std::chrono::seconds(3)) == std::future_status::ready;
        const std::string text =
            isAnswered
                ? reply.get()
                : "The game plays no frames, or is paused in a transition. Use `call ccrs_inspect()` in a debugger.\n";
        for (size_t sent = 0; sent < text.size();) {
            const auto count = send(socket, text.data() + sent, static_cast<unsigned>(text.size() - sent), 0);
            if (count <= 0) break;
            sent += static_cast<size_t>(count);
        }
    }
};
#endif

void offerInspector(cocos2d::Director* director) {
    static const char* (*volatile keptForDebugger)() = ccrs_inspect;
    // Until its first scene runs, a Director may be new, or have dropped its listeners in a restart.
    if (!keptForDebugger || director->getRunningScene()) return;
#ifdef CCRS_HAS_CONSOLE
    static ConsoleCommand::Shared* const shared = new ConsoleCommand::Shared();
    static cocos2d::EventListener* afterDraw = nullptr;
    const ConsoleCommand own = {shared, director->getScheduler()};
    director->getConsole()->addCommand(
        {"ccrs", "Print every action, timer and scene, with why any is stalled. Args: [json]", own});
    director->getEventDispatcher()->removeEventListener(afterDraw);
    if (afterDraw) afterDraw->release();
    afterDraw = director->getEventDispatcher()->addCustomEventListener(cocos2d::Director::EVENT_AFTER_DRAW,
                                                                       [own](cocos2d::EventCustom*) { own.answer(); });
    afterDraw->retain();
#endif
}

}  // namespace ccrs_adapter
