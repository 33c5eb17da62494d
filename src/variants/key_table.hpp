// The positions that a search has reached.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "base/os/machine.hpp"
#include "search/resource_tracker.hpp"
#include "variants/packing.hpp"

namespace hanoi::variants {

/// A hash table with linear probing, which gives each key a mark other than 0. Its memory counts
/// against a search's budget.
template <class Key>
class KeyTable {
public:
    explicit KeyTable(search::ResourceTracker& tracker) : tracker_(tracker), held_(tracker) {
        resize(6);
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Makes room for so many more keys. Throws `search::Stopped` if the budget has none.
    void reserve(std::size_t more) {
        int bits = bits_;
        while (3 * (size_ + more) > std::size_t{2} << bits) bits += bits < 20 ? 2 : 1;
        if (bits > bits_) resize(bits);
    }

    void prefetch(const Key& key) const { __builtin_prefetch(&slots_[home(key)], 1); }

    /// Adds a key for which there is room, unless it is there. Returns its earlier mark, or 0.
    std::int32_t add(const Key& key, std::int32_t mark) {
        Slot& slot = find(key);
        if (slot.mark != 0) return slot.mark;
        slot = {key, mark};
        ++size_;
        return 0;
    }

    /// 0 for a key that is not there, and then it must stay so.
    std::int32_t& mark(const Key& key) { return find(key).mark; }

private:
    struct Slot {
        Key key{};
        std::int32_t mark = 0;
    };

    [[nodiscard]] std::size_t home(const Key& key) const {
        constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
        std::uint64_t hash = 0;
        if constexpr (std::is_same_v<Key, WideKey>) {
            hash = std::hash<Key>()(key);
        } else {
            hash = static_cast<std::uint64_t>(key);
            if constexpr (sizeof key > sizeof hash)
                hash += static_cast<std::uint64_t>(key >> 64U) * golden;
        }
        return static_cast<std::size_t>((hash ^ hash >> 29U) * golden >> (64 - bits_));
    }

    Slot& find(const Key& key) {
        std::size_t at = home(key);
        while (slots_[at].mark != 0 && slots_[at].key != key) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    void resize(int bits) {
        search::MemoryReservation held(tracker_);
        held.add(std::uint64_t{sizeof(Slot)} << bits);
        const std::vector<Slot> old = std::exchange(slots_, {});
        os::reserve_large(slots_, std::size_t{1} << bits);
        slots_.resize(std::size_t{1} << bits);
        bits_ = bits;
        for (const Slot& slot : old) {
            if (slot.mark != 0) find(slot.key) = slot;
        }
        held_ = std::move(held);
    }

    search::ResourceTracker& tracker_;
    search::MemoryReservation held_;
    std::vector<Slot> slots_;
    int bits_ = 0;
    std::size_t size_ = 0;
};

}  // namespace hanoi::variants
