#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace multum::detail {

/// Numbers the copies of vertices: one for each different key with which a vertex is used.
/// Each vertex has a chain of its copies, which is nearly always one or two long, so no hash table is needed.
class Splitter {
public:
    explicit Splitter(std::size_t vertex_count) : newest_(vertex_count, none) {}

    template <class Same = std::equal_to<>>
    std::uint32_t copy_for(std::uint32_t vertex, std::uint32_t key, const Same& same = {}) {
        // A fan's hub may have thousands of copies. Giving up early costs a duplicate, and keeps the time linear.
        constexpr int longest_search = 32;
        std::uint32_t copy = newest_[vertex];
        for (int step = 0; copy != none && step < longest_search; ++step, copy = older_[copy]) {
            if (same(keys_[copy], key)) return copy;
        }
        older_.push_back(newest_[vertex]);
        newest_[vertex] = static_cast<std::uint32_t>(keys_.size());
        originals_.push_back(vertex);
        keys_.push_back(key);
        return newest_[vertex];
    }

    /// For each copy, the vertex that it was made from.
    [[nodiscard]] const std::vector<std::uint32_t>& originals() const { return originals_; }

    /// Gives each copy's key. It forgets the copies, in a time that depends on their number alone.
    std::vector<std::uint32_t> take_keys() {
        for (const std::uint32_t vertex : originals_) newest_[vertex] = none;
        older_.clear();
        originals_.clear();
        return std::exchange(keys_, {});
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> newest_, older_, originals_, keys_;
};

}  // namespace multum::detail
