#pragma once

#include <memory>
#include <optional>
#include <set>

#include "mechanics/expression_parser.hpp"
#include "mechanics/rulebook.hpp"
#include "schema/codecs.hpp"

namespace sortie {

/// The words of docs/mechanics.md as one ruleset has them.
struct Vocabulary {
    using Ids = std::span<const std::string_view>;

    Lexicon words;
    std::vector<On> events;
    std::vector<Stat> stats;
    Codec<std::int64_t> length;  ///< Of a `within`.
    bool has_metres = false;
    // The standard rules' ids.
    Ids traits = {};
    Ids statuses = {};
    Ids tiles = {};
};

template <class Enum>
std::vector<Enum> all_but(EnumSet<Enum> left_out) {
    std::vector<Enum> values;
    for (std::size_t i = 0; i < keywords<Enum>.size(); ++i) {
        if (!left_out.contains(static_cast<Enum>(i))) values.push_back(static_cast<Enum>(i));
    }
    return values;
}

/// The words that every ruleset's expressions have.
Lexicon common_lexicon();

/// Gives each of the words a question, with indexes that count from `first`.
template <class Words, class Kind>
void add_words(Lexicon::Words& into, const Words& words, Kind fact, std::size_t first = 0) {
    for (std::size_t i = 0; i < words.size(); ++i)
        into.emplace(folded(words[i]), Question::of(fact, first + i));
}
template <class Kind>
void add_facts(Lexicon::Words& into, std::initializer_list<std::pair<const char*, Kind>> facts) {
    for (const auto& [word, fact] : facts) into.emplace(word, Question::of(fact));
}

/// Left out when empty. The `lexicon` is asked for only when an expression is read.
Codec<Expression> expression_of(const SharedFunction<const Lexicon&()>& lexicon);
/// A whole number, or such an expression.
Codec<Amount> amount_of(const Codec<Expression>& formula, int least, int most);

/// The ids that a pack's rules can name, and the codecs of the values that name them. Rules refer
/// to each other in circles, so as a pack is read, these come from its keys. It must not outlive
/// what it was made from.
class PackNames {
public:
    /// `on_tile` is the ruleset's fact for `on(self, TILE)`.
    PackNames(const Vocabulary& vocabulary, Question on_tile, const Node& pack);
    /// `own` are an encounter's counters.
    template <class Content>
    PackNames(const Vocabulary& vocabulary, Question on_tile, const Content& content,
              const std::vector<Counter>& own)
        : PackNames(vocabulary, on_tile) {
        const auto add_own = [](Names& names, const auto& things) {
            for (std::size_t i = names.size(); i < things.size(); ++i) names.add_id(things[i].id);
        };
        ids_->units.add(content.units);
        add_own(ids_->traits, content.traits);
        add_own(ids_->statuses, content.statuses);
        add_own(ids_->tiles, content.tiles);
        ids_->counters.add(content.counters).add(own);
        for (const auto& unit : content.units) {
            if constexpr (requires { unit.cargo; }) {
                if (unit.cargo) ids_->cargo.insert(folded(unit.id));
            }
        }
    }

    const Vocabulary& vocabulary() const { return ids_->vocabulary; }

    Codec<UnitId> unit() const;
    /// One that an effect may bring onto the board.
    Codec<UnitId> unit_but_cargo() const;
    Codec<TraitId> trait() const;
    Codec<StatusId> status() const;
    /// One of the pack's own.
    Codec<TileId> tile() const;
    Codec<RuleSource> status_or_tile() const;
    Codec<CounterId> counter() const;

    /// Left out when empty.
    Codec<Expression> condition() const;
    Codec<Amount> amount(int least, int most) const;
    /// The same, where a number may have a fraction if the ruleset measures in metres.
    Codec<Amount> length(int least, int most) const;

private:
    PackNames(const Vocabulary& vocabulary, Question on_tile);

    struct Ids {
        const Vocabulary& vocabulary;
        Question on_tile;
        Names units{"unit"};
        Names traits{"trait"};
        Names statuses{"status"};
        Names tiles{"tile"};
        Names counters{"counter"};
        std::set<std::string> cargo = {};
        std::optional<Lexicon> words = {};  ///< Made when the first expression is read.

        const Lexicon& lexicon();
    };

    std::shared_ptr<Ids> ids_;
};

}  // namespace sortie
