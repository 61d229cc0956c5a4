#include "lab/report/csv.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "lab/report/conclusions.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::lab {
namespace {

bool starts_formula(std::string_view text) {
    constexpr auto signs = keyword_list("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20");
    while (text.starts_with(' ') || text.starts_with('"')) text.remove_prefix(1);
    return std::any_of(signs.begin(), signs.end(),
                       [&](std::string_view sign) { return text.starts_with(sign); });
}

}  // namespace

std::string csv_text(std::string_view text) {
    const std::string shown = printable(text);
    std::string field;
    for (std::size_t at = 0; at < shown.size(); ++at) {
        // Where the decimal sign is a comma, spreadsheets start a new cell at each semicolon.
        const bool may_start_cell = at == 0 || shown[at - 1] == ';';
        if (may_start_cell && starts_formula(std::string_view(shown).substr(at))) field += '\'';
        field.append(shown[at] == '"' ? 2 : 1, shown[at]);
    }
    return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_row(const Study& study, const PlayedGame& game) {
    const GameRecord& record = game.record;
    const Casualties& sums = record.casualties;
    const Defeat& defeat = record.defeat;
    const std::string stop =
        defeat.stop ? fmt::format("{},{}", defeat.stop->region + 1, defeat.stop->row_text()) : ",";
    // The fingerprint starts with a letter, or some would be read as numbers.
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},h{},{},{},{},{}\n", game.number,
                       csv_text(variant_title(study, game.variant)), csv_text(game.encounter.id),
                       csv_text(game.encounter.name), record.seed, record.outcome,
                       record.tally.wins, record.turns, sums.damage_dealt, sums.damage_taken,
                       sums.kills, sums.losses, record.tally.fairness.mended,
                       hash_text(record.fingerprint), defeat.cause, csv_text(defeat.final_blow),
                       stop, csv_text(defeat.layout));
}

}  // namespace sortie::lab
