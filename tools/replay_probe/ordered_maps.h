// axmol steps its nodes and calls their timers in the order of their addresses, so no run of it repeats another. The
// build without cocos-rs includes this first in its ActionManager.cpp and Scheduler.cpp, which then keep the order of
// insertion, as an attached build does. Their code stays as it is.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <unordered_map>

namespace ax {
class Node;
struct ActionHandle;
struct TimerHandle;
}  // namespace ax

namespace ccrs_probe {

// The engine's other files see the standard map in the same place, so this one has its size.
template <class Entry>
class OrderedMap {
    using Key = typename std::remove_const<typename Entry::first_type>::type;
    using List = std::list<Entry>;

public:
    using iterator = typename List::iterator;

    iterator begin() const { return _own->entries.begin(); }
    iterator end() const { return _own->entries.end(); }

    iterator find(Key key) const {
        const auto place = _own->places.find(key);
        return place == _own->places.end() ? end() : place->second;
    }

    std::pair<iterator, bool> emplace(Key key, typename Entry::second_type&& value) {
        const bool isNew = find(key) == end();
        if (isNew) _own->places[key] = _own->entries.emplace(end(), key, std::move(value));
        return {find(key), isNew};
    }

    iterator erase(iterator entry) {
        _own->places.erase(entry->first);
        return _own->entries.erase(entry);
    }

private:
    struct Contents {
        List entries;
        std::map<Key, iterator> places;
    };

    std::unique_ptr<Contents> _own{new Contents};
    __attribute__((unused)) char _padding[sizeof(std::unordered_map<void*, void*>) - sizeof(void*)];
};

}  // namespace ccrs_probe

namespace std {

template <class Hash, class Equal, class Entry>
class unordered_map<ax::Node*, ax::ActionHandle, Hash, Equal, allocator<Entry>> : public ccrs_probe::OrderedMap<Entry> {
};

template <class Hash, class Equal, class Entry>
class unordered_map<void*, ax::TimerHandle, Hash, Equal, allocator<Entry>> : public ccrs_probe::OrderedMap<Entry> {};

}  // namespace std
