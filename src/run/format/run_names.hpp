#pragma once

#include "mechanics/format/rule_schema.hpp"
#include "run/rules/campaign.hpp"

namespace sortie::run {

/// The ids that a run's tables can name, and the codecs of the values that name them. Those tables
/// refer to each other in circles, so as a pack is read, the ids come from its keys. It must not
/// outlive what it was made from.
class RunNames {
public:
    RunNames(const grid::Content& content, const Node& pack);
    RunNames(const grid::Content& content, const Campaign& campaign);

    const grid::Content& content() const { return ids_->content; }

    Codec<ResourceId> resource() const { return reference<ResourceId>(ids_->resources); }
    Codec<LayoutId> layout() const { return reference<LayoutId>(ids_->layouts); }
    Codec<EventId> event() const { return reference<EventId>(ids_->events); }
    Codec<SpeakerId> speaker() const { return reference<SpeakerId>(ids_->speakers); }
    Codec<AchievementId> achievement() const {
        return reference<AchievementId>(ids_->achievements);
    }
    Codec<DifficultyId> difficulty() const { return reference<DifficultyId>(ids_->difficulties); }
    /// One of another kind is left out.
    Codec<WareId> ware(WareKind kind) const;

    Codec<Expression> condition() const;
    Codec<Amount> amount(int least, int most) const { return amount_of(condition(), least, most); }

private:
    struct Ids {
        const grid::Content& content;
        std::array<Names, 3> wares{Names("ware"), Names("relic"), Names("perk")};  ///< By kind.
        Names resources{"resource"};
        Names layouts{"layout"};
        Names events{"event"};
        Names speakers{"speaker"};
        Names achievements{"achievement"};
        Names squads{"squad"};
        Names difficulties{"difficulty"};
        std::optional<Lexicon> words = {};  ///< Made when the first expression is read.

        std::size_t first_of(WareKind kind) const;
        const Lexicon& lexicon();
    };

    explicit RunNames(const grid::Content& content);

    std::shared_ptr<Ids> ids_;
};

/// The words that every run's expressions have.
const Lexicon& run_lexicon();

/// The key of the pack's table for that kind.
std::string_view table_key(WareKind kind);

}  // namespace sortie::run
