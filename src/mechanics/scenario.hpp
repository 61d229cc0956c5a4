#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <utility>

#include "mechanics/piece_counts.hpp"

namespace sortie {

constexpr std::size_t max_summons = 200;
constexpr std::string_view summon_mark = "-s";

struct Summons {
    UnitId unit;
    std::size_t serial = 0;
};

/// What a name such as `mite-s2` stands for, if some effect summons that unit.
template <class Content, class Setup>
std::optional<Summons> summoned_named(const Content& content, const Setup& setup,
                                      std::string_view name) {
    const std::string word = folded(name);
    const std::size_t mark = word.rfind(summon_mark);
    if (mark == std::string::npos) return std::nullopt;
    const std::string digits = word.substr(mark + summon_mark.size());
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number == 0 || std::to_string(number) != digits) return std::nullopt;
    std::optional<Summons> found;
    const auto consider = [&](const auto& effect) {
        if (effect.verb == decltype(effect.verb)::summon &&
            effect.unit.index() < content.units.size() &&
            same_word(content.units[effect.unit.index()].id, word.substr(0, mark)))
            found = Summons{effect.unit, number - 1};
    };
    for_each_effect(content, consider);
    for (const auto& trigger : setup.triggers)
        std::for_each(trigger.effects.begin(), trigger.effects.end(), consider);
    return found;
}

/// What never changes during a battle. It is passed beside the state. The `Setup` numbers the
/// pieces that it writes, with `piece_count` and `placement`.
template <class Content, class Setup>
struct ScenarioOf {
    ScenarioOf() = default;
    ScenarioOf(Content own_content, Setup own_setup)
        : content(std::move(own_content)), setup(std::move(own_setup)) {}

    Content content;
    Setup setup;

    const auto& unit(UnitId id) const { return content.units[id.index()]; }
    const auto& ability(AbilityId id) const { return content.abilities[id.index()]; }

    /// The pack's counters, and then the encounter's.
    std::size_t counter_count() const { return content.counters.size() + setup.counters.size(); }
    const Counter& counter(CounterId id) const {
        const std::size_t shared = content.counters.size();
        return id.index() < shared ? content.counters[id.index()]
                                   : setup.counters[id.index() - shared];
    }
    Counts first_counts() const {
        Counts counts{};
        for (std::size_t i = 0; i < counter_count(); ++i)
            counts[i] = static_cast<std::int16_t>(counter(CounterId(i)).start);
        return counts;
    }
    void hash_counters(Hasher& hasher, const Counts& counts) const {
        for (std::size_t i = 0; i < counter_count(); ++i) {
            hasher.text("counter", counter(CounterId(i)).id);
            hasher.number("value", counts[i]);
        }
    }

    /// Whether it has a trigger, a modifier or a condition besides the standard ones.
    bool has_rules() const { return content.index.has_own_rules || has_encounter_rules(); }
    /// Whether it has anything at all from docs/mechanics.md.
    bool has_mechanics() const { return content.index.is_used || has_encounter_rules(); }

    std::size_t piece_count() const { return setup.piece_count(); }
    /// Not for a summoned piece.
    const auto& placement(PieceId id) const { return setup.placement(id); }

    // A summoned piece's id comes after those. It holds the unit as well as a serial number, so
    // that an event about a piece that is gone can still be put into words.
    bool is_summoned(PieceId id) const { return id.index() >= piece_count(); }
    PieceId summoned_id(std::size_t serial, UnitId of) const {
        return PieceId(piece_count() + serial * content.units.size() + of.index());
    }
    std::size_t summon_serial(PieceId id) const {
        return (id.index() - piece_count()) / content.units.size();
    }
    /// How many pieces one battle can summon before the ids run out.
    std::size_t summon_limit() const {
        return std::min(max_summons, (UINT16_MAX - Setup::most_written) / content.units.size());
    }

    /// The one that it began as.
    UnitId unit_of(PieceId id) const {
        if (!is_summoned(id)) return placement(id).unit;
        return UnitId((id.index() - piece_count()) % content.units.size());
    }
    /// The written id, or `UNIT-s1` for the battle's first summoned piece.
    std::string name_of(PieceId id) const {
        if (!is_summoned(id)) return placement(id).id;
        return unit(unit_of(id)).id + std::string(summon_mark) +
               std::to_string(summon_serial(id) + 1);
    }
    /// The summoned piece that would have this name.
    std::optional<PieceId> find_summoned(std::string_view name) const {
        const auto summons = summoned_named(content, setup, name);
        if (!summons || summons->serial >= summon_limit()) return std::nullopt;
        return summoned_id(summons->serial, summons->unit);
    }

private:
    bool has_encounter_rules() const { return !setup.triggers.empty() || setup.has_conditions(); }
};

}  // namespace sortie
