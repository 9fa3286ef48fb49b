// Files, which are looked for in the current folder.
#pragma once

#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>

namespace cocos2d {

class FileUtils {
public:
    static FileUtils* getInstance() {
        static FileUtils files;
        return &files;
    }
    bool isFileExist(const std::string& path) const {
        FILE* file = fopen(path.c_str(), "rb");
        return file && fclose(file) == 0;
    }
    std::string getStringFromFile(const std::string& path) const {
        std::ifstream file(path, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }
};

}  // namespace cocos2d
