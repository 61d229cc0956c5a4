#pragma once

#include "rulesets/grid/ai/solver/position.hpp"

namespace sortie::grid::search {

/// Divides a position's states into parts on which one action does the same. It starts from all of
/// them, and takes one part off after each trial, by what the rules looked at.
template <class Spots>
class Partition {
public:
    void begin(const Position<Spots>& position) {
        movers_ = &position.movers;
        count_ = position.movers.count;
        pending_.clear();
        choices_ = position.choices;
        places_ = position.places;
        first_ = First::placed;
    }
    /// After `begin`, leaves only the states in which that mover is on one of those spots.
    void restrict(std::size_t mover, const Spots& spots) {
        choices_[mover] = spots;
        if (spots.empty()) skip();
        if (first_ != First::taken && !place(mover)) first_ = First::unplaced;
    }

    /// After `begin`, leaves none.
    void skip() { first_ = First::taken; }

    /// Picks a state that no trial has covered, with the fewest moves. False if there is none.
    bool next() {
        const First first = std::exchange(first_, First::taken);
        if (first == First::placed || (first == First::unplaced && pick_places())) return true;
        while (!pending_.empty()) {
            const Part& part = pending_.back();
            choices_ = part.choices;
            places_ = part.places;
            const std::size_t mover = part.mover;
            const bool are_others_placed = part.are_others_placed;
            pending_.pop_back();
            if ((are_others_placed && place(mover)) || pick_places()) return true;
        }
        return false;
    }
    const Places& places() const { return places_; }
    /// Those that the trial stands for, once it has been narrowed.
    const Choices<Spots>& choices() const { return choices_; }

    /// Keeps the states on which the trial would have gone the same way, and the rest for later.
    void narrow(const Spots& read) {
        for (std::size_t i = 0; i < count_; ++i) {
            const Spots place(places_[i]);
            put_off(i, (choices_[i] & read.or_all_if(read.overlaps(place))) - place);
        }
    }
    /// Gives up the states in which any other mover steps onto one of those spots.
    void keep_off(const Spots& spots, std::optional<std::uint8_t> but) {
        for (std::size_t i = 0; i < count_; ++i) {
            if (i != but) choices_[i] -= spots - Spots(places_[i]);
        }
    }
    /// Keeps for later the states in which a mover is on one of those spots.
    void put_off(std::size_t mover, const Spots& spots, bool are_others_placed = true) {
        if (spots.empty()) return;
        pending_.emplace_back(*this, mover, are_others_placed).choices[mover] = spots;
        choices_[mover] -= spots;
    }

private:
    /// It differs from the part that it came from only in that mover's choices.
    struct Part {
        Part(const Partition& from, std::size_t whose, bool are_placed)
            : choices(from.choices_),
              places(from.places_),
              mover(std::uint8_t(whose)),
              are_others_placed(are_placed) {}

        Choices<Spots> choices;
        Places places{};
        std::uint8_t mover = 0;
        bool are_others_placed = false;
    };

    /// Puts one mover on a choice of its own. False if the others may have to make room for it.
    bool place(std::size_t mover) {
        if (choices_[mover].contains(places_[mover])) return true;
        const Spot spot = choices_[mover].first();
        bool is_taken = choices_[mover].contains(movers_->homes[mover]);
        for (std::size_t i = 0; i < count_; ++i)
            is_taken |= places_[i] == spot || movers_->homes[i] == spot;
        places_[mover] = spot;
        return !is_taken;
    }

    bool pick_places() {
        Spots pinned;
        while (pin_singles(pinned)) {
            const auto crowded_out = place_the_rest(pinned);
            if (!crowded_out) {
                const Places& homes = movers_->homes;
                int guests = 0;
                for (std::size_t i = 0; i < count_; ++i)
                    guests += homes[i] != places_[i] && pinned.contains(homes[i]) ? 1 : 0;
                return guests < 2 || order_of_moves(count_, homes, places_);
            }
            // It must take a spot that another mover has or had, so each is a case of its own.
            Spots others = choices_[*crowded_out];
            others.take_first();
            put_off(*crowded_out, others, false);
        }
        return false;
    }

    /// Places the movers that have one choice. False if two have the same.
    bool pin_singles(Spots& pinned) {
        pinned = {};
        for (std::size_t i = 0; i < count_; ++i) {
            if (choices_[i].empty()) continue;
            Spots others = choices_[i];
            const Spot spot = others.take_first();
            places_[i] = others.empty() ? spot : no_spot;
            if (!others.empty()) continue;
            if (pinned.overlaps(choices_[i])) return false;
            pinned |= choices_[i];
        }
        return true;
    }

    /// Returns the first that has no spot of its own, if there is one.
    std::optional<std::size_t> place_the_rest(const Spots& pinned) {
        Spots taken = pinned;
        for (std::size_t i = 0; i < count_; ++i) taken |= Spots(movers_->homes[i]);
        for (std::size_t i = 0; i < count_; ++i) {
            if (places_[i] != no_spot || choices_[i].empty()) continue;
            const Spot home = movers_->homes[i];
            choices_[i] -= pinned & Spots(home);
            const Spots free = choices_[i] - taken;
            if (!choices_[i].contains(home) && free.empty()) return i;
            places_[i] = choices_[i].contains(home) ? home : free.first();
            taken |= Spots(places_[i]);
        }
        return std::nullopt;
    }

    const Movers* movers_ = nullptr;
    std::size_t count_ = 0;
    Choices<Spots> choices_;
    Places places_{};
    std::vector<Part> pending_;
    enum class First : std::uint8_t { taken, placed, unplaced } first_ = First::taken;
};

}  // namespace sortie::grid::search
