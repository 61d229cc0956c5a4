#pragma once

#include <memory>
#include <optional>
#include <set>

#include "mechanics/expression_parser.hpp"
#include "rulesets/grid/rules/content.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {

/// The ids that a pack's rules can name, and the codecs of the values that name them. Rules refer
/// to each other in circles, so as a pack is read, these come from its keys. It must not outlive
/// what it was made from.
class PackNames {
public:
    explicit PackNames(const Node& pack);
    /// `own` are an encounter's counters.
    explicit PackNames(const Content& content, const std::vector<Counter>& own = {});

    Codec<UnitId> unit() const;
    /// One that an effect may bring onto the board.
    Codec<UnitId> unit_but_cargo() const;
    Codec<TraitId> trait() const;
    Codec<Status> status() const;
    Codec<TileId> tile() const;
    Codec<CounterId> counter() const;

    /// Left out when empty.
    Codec<Expression> condition() const;
    Codec<Amount> amount(int least, int most) const;

private:
    struct Ids {
        Names units{"unit"};
        Names traits{"trait"};
        Names statuses{"status"};
        Names tiles{"tile"};
        Names counters{"counter"};
        std::set<std::string> cargo;
        std::optional<Lexicon> words;  ///< Made when the first expression is read.

        const Lexicon& lexicon();
    };

    std::shared_ptr<Ids> ids_ = std::make_shared<Ids>();
};

// Whether expressions already use this word, which is folded, where such an id would stand.
bool is_property_word(std::string_view word);
bool is_value_word(std::string_view word);
bool is_ground_word(std::string_view word);

}  // namespace sortie::grid
