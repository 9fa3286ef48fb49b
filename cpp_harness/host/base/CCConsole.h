// The Console's table of commands. It has no thread and no port.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace cocos2d {

class Console {
public:
    struct Command {
        std::string name, help;
        std::function<void(int socket, const std::string& arguments)> callback;
    };
    void addCommand(const Command& command) { _commands[command.name] = command; }
    const Command* getCommand(const std::string& name) { return _commands.count(name) ? &_commands[name] : nullptr; }

private:
    std::map<std::string, Command> _commands;
};

}  // namespace cocos2d
