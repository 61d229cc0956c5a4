#pragma once

#include "base/translation.hpp"
#include "engine/save.hpp"
#include "schema/reader.hpp"

namespace sortie {

/// Plays a save's log through, and verifies the hash after every step.
template <Ruleset R>
class SaveReader {
public:
    using Action = typename R::Action;

    SaveReader(const Node& save, typename R::Scenario scenario)
        : save_(save), scenario_(std::move(scenario)) {}

    Result<LoadedBattle> read() const {
        const auto last = read_snapshot("state");
        if (!last) return last.error();
        const Node& opening = *save_.find("opening");
        const auto replies = read_replies(opening);
        auto match =
            replies ? Match<R>::reopen(scenario_, opponent_for(scenario_), *replies) : std::nullopt;

        std::string divergence = match && has_hash(opening, *match)
                                     ? replay(*match)
                                     : tr("the opening plan does not give the stored hash");
        if (match && divergence.empty() && match->state() != *last)
            divergence = tr("the log does not lead to the stored state");
        if (match && divergence.empty()) return LoadedBattle{std::move(*match), ""};
        if (save_.text_at("rules") == std::to_string(R::version)) return damaged(divergence);

        Match<R> resumed = match ? *match : Match<R>(scenario_, opponent_for(scenario_));
        resumed.resume(*last);
        return LoadedBattle{std::move(resumed), std::move(divergence)};
    }

private:
    bool has_hash(const Node& entry, const Match<R>& match) const {
        return entry.text_at("hash") == hash_text(hash(scenario_, match.state()));
    }

    /// A log's numbers are whole micrometres, so no state is needed to round them.
    Result<Action> read_action(std::string_view text) const {
        return parse_action(scenario_, typename R::State{}, text);
    }

    std::optional<std::vector<Action>> read_replies(const Node& entry) const {
        std::vector<Action> replies;
        const Node* list = entry.find("replies");
        for (std::size_t i = 0; list != nullptr && i < list->children.size(); ++i) {
            const auto reply = read_action(list->children[i].text);
            if (!reply) return std::nullopt;
            replies.push_back(*reply);
        }
        return replies;
    }

    Result<typename R::State> read_snapshot(std::string_view key) const {
        Reader reader;
        const auto state = read_state(scenario_, *save_.find(key), reader);
        if (!reader.faults().empty()) return damaged(reader.faults().front().message);
        if (const auto breach = broken_invariant(scenario_, state)) return damaged(*breach);
        if (R::opponent_to_act(state)) return damaged("it stops in the middle of the enemy's turn");
        return state;
    }

    /// Where the log and the rules part ways; empty if they never do.
    std::string replay(Match<R>& match) const {
        if (save_.find("from") != nullptr) {
            const auto from = read_snapshot("from");
            if (!from) return tr("the state that its log starts from is impossible");
            match.resume(*from);
        }
        std::size_t number = 0;
        for (const Node& entry : save_.find("log")->children) {
            const std::string_view text = entry.text_at("action");
            const auto action = read_action(text);
            const auto replies = read_replies(entry);
            const bool is_legal = action && replies && match.follow({*action, *replies});
            ++number;
            if (is_legal && has_hash(entry, match)) continue;
            const Arguments facts{{"number", number}, {"action", in_quotes(text)}};
            // TRANSLATORS: A step of a saved battle. A hash is a checksum of the battle's state.
            return is_legal ? tr("step {number}, {action}, does not give the stored hash", facts)
                            : tr("step {number}, {action}, is not legal", facts);
        }
        return "";
    }

    const Node& save_;
    typename R::Scenario scenario_;
};

}  // namespace sortie
