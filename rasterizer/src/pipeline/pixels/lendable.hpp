#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace multum::detail {

/// Pixels that readers may borrow, with copy on write. It is the owner who moves to a copy, and the borrowers inherit
/// the old memory, so their pointers stay good and they need no lock. `Pixels` keeps its memory when it is moved.
template <class Pixels>
class Lendable {
public:
    explicit Lendable(Pixels first) : pixels(std::move(first)) {}
    Lendable(Lendable&&) noexcept = default;
    ~Lendable() {
        if (heir_) heir_->emplace(std::move(pixels));
    }

    /// Keeps the memory of `pixels` as it is now, for as long as the result lives.
    [[nodiscard]] std::shared_ptr<const void> lend() const { return heir_; }

    /// Before writing.
    void reclaim() {
        // Dropping a share of our own puts the reads of borrowers who have gone before our writes.
        if (lend().use_count() == 2) return;
        Pixels copy = pixels;
        std::exchange(heir_, std::make_shared<std::optional<Pixels>>())->emplace(std::move(pixels));
        pixels = std::move(copy);
    }

    Pixels pixels;

private:
    std::shared_ptr<std::optional<Pixels>> heir_ = std::make_shared<std::optional<Pixels>>();
};

}  // namespace multum::detail
