#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/checksum.hpp"
#include "formats/grid/notation.hpp"
#include "formats/grid/output.hpp"
#include "formats/gridless/notation.hpp"
#include "formats/gridless/output.hpp"
#include "formats/pack.hpp"
#include "formats/save.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::formats {
namespace {

/// A match keeps no hashes, as a search makes many steps and saves none. They are made here.
template <Ruleset R>
Json log_entry(const Match<R>& match, Json entry, const std::vector<typename R::Action>& replies,
               typename R::State& state) {
    for (const auto& reply : replies) {
        entry["replies"].push_back(action_text(match.scenario(), reply));
        apply(match.scenario(), state, reply);
    }
    entry["hash"] = hash_text(hash(match.scenario(), state));
    return entry;
}

/// The entries of the steps from `first` on, which is taken in `state`.
template <Ruleset R>
Json log_json(const Match<R>& match, std::size_t first, typename R::State state) {
    Json log = Json::array();
    for (const auto& step : std::span(match.steps()).subspan(first)) {
        apply(match.scenario(), state, step.action);
        log.push_back(log_entry(match, {{"action", action_text(match.scenario(), step.action)}},
                                step.replies, state));
    }
    return log;
}

template <Ruleset R>
Json save_json(const Match<R>& match, Json log) {
    const auto& scenario = match.scenario();
    Json save{
        {"sortie", "battle"},
        {"format", save_format},
        {"rules", R::version},
        {"seed", std::to_string(scenario.setup.seed)},  // Many JSON tools round large numbers.
        {"pack", pack_json(scenario)}};
    typename R::State state = start(scenario);
    save["opening"] = log_entry(match, Json::object(), match.opening(), state);
    if (const auto& resumed = match.resumed_from()) save["from"] = state_json(scenario, *resumed);
    save["log"] = std::move(log);
    save["state"] = state_json(scenario, match.state());
    return save;
}

/// Whether one of them is the other, further on.
template <Ruleset R>
bool share_a_log(const Match<R>& one, const Match<R>& other) {
    const auto is_same = [](const auto& a, const auto& b) {
        return a.action == b.action && a.replies == b.replies;
    };
    const auto shorter =
        static_cast<std::ptrdiff_t>(std::min(one.steps().size(), other.steps().size()));
    return &one.scenario() == &other.scenario() && one.opening() == other.opening() &&
           one.resumed_from() == other.resumed_from() &&
           std::equal(one.steps().begin(), one.steps().begin() + shorter, other.steps().begin(),
                      is_same);
}

template <Ruleset R>
void update(LogCache& cache, const Match<R>& match) {
    const auto* last = cache.battle ? std::get_if<Match<R>>(&*cache.battle) : nullptr;
    const bool goes_on = last != nullptr && share_a_log(*last, match);
    const std::size_t kept = goes_on ? std::min(last->steps().size(), match.steps().size()) : 0;
    cache.texts.resize(kept);
    cache.checksums.resize(kept);
    for (const Json& entry : log_json(match, kept, goes_on ? last->state() : first_state(match))) {
        cache.texts.push_back(json_text(entry, 1));
        cache.checksums.push_back(checksum_of(entry));
    }
    cache.battle = match;
}

/// Indents the entries as `json_text` would have.
void insert_log(std::string& text, const std::vector<std::string>& entries) {
    if (entries.empty()) return;
    constexpr std::string_view opening = R"("log": [)";
    const std::size_t key = text.find(std::string(opening) + "]");
    const std::size_t line = text.rfind('\n', key);
    const std::string margin = text.substr(line, key - line);
    std::string log;
    for (const std::string& entry : entries) {
        if (!log.empty()) log += ',';
        for (const std::string_view part : split_lines(entry))
            log.append(margin).append(" ").append(part);
    }
    text.insert(key + opening.size(), log + margin);
}

Result<std::string> within_limits(std::string text, std::string_view what,
                                  std::optional<std::string> problem) {
    if (text.size() > max_save_bytes)
        problem = "it is over " + std::to_string(max_save_bytes / megabyte) + " MB";
    if (!problem) return text;
    return Error{"too-large", "this " + std::string(what) + " is too long to save: " + *problem};
}

}  // namespace

Json battle_json(const Battle& battle) {
    return std::visit(
        [](const auto& match) { return save_json(match, log_json(match, 0, first_state(match))); },
        battle);
}

Json battle_json(const Battle& battle, LogCache& cache) {
    return std::visit(
        [&](const auto& match) {
            update(cache, match);
            return save_json(match, Json::array());
        },
        battle);
}

Result<std::string> save_text(const Battle& battle, Spacing spacing) {
    return checksummed_text(battle_json(battle), "battle", spacing);
}

Result<std::string> save_text(const Battle& battle, LogCache& cache) {
    return checksummed_text(battle_json(battle, cache), "battle", cache);
}

Result<std::string> checksummed_text(Json save, std::string_view what, Spacing spacing) {
    const auto problem = add_checksum(save);
    return within_limits(spacing == Spacing::indented ? json_text(save, 1) + "\n" : json_text(save),
                         what, problem);
}

Result<std::string> checksummed_text(Json save, std::string_view what, const LogCache& cache) {
    auto problem = add_checksum(save, cache.checksums);
    std::string text = json_text(save, 1) + "\n";
    insert_log(text, cache.texts);
    // A shorter text cannot hold more values than a reader takes.
    if (text.size() > 4 * megabyte) {
        if (const auto read_back = parse_json(text); !read_back) problem = read_back.error();
    }
    return within_limits(std::move(text), what, problem);
}

std::optional<Error> write_save(const std::string& path, std::string_view text) {
    if (const auto old = read_text_file(path, max_save_bytes); old && is_newer_save(*old))
        return Error{"file", "cannot write '" + printable(path) +
                                 "': it holds a save from a newer version of Sortie"};
    return write_file_atomically(path, text);
}

std::optional<Error> save_battle(const Battle& battle, const std::string& path) {
    const auto text = save_text(battle);
    return text ? write_save(path, *text) : text.error();
}

}  // namespace sortie::formats
