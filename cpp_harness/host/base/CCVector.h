// A vector that retains its elements. Each function releases at the same point as the engine's does, and is as
// unprepared for a destructor that comes back in, so that a sanitizer finds here what it would find there.
#pragma once

#include "base/CCRef.h"

namespace cocos2d {

template <class T>
class Vector {
public:
    using iterator = typename std::vector<T>::iterator;
    using const_iterator = typename std::vector<T>::const_iterator;
    using reverse_iterator = typename std::vector<T>::reverse_iterator;
    using const_reverse_iterator = typename std::vector<T>::const_reverse_iterator;

    Vector() {}
    explicit Vector(ssize_t capacity) { reserve(capacity); }
    Vector(std::initializer_list<T> objects) {
        for (T object : objects) pushBack(object);
    }
    Vector(const Vector& other) { pushBack(other); }
    Vector(Vector&& other) : _data(std::move(other._data)) {}
    ~Vector() { clear(); }
    Vector& operator=(const Vector& other) {
        if (this == &other) return *this;
        clear();
        pushBack(other);
        return *this;
    }
    Vector& operator=(Vector&& other) {
        if (this == &other) return *this;
        clear();
        _data = std::move(other._data);
        return *this;
    }

    iterator begin() { return _data.begin(); }
    iterator end() { return _data.end(); }
    const_iterator begin() const { return _data.begin(); }
    const_iterator end() const { return _data.end(); }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }
    reverse_iterator rbegin() { return _data.rbegin(); }
    reverse_iterator rend() { return _data.rend(); }
    const_reverse_iterator rbegin() const { return _data.rbegin(); }
    const_reverse_iterator rend() const { return _data.rend(); }
    const_reverse_iterator crbegin() const { return rbegin(); }
    const_reverse_iterator crend() const { return rend(); }

    ssize_t size() const { return static_cast<ssize_t>(_data.size()); }
    ssize_t capacity() const { return static_cast<ssize_t>(_data.capacity()); }
    bool empty() const { return _data.empty(); }
    T at(ssize_t index) const { return begin()[index]; }
    T front() const { return _data.front(); }
    T back() const { return _data.back(); }
    iterator find(T object) { return std::find(begin(), end(), object); }
    const_iterator find(T object) const { return std::find(begin(), end(), object); }
    bool contains(T object) const { return find(object) != end(); }
    ssize_t getIndex(T object) const {
        const const_iterator found = find(object);
        return found == end() ? CC_INVALID_INDEX : found - begin();
    }
    bool equals(const Vector& other) const { return _data == other._data; }

    void reserve(ssize_t capacity) { _data.reserve(static_cast<size_t>(capacity)); }
    void shrinkToFit() { _data.shrink_to_fit(); }
    void reverse() { std::reverse(begin(), end()); }
    void swap(ssize_t first, ssize_t second) { std::iter_swap(begin() + first, begin() + second); }
    void swap(T first, T second) { std::iter_swap(find(first), find(second)); }

    void pushBack(T object) {
        _data.push_back(object);
        object->retain();
    }
    void pushBack(const Vector& other) {
        for (T object : other) pushBack(object);
    }
    void insert(ssize_t index, T object) {
        _data.insert(begin() + index, object);
        object->retain();
    }
    void replace(ssize_t index, T object) {
        at(index)->release();
        begin()[index] = object;
        object->retain();
    }
    void popBack() {
        T last = back();
        _data.pop_back();
        last->release();
    }
    void eraseObject(T object, bool everyCopy = false) {
        for (iterator found = find(object); found != end(); found = everyCopy ? find(object) : end()) {
            _data.erase(found);
            object->release();
        }
    }
    iterator erase(iterator first, iterator last) {
        std::for_each(first, last, [](T object) { object->release(); });
        return _data.erase(first, last);
    }
    iterator erase(iterator position) { return erase(position, position + 1); }
    iterator erase(ssize_t index) { return erase(begin() + index); }
    void clear() {
        for (T object : _data) object->release();
        _data.clear();
    }

protected:
    std::vector<T> _data;
};

}  // namespace cocos2d
