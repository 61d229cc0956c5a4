#include "lab/sim/tally.hpp"

namespace sortie::lab {
namespace {

struct Adder {
    static void add(Count& sum, Count more) { sum += more; }
    static void add(Digest& sum, Digest more) { sum.sum += more.sum; }
    static void add(Distinct& sum, const Distinct& more) { sum.add(more); }

    template <class Key, class Value>
    static void add(std::map<Key, Value>& sum, const std::map<Key, Value>& more) {
        for (const auto& [key, value] : more) add(sum[key], value);
    }

    template <HasMembers T>
    static void add(T& sum, const T& more) {
        for_each_member(sum, [&](const auto& member) { add(sum.*member.of, more.*member.of); });
    }
};

}  // namespace

void add_to(Tally& sum, const Tally& more) { Adder::add(sum, more); }

}  // namespace sortie::lab
