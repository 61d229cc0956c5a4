#include "storage/saves/output.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/pack.hpp"
#include "run/format/game.hpp"

namespace sortie {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_output_bytes = 256 * megabyte;
constexpr std::string_view mark_key = "output";
constexpr std::string_view png_end = "\0\0\0\0IEND\xae\x42\x60\x82"sv;
/// A PNG text chunk, with its length and its CRC.
constexpr std::string_view screenshot_mark = "\0\0\0\x0ftEXtSoftware\0Sortie\x5b\x4d\x28\xfc"sv;

std::string_view noun_for(Output kind) {
    constexpr auto nouns = keyword_list("saved battle", "saved run", "save", "puzzle", "replay",
                                        "table of games", "report", "screenshot");
    return nouns.at(static_cast<std::size_t>(kind));
}

/// Whether it is a line of a table of games, as they ended before a defeat had columns.
bool ends_with_fingerprint(std::string_view row) {
    constexpr std::size_t digits = 16;
    return (csv_header.starts_with(row) && row.ends_with(",fingerprint")) ||
           (row.size() > digits + 2 && row.rfind(",h") == row.size() - digits - 2 &&
            row.find_last_not_of("0123456789abcdef") == row.size() - digits - 1);
}

/// Whether every line is the header or a game. It may be too large to hold.
bool is_table_of_games(const std::string& path) {
    constexpr int defeat_columns = 5;
    std::ifstream file(path, std::ios::binary);
    std::string line(megabyte, '\0');
    while (file.getline(line.data(), static_cast<std::streamsize>(line.size()))) {
        const std::string_view row(line.data(), line.find('\0'));
        std::string_view start = row;
        for (int i = 0; i < defeat_columns; ++i) start = start.substr(0, start.rfind(','));
        if (start.ends_with(",fingerprint") && !csv_header.starts_with(row)) return false;
        if (!ends_with_fingerprint(row) && !ends_with_fingerprint(start)) return false;
    }
    return file.eof();
}

bool leads_to(const AnyBattle& earlier, const AnyBattle& later) {
    Json before = battle_json(earlier);
    Json after = battle_json(later);
    const Json& log = before["log"];
    if (log.size() > after["log"].size() ||
        !std::equal(log.begin(), log.end(), after["log"].begin()))
        return false;
    for (const char* key : {"log", "state"}) after[key] = before[key];
    return before == after;
}

/// A run keeps no log, so the stops that it has visited stand for one.
bool leads_to(const run::Run& earlier, const run::Run& later) {
    const run::Journey& before = earlier.journey();
    const run::Journey& after = later.journey();
    if (before.seed != after.seed || before.squad != after.squad ||
        before.difficulty != after.difficulty ||
        pack_json(earlier.world()) != pack_json(later.world()))
        return false;
    const auto same_or_visited_since = [](run::Stop old, const run::Stop& now) {
        old.visited = old.visited || now.visited;
        return old == now;
    };
    const auto follows = [&](const run::Map& old, const run::Map& now) {
        return std::equal(old.begin(), old.end(), now.begin(), now.end(), same_or_visited_since);
    };
    if (!std::equal(before.maps.begin(), before.maps.end(), after.maps.begin(), after.maps.end(),
                    follows))
        return false;
    if (before.maps != after.maps) return true;
    if (earlier.is_in_battle())
        return !later.is_in_battle() || leads_to(earlier.battle(), later.battle());
    return before == after || (before.stage != run::Stage::map && after.stage == run::Stage::map);
}

bool is_continued_by(const Game& old, std::string_view bytes) {
    const auto next = parse_any_save(bytes);
    if (!next || next->game.index() != old.index()) return false;
    if (is_run(old)) return leads_to(std::get<run::Run>(old), std::get<run::Run>(next->game));
    return leads_to(std::get<AnyBattle>(old), std::get<AnyBattle>(next->game));
}

std::string not_a(Output kind) {
    if (kind == Output::battle_save) return tr("it is not a saved battle that Sortie wrote");
    if (kind == Output::run_save) return tr("it is not a saved run that Sortie wrote");
    return fmt::format("it is not a {} that Sortie wrote", noun_for(kind));
}

/// Why a save may not take the place of this text. Empty if it may.
std::string objection_to_save(const std::string& old, Output kind, std::string_view bytes) {
    const auto tree = parse_json(old);
    const auto says = [&](std::string_view key, std::string_view word) {
        return tree && tree->text_at(key) == word;
    };
    const bool is_run = says("sortie", "run");
    if (!is_run && !says("sortie", "battle")) return not_a(kind);
    if (is_newer_save(old)) return tr("it holds a save from a newer version of Sortie");
    if (kind == Output::checkpoint || says(mark_key, noun_for(kind))) return "";
    if (is_run != (kind == Output::run_save))
        return is_run ? tr("it holds a saved run") : tr("it holds a saved battle");
    const auto loaded = parse_any_save(old);
    if (!loaded) return tr("it holds a save that cannot be opened");
    if (is_over(loaded->game) || is_continued_by(loaded->game, bytes)) return "";
    return is_run ? tr("it holds a run that is not over")
                  : tr("it holds a battle that is not over");
}

/// Why the file, which is there, must stay. Empty if it need not.
std::string objection_to(const std::string& path, Output kind, std::string_view bytes,
                         std::string_view held) {
    if (kind == Output::csv) return is_table_of_games(path) ? "" : not_a(kind);
    const auto old = read_file(path, max_output_bytes);
    if (!old) return not_a(kind);
    if (old->empty() || *old == held) return "";
    if (kind == Output::report) {
        const bool is_report = old->starts_with("<!doctype html>") &&
                               old->find(report_mark) != std::string::npos &&
                               old->ends_with("</html>\n");
        return is_report ? "" : not_a(kind);
    }
    if (kind == Output::screenshot)
        return old->ends_with(std::string(screenshot_mark).append(png_end)) ? "" : not_a(kind);
    const std::string text = normalised_text(*old);
    return !held.empty() && text == held ? "" : objection_to_save(text, kind, bytes);
}

std::optional<Error> refusal_of(const std::string& path, Output kind, std::string_view bytes,
                                std::string_view held) {
    if (auto error = check_writable(path)) return error;
    const std::string objection = is_plain_file(path) ? objection_to(path, kind, bytes, held) : "";
    if (objection.empty()) return std::nullopt;
    return Error{
        "file",
        tr("cannot write over '{path}': {reason}. Choose another name, or move that file away",
           {{"path", printable(path)}, {"reason", objection}})};
}

}  // namespace

std::optional<Error> check_output(const std::string& path, Output kind) {
    return refusal_of(path, kind, {}, {});
}

std::optional<Error> write_output(const std::string& path, Output kind, std::string_view bytes,
                                  std::string_view held) {
    if (auto refusal = refusal_of(path, kind, bytes, held)) return refusal;
    return write_file_atomically(path, bytes);
}

std::optional<Error> write_marked_save(const std::string& path, Output kind,
                                       const AnyBattle& battle) {
    Json save = battle_json(battle);
    save[std::string(mark_key)] = noun_for(kind);
    const auto text = checksummed_text(std::move(save), "battle", Spacing::indented);
    return text ? write_output(path, kind, *text) : text.error();
}

std::optional<Error> write_screenshot(const std::string& path, std::string png) {
    SORTIE_ASSERT(png.ends_with(png_end));
    png.insert(png.size() - png_end.size(), screenshot_mark);
    return write_output(path, Output::screenshot, png);
}

}  // namespace sortie
