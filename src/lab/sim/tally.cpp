#include "lab/sim/tally.hpp"

#include <algorithm>

namespace sortie::lab {
namespace {

struct Adder {
    static void add(Count& sum, Count more) { sum += more; }
    static void add(Digest& sum, Digest more) { sum.sum += more.sum; }
    static void add(Distinct& sum, const Distinct& more) { sum.add(more); }
    static void add(Alike& sum, const Alike& more) {
        sum.first = sum.games == 0 ? more.first : std::min(sum.first, more.first);
        sum.games += more.games;
    }

    template <class Key, class Value>
    static void add(std::map<Key, Value>& sum, const std::map<Key, Value>& more) {
        for (const auto& [key, value] : more) add(sum[key], value);
    }

    template <HasMembers T>
    static void add(T& sum, const T& more) {
        for_each_member(sum, [&](const auto& member) { add(sum.*member.of, more.*member.of); });
    }
};

/// Whether the parts add up to no more than the whole. Their sum could wrap round.
bool fit_in(Count whole, Count one, Count other) { return one <= whole && other <= whole - one; }

bool is_possible(const Changes& changes, Count games) {
    return fit_in(games, changes.better, changes.worse) &&
           changes.pairs.kept().size() <= changes.better + changes.worse;
}

bool is_possible(const PurchaseTally& trials, Count games) {
    return fit_in(games, trials.bought, trials.passed) && trials.bought_wins <= trials.bought &&
           trials.passed_wins <= trials.passed;
}

bool is_possible(const Insights& insights, Count games) {
    return std::all_of(insights.stops.begin(), insights.stops.end(), [&](const auto& stop) {
        return stop.second.lost <= stop.second.reached && stop.second.reached <= games;
    });
}

bool adds_up_to(const CountByNumber& counts, Count left) {
    for (const auto& [number, count] : counts) {
        if (count > left) return false;
        left -= count;
    }
    return left == 0;
}

}  // namespace

void add_to(Tally& sum, const Tally& more) { Adder::add(sum, more); }
void add_to(CountById& sum, const CountById& more) { Adder::add(sum, more); }

bool is_possible(const Tally& tally) {
    const Count games = tally.games;
    return fit_in(games, tally.wins, tally.draws) && tally.invariant_failures <= games &&
           tally.distinct.kept().size() <= games && adds_up_to(tally.won_on_turn, tally.wins) &&
           adds_up_to(tally.not_won_on_turn, games - tally.wins) &&
           is_possible(tally.win_changes, games) && tally.shared_wins.games <= tally.wins &&
           is_possible(tally.hp_changes, tally.shared_wins.games) &&
           is_possible(tally.insights, games) &&
           std::all_of(tally.wares.begin(), tally.wares.end(),
                       [&](const auto& ware) { return is_possible(ware.second, games); }) &&
           std::all_of(tally.layouts.begin(), tally.layouts.end(), [](const auto& layout) {
               return layout.second.lost <= layout.second.battles;
           });
}

}  // namespace sortie::lab
