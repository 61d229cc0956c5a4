#include <fmt/core.h>

#include "ai/opponents.hpp"
#include "formats/checksum.hpp"
#include "formats/grid/notation.hpp"
#include "formats/gridless/notation.hpp"
#include "formats/pack.hpp"
#include "formats/save.hpp"
#include "formats/schema.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::formats {
namespace {

std::string_view text_at(const Node& table, std::string_view key) {
    const Node* node = table.find(key);
    return node != nullptr ? std::string_view(node->text) : std::string_view();
}

std::int64_t format_of(const Node& save) {
    const auto written = Decimal::parse(text_at(save, "format"));
    return written ? written->whole() : 0;
}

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
        auto match = replies ? Match<R>::reopen(scenario_, ai::opponent_for(scenario_), *replies)
                             : std::nullopt;

        std::string divergence = match && has_hash(opening, *match)
                                     ? replay(*match)
                                     : "the opening plan does not give the stored hash";
        if (match && divergence.empty() && match->state() != *last)
            divergence = "the log does not lead to the stored state";
        if (match && divergence.empty()) return LoadedBattle{std::move(*match), ""};
        if (text_at(save_, "rules") == std::to_string(R::version)) return damaged(divergence);

        Match<R> resumed = match ? *match : Match<R>(scenario_, ai::opponent_for(scenario_));
        resumed.resume(*last);
        return LoadedBattle{std::move(resumed), std::move(divergence)};
    }

private:
    bool has_hash(const Node& entry, const Match<R>& match) const {
        return text_at(entry, "hash") == hash_text(hash(scenario_, match.state()));
    }

    /// A log's numbers are whole micrometres, so no state is needed to round them.
    Result<Action> read_action(std::string_view text) const {
        return parse_action(scenario_, {}, text);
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
            if (!from) return "the state that its log starts from is impossible";
            match.resume(*from);
        }
        std::size_t number = 0;
        for (const Node& entry : save_.find("log")->children) {
            const std::string_view text = text_at(entry, "action");
            const auto action = read_action(text);
            const auto replies = read_replies(entry);
            const bool is_legal = action && replies && match.follow({*action, *replies});
            ++number;
            if (is_legal && has_hash(entry, match)) continue;
            return fmt::format("step {}, {}, {}", number, in_quotes(text),
                               is_legal ? "does not give the stored hash" : "is not legal");
        }
        return "";
    }

    const Node& save_;
    typename R::Scenario scenario_;
};

template <class R>
Result<LoadedBattle> read_match(const Node& save, PackOf<R>& pack, std::uint64_t seed) {
    if (pack.encounters.size() != 1) return damaged("it must hold exactly one encounter");
    pack.encounters.front().seed = seed;
    return SaveReader<R>(save, {std::move(pack.content), std::move(pack.encounters.front())})
        .read();
}

}  // namespace

Error damaged(std::string_view cause) {
    return {"bad-save", fmt::format("the save is damaged: {}", cause)};
}

bool is_newer_save(std::string_view text) {
    const auto save = parse_json(text);
    if (!save) return false;
    const std::string_view kind = text_at(*save, "sortie");
    return (kind == "battle" && format_of(*save) > save_format) ||
           (kind == "run" && format_of(*save) > run_save_format);
}

Result<Node> save_tree(std::string_view text) {
    if (trimmed(text).empty()) return damaged("it is empty");
    auto save = parse_json(text);
    if (save) return std::move(*save);
    // Nobody types a save, so where its syntax breaks is of no use to anyone.
    std::string start(text.substr(0, 200));
    std::erase_if(start, [](char byte) { return byte == ' ' || byte == '\n'; });
    constexpr std::string_view opening = R"({"sortie")";
    const bool was_a_save =
        start.find(opening.substr(1)) != std::string::npos || opening.starts_with(start);
    const bool is_syntax = save.error().starts_with("parse error");
    if (was_a_save)
        return damaged(is_syntax ? "it is cut short, or has been changed" : save.error());
    return Error{"bad-save",
                 "this is not a saved Sortie game" + (is_syntax ? "" : ": " + save.error())};
}

std::optional<Error> check_save(const Node& save, std::string_view what, int format) {
    if (text_at(save, "sortie") != what)
        return Error{"bad-save", fmt::format("this is not a saved Sortie {}", what)};
    if (const std::int64_t written = format_of(save); written > format) {
        return Error{"bad-save",
                     fmt::format("the save has format {}, from a newer version of Sortie; "
                                 "this one reads format {}",
                                 written, format)};
    }
    if (!has_valid_checksum(save)) return damaged("its checksum does not match its content");
    return std::nullopt;
}

Result<LoadedBattle> read_battle(const Node& save) {
    for (const std::string_view key :
         {"format", "rules", "seed", "pack", "opening", "log", "state"}) {
        if (save.find(key) == nullptr) return damaged(in_quotes(key) + " is missing");
    }

    Reader reader;
    const auto seed = reader.seed(*save.find("seed"), "seed");
    Pack pack = read_pack(*save.find("pack"), reader);
    if (!seed || !reader.faults().empty()) return damaged(reader.faults().front().message);
    return std::visit([&](auto& each) { return read_match(save, each, *seed); }, pack);
}

Result<LoadedBattle> read_battle_save(const Node& save) {
    if (auto error = check_save(save, "battle", save_format)) return *error;
    return read_battle(save);
}

Result<LoadedBattle> parse_save(std::string_view text) {
    const auto save = save_tree(text);
    return save ? read_battle_save(*save) : save.error();
}

Result<LoadedBattle> load_battle(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    auto loaded = parse_save(*text);
    if (loaded) return loaded;
    return Error{loaded.error().code, printable(path) + ": " + loaded.error().message};
}

}  // namespace sortie::formats
