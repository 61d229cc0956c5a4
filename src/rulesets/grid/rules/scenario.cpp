#include "rulesets/grid/rules/scenario.hpp"

#include <charconv>

namespace sortie::grid {
namespace {

constexpr std::string_view summon_mark = "-s";

}  // namespace

std::size_t Scenario::summon_limit() const {
    constexpr std::size_t spare_ids = UINT16_MAX - max_pieces - max_reinforcements;
    return std::min(max_summons, spare_ids / content.units.size());
}

UnitId Scenario::unit_of(PieceId id) const {
    if (!is_summoned(id)) return placement(id).unit;
    return UnitId((id.index() - piece_count()) % content.units.size());
}

std::string Scenario::name_of(PieceId id) const {
    if (!is_summoned(id)) return placement(id).id;
    return unit(unit_of(id)).id + std::string(summon_mark) + std::to_string(summon_serial(id) + 1);
}

std::optional<PieceId> Scenario::find_summoned(std::string_view name) const {
    const auto summons = summoned_named(content, name);
    if (!summons || summons->serial >= summon_limit()) return std::nullopt;
    return summoned_id(summons->serial, summons->unit);
}

std::vector<UnitId> units_in_play(const Scenario& scenario) {
    std::vector<UnitId> units;
    const auto add = [&](UnitId unit) {
        if (std::find(units.begin(), units.end(), unit) == units.end()) units.push_back(unit);
    };
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) add(scenario.unit_of(PieceId(i)));
    std::size_t searched = 0;
    while (searched < units.size()) {
        for (const AbilityId ability : scenario.unit(units[searched++]).abilities) {
            for (const Effect& effect : scenario.ability(ability).effects) {
                if (effect.verb == Verb::summon) add(effect.unit);
            }
        }
    }
    return units;
}

std::optional<Summons> summoned_named(const Content& content, std::string_view name) {
    const std::string word = folded(name);
    const std::size_t mark = word.rfind(summon_mark);
    if (mark == std::string::npos) return std::nullopt;
    const std::string digits = word.substr(mark + summon_mark.size());
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number == 0 || std::to_string(number) != digits) return std::nullopt;
    for (const Ability& ability : content.abilities) {
        for (const Effect& effect : ability.effects) {
            const bool summons =
                effect.verb == Verb::summon && effect.unit.index() < content.units.size();
            if (summons && same_word(content.units[effect.unit.index()].id, word.substr(0, mark)))
                return Summons{effect.unit, number - 1};
        }
    }
    return std::nullopt;
}

}  // namespace sortie::grid
