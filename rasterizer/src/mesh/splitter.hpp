#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace multum::detail {

/// Numbers the copies of vertices: one for each different `Key` with which a vertex is used.
/// Each vertex has a chain of its copies, which is nearly always one or two long, so no hash table is needed.
template <class Key>
class Splitter {
public:
    explicit Splitter(std::size_t vertex_count) : newest_(vertex_count, none) {}

    std::uint32_t copy_for(std::uint32_t vertex, const Key& key) {
        // A fan's hub may have thousands of copies. Giving up early costs a duplicate, and keeps the time linear.
        constexpr int longest_search = 32;
        std::uint32_t copy = newest_[vertex];
        for (int step = 0; copy != none && step < longest_search; ++step, copy = older_[copy]) {
            if (keys_[copy] == key) return copy;
        }
        older_.push_back(newest_[vertex]);
        newest_[vertex] = static_cast<std::uint32_t>(keys_.size());
        originals_.push_back(vertex);
        keys_.push_back(key);
        return newest_[vertex];
    }

    /// For each copy, the vertex that it was made from, and its key.
    [[nodiscard]] const std::vector<std::uint32_t>& originals() const { return originals_; }
    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }

    /// Forgets the copies, in a time that depends on their number alone.
    void clear() {
        for (const std::uint32_t vertex : originals_) newest_[vertex] = none;
        older_.clear();
        originals_.clear();
        keys_.clear();
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> newest_, older_, originals_;
    std::vector<Key> keys_;
};

}  // namespace multum::detail
