#pragma once

#include <bitset>
#include <span>

#include "rulesets/grid/ai/solver/packed_state.hpp"

namespace sortie::grid::search {

/// Trees that lead from a state to a number, by testing its variables one after another. The tests
/// that one state passed lie side by side as a path, and an edge leads to another path for any
/// other value. It is packed tightly, as a search spends much of its time waiting for this memory.
class DecisionTrees {
public:
    static constexpr std::size_t most_words = 1U << 24U;

    /// The key of a tree, from two numbers that name it.
    static std::uint64_t root(std::uint64_t name, std::uint64_t detail) {
        return key_of(~name, detail);
    }

    /// 0 if the tree has none for this state.
    std::size_t find(std::uint64_t root, const PackedState& state) const {
        return follow(root, state, [](Variable) {});
    }

    /// For a state that has none. Every state that agrees with it on those variables may then get
    /// this number. Any order of them is right, but the order of reading keeps a tree smallest.
    void insert(std::uint64_t root, const PackedState& state, std::span<const Variable> read,
                std::size_t number) {
        std::bitset<variables::most> tested;
        follow(root, state, [&](Variable variable) { tested[variable] = true; });
        if (2 * ++paths_ > edges_.size()) grow();
        words_.push_back(root);
        link(words_.size() - 1);
        for (const Variable variable : read) {
            if (!tested[variable]) words_.push_back(test_of(variable, state.values[variable]));
            tested[variable] = true;
        }
        words_.push_back(test_of(variables::zero, number));
    }

    std::size_t words() const { return words_.size(); }

private:
    static constexpr unsigned variable_bits = 9;
    static constexpr std::uint32_t place_mask = most_words - 1;
    static_assert(variables::most <= 1U << variable_bits);

    /// Only a hash has more than the 55 bits that there is room for.
    static std::uint64_t test_of(Variable variable, Value value) {
        return value << variable_bits | variable;
    }
    static Variable variable_of(std::uint64_t test) { return test % (1U << variable_bits); }
    static std::uint64_t key_of(std::uint64_t test, Value value) {
        return test * 0xbf58476d1ce4e5b9U + value * 0x94d049bb133111ebU;
    }
    static std::uint32_t tag_of(std::uint64_t key) { return std::uint32_t(key) & ~place_mask; }

    /// The first test of the path with that key, or null.
    const std::uint64_t* path_of(std::uint64_t key) const {
        for (auto i = std::size_t(key >> shift_); edges_[i] != 0;
             i = (i + 1) & (edges_.size() - 1)) {
            const std::uint32_t place = edges_[i] ^ tag_of(key);
            if (place <= place_mask && words_[place] == key) return &words_[place + 1];
        }
        return nullptr;
    }

    /// Leaves `key` as that of the edge that is missing, if one is.
    template <class Visitor>
    std::size_t follow(std::uint64_t& key, const PackedState& state, Visitor visit) const {
        for (const std::uint64_t* test = path_of(key); test != nullptr; test = path_of(key)) {
            Variable variable = variable_of(*test);
            for (; test_of(variable, state.values[variable]) == *test;
                 variable = variable_of(*++test))
                visit(variable);
            if (variable == variables::zero) return std::size_t(*test >> variable_bits);
            visit(variable);
            key = key_of(std::uint64_t(test - words_.data()),
                         test_of(variable, state.values[variable]));
        }
        return 0;
    }

    void link(std::size_t place) {
        auto i = std::size_t(words_[place] >> shift_);
        while (edges_[i] != 0) i = (i + 1) & (edges_.size() - 1);
        edges_[i] = tag_of(words_[place]) | std::uint32_t(place);
    }

    [[gnu::noinline]] void grow() {
        shift_ -= 2;
        for (const auto edge :
             std::exchange(edges_, std::vector<std::uint32_t>(4 * edges_.size()))) {
            if (edge != 0) link(edge & place_mask);
        }
    }

    /// A path is its key, its tests, and a test of `variables::zero` that has its number.
    std::vector<std::uint64_t> words_{0};
    /// A hash table of the paths' places, each with eight bits of its key.
    std::vector<std::uint32_t> edges_ = std::vector<std::uint32_t>(1'024);
    unsigned shift_ = 54;
    std::size_t paths_ = 0;
};

}  // namespace sortie::grid::search
