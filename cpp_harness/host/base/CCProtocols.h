// What a node that shows text implements.
#pragma once

#include <string>

namespace cocos2d {

class LabelProtocol {
public:
    virtual ~LabelProtocol() {}
    virtual void setString(const std::string& text) = 0;
    virtual const std::string& getString() const = 0;
};

}  // namespace cocos2d
