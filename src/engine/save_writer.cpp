#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/save.hpp"
#include "schema/checksum.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie {
namespace {

Json step_json(const LoggedStep& step) {
    Json entry = Json::object();
    if (!step.action.empty()) entry["action"] = step.action;
    if (!step.replies.empty()) entry["replies"] = step.replies;
    entry["hash"] = step.hash;
    return entry;
}

Json save_json(const AnyBattle& battle, Json log) {
    Json save{{"sortie", "battle"},
              {"format", save_format},
              {"rules", battle->rules_version()},
              {"seed", std::to_string(battle->seed())},  // Many JSON tools round large numbers.
              {"pack", battle->pack_json()},
              {"opening", step_json(battle->opening())}};
    if (battle->is_resumed()) save["from"] = battle->first_state_json();
    save["log"] = std::move(log);
    save["state"] = battle->report().json()["state"];
    return save;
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
        problem = tr("it is over {size} MB", {{"size", max_save_bytes / megabyte}});
    if (!problem) return text;
    const Argument reason{"reason", *problem};
    return Error{"too-large", what == "run"
                                  ? tr("this run is too long to save: {reason}", {reason})
                                  : tr("this battle is too long to save: {reason}", {reason})};
}

}  // namespace

Json battle_json(const AnyBattle& battle) {
    Json log = Json::array();
    for (const LoggedStep& step : battle->log()) log.push_back(step_json(step));
    return save_json(battle, std::move(log));
}

Json battle_json(const AnyBattle& battle, LogCache& cache) {
    const std::vector<LoggedStep> added =
        battle->log(cache.battle ? cache.battle->operator->() : nullptr);
    cache.texts.resize(battle->step_count() - added.size());
    cache.checksums.resize(cache.texts.size());
    for (const LoggedStep& step : added) {
        cache.texts.push_back(json_text(step_json(step), 1));
        cache.checksums.push_back(checksum_of(step_json(step)));
    }
    cache.battle = battle;
    return save_json(battle, Json::array());
}

Result<std::string> save_text(const AnyBattle& battle, Spacing spacing) {
    return checksummed_text(battle_json(battle), "battle", spacing);
}

Result<std::string> save_text(const AnyBattle& battle, LogCache& cache) {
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
        return Error{"file",
                     tr("cannot write '{path}': {reason}",
                        {{"path", printable(path)},
                         {"reason", tr("it holds a save from a newer version of Sortie")}})};
    return write_file_atomically(path, text);
}

}  // namespace sortie
