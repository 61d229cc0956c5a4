#include "rulesets/grid/rules/scenario.hpp"

#include <charconv>

namespace sortie::grid {
namespace {

constexpr std::string_view summon_mark = "-s";

class InPlayFinder {
public:
    explicit InPlayFinder(const Scenario& scenario) : scenario_(scenario) {}

    InPlay find() && {
        for (std::size_t i = 0; i < scenario_.piece_count(); ++i) {
            const Placement& piece = scenario_.placement(PieceId(i));
            add(piece.unit);
            for (const Status status : piece.statuses) add(status);
        }
        const Board& board = scenario_.setup.board;
        board.tiled().for_each([&](Cell cell) { add(board.kind(cell)); });
        add(scenario_.setup.triggers);
        // The list grows while it is read.
        for (std::size_t read = 0; read < found_.effects.size();) {
            const Effect& effect = *found_.effects[read++];
            if (effect.verb == Verb::summon || effect.verb == Verb::become) add(effect.unit);
            if (effect.verb == Verb::apply) add(effect.status);
            if (effect.verb == Verb::tile) add(effect.tile);
        }
        return std::move(found_);
    }

private:
    template <class T>
    static bool is_new(T id, std::vector<T>& known) {
        if (std::find(known.begin(), known.end(), id) != known.end()) return false;
        known.push_back(id);
        return true;
    }

    void add(const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) found_.effects.push_back(&effect);
    }
    void add(const std::vector<Trigger>& triggers) {
        for (const Trigger& trigger : triggers) add(trigger.effects);
    }
    void add(Status status) {
        if (!is_built_in(status) && is_new(status, found_.statuses))
            add(scenario_.content[status].triggers);
    }
    void add(TileId tile) {
        if (is_new(tile, found_.tiles)) add(scenario_.content[tile].triggers);
    }
    void add(UnitId unit) {
        if (!is_new(unit, found_.units)) return;
        for (const AbilityId id : scenario_.unit(unit).abilities) {
            if (is_new(id, found_.abilities)) add(scenario_.ability(id).effects);
        }
        for (const TraitId id : scenario_.unit(unit).traits) {
            if (is_new(id, found_.traits)) add(scenario_.content[id].triggers);
        }
    }

    const Scenario& scenario_;
    InPlay found_;
};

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
    const auto summons = summoned_named(content, setup, name);
    if (!summons || summons->serial >= summon_limit()) return std::nullopt;
    return summoned_id(summons->serial, summons->unit);
}

InPlay in_play(const Scenario& scenario) { return InPlayFinder(scenario).find(); }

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
    const auto consider = [&](const Effect& effect) {
        if (effect.verb == Verb::summon && effect.unit.index() < content.units.size() &&
            same_word(content.units[effect.unit.index()].id, word.substr(0, mark)))
            found = Summons{effect.unit, number - 1};
    };
    content.for_each_effect(consider);
    for (const Trigger& trigger : setup.triggers)
        std::for_each(trigger.effects.begin(), trigger.effects.end(), consider);
    return found;
}

}  // namespace sortie::grid
