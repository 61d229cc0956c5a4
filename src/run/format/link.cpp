#include "run/format/link.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "schema/decimal.hpp"

namespace sortie::run {
namespace {

std::optional<std::uint64_t> seed_in(std::string_view text) {
    const auto digits = Decimal::parse(text);
    return digits ? digits->natural() : std::nullopt;
}

Result<Link> puzzle_link(std::string_view text) {
    if (same_word(text, "daily"))
        return Link(grid::PuzzleChoice{grid::Grade::medium, grid::daily_seed()});
    const std::size_t dash = std::min(text.find('-'), text.size());
    const auto grade = find_keyword<grid::Grade>(text.substr(0, dash));
    const auto seed = seed_in(text.substr(std::min(dash + 1, text.size())));
    if (grade && seed) return Link(grid::PuzzleChoice{*grade, *seed});
    return Error{"bad-link", "the link's puzzle " + in_quotes(text) +
                                 " is neither 'daily' nor a grade and a number, such as 'hard-3'"};
}

std::vector<std::pair<std::string_view, std::string_view>> pairs_in(std::string_view query) {
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    if (query.starts_with('?')) query.remove_prefix(1);
    while (!query.empty()) {
        const std::string_view pair = query.substr(0, query.find('&'));
        query.remove_prefix(std::min(pair.size() + 1, query.size()));
        const std::string_view key = pair.substr(0, pair.find('='));
        pairs.emplace_back(key, pair.substr(std::min(key.size() + 1, pair.size())));
    }
    return pairs;
}

}  // namespace

Result<Link> parse_link(std::string_view query) {
    for (const auto& [key, value] : pairs_in(query)) {
        if (same_word(key, "puzzle")) return puzzle_link(value);
        if (!same_word(key, "seed")) continue;
        if (const auto seed = seed_in(value)) return Link(RunSeed{*seed});
        return Error{"bad-link",
                     fmt::format("the link's seed {} is not a whole number from 0 to {}",
                                 in_quotes(value), UINT64_MAX)};
    }
    return Link();
}

std::string_view game_in_link(std::string_view query) {
    for (const auto& [key, value] : pairs_in(query)) {
        if (same_word(key, "game")) return value;
    }
    return {};
}

std::string link_text(RunSeed run) { return fmt::format("seed={}", run.seed); }

std::string link_text(const grid::PuzzleChoice& puzzle) {
    return fmt::format("puzzle={}-{}", keyword(puzzle.grade), puzzle.seed);
}

}  // namespace sortie::run
