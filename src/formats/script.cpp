#include "formats/script.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/play.hpp"

namespace sortie::formats {
namespace {

using Problem = std::optional<Error>;

/// `none`, or some statuses in any order.
Result<std::string> status_words(Words words) {
    if (words.empty()) return bad_action("expected statuses, or none");
    grid::Piece piece;
    for (const std::string_view word : words) {
        if (words.size() == 1 && same_word(word, "none")) break;
        const auto status = read_keyword<grid::Status>("a status", word);
        if (!status) return status.error();
        piece.set(*status, 1);
    }
    return statuses_text(piece);
}

/// A terrain, and then `fire`, `smoke` or both.
Result<std::string> tile_words(Words words) {
    if (words.empty()) return bad_action("expected a terrain");
    const auto terrain = read_keyword<grid::Terrain>("a terrain", words[0]);
    if (!terrain) return terrain.error();
    grid::Tile tile{*terrain};
    for (const std::string_view word : words.subspan(1)) {
        if (!same_word(word, "fire") && !same_word(word, "smoke"))
            return bad_action(in_quotes(word) + " is neither fire nor smoke");
        (same_word(word, "fire") ? tile.fire : tile.smoke) = true;
    }
    return tile_text(tile);
}

template <class R>
class StepParser {
public:
    StepParser(const typename R::Scenario& scenario, ScriptStep& step)
        : scenario_(scenario), step_(step) {}

    Problem parse(Words words) {
        const std::string verb = folded(words[0]);
        if (verb == "expect") return parse_expectation(words.subspan(1));
        if (verb == "refuse") return parse_refusal(words);
        if (verb == "restart") return parse_bare(words, ScriptStep::Verb::restart);
        if (verb == "reply") return parse_reply(words.subspan(1));
        constexpr auto verbs = keyword_list("expect", "refuse", "restart", "undo", "reply");
        if (const auto meant = nearest_spelling(verb, verbs);
            meant && verb != "undo" && verb != "ready") {
            return bad_action(
                fmt::format("unknown step {}; did you mean '{}'?", in_quotes(words[0]), *meant));
        }
        return parse_deed(words);
    }

private:
    static constexpr bool is_gridless = std::is_same_v<R, gridless::Rules>;

    Problem parse_bare(Words words, ScriptStep::Verb verb) {
        step_.verb = verb;
        return words.size() == 1 ? Problem() : wrong_form(words, folded(words[0]));
    }

    /// An action or `undo`: what can be refused.
    Problem parse_deed(Words words) {
        if (same_word(words[0], "undo")) return parse_bare(words, ScriptStep::Verb::undo);
        return parse_played(words);
    }

    Problem parse_reply(Words words) {
        step_.verb = ScriptStep::Verb::reply;
        return words.empty() ? bad_action("a reply is written 'reply ACTION'")
                             : parse_played(words);
    }

    Problem parse_played(Words words) {
        step_.action = fmt::format("{}", fmt::join(words, " "));
        const auto action = parse_action(scenario_, typename R::State{}, step_.action);
        // A place too far out to hold is well formed, and is refused when the step runs.
        if (action || find_keyword<typename R::Refusal>(action.error().code)) return std::nullopt;
        return action.error();
    }

    Problem parse_refusal(Words words) {
        if (words.size() < 4 || !same_word(words[words.size() - 2], "because")) {
            return bad_action("a refusal is written 'refuse ACTION because CODE'");
        }
        const auto& of_rules = keywords<typename R::Refusal>;
        std::vector<std::string_view> codes(of_rules.begin(), of_rules.end());
        codes.push_back(nothing_to_undo);
        const auto code = find_id("refusal code", codes, words.back());
        if (!code) return code.error();
        step_.refusal = codes[*code];
        return parse_deed(words.subspan(1, words.size() - 3));
    }

    Problem parse_expectation(Words words) {
        step_.verb = ScriptStep::Verb::expect;
        if (words.size() < 2)
            return bad_action(
                "'expect' needs what to look at and a value, such as 'expect turn 2'");
        // The second word decides, as a piece may be called `turn`.
        const std::string property = folded(words[1]);
        const Words value = words.subspan(2);
        if (property == "at")
            return about_piece(words[0], Probe::at, normalise_place(scenario_, value));
        if (property == "hp") return about_piece(words[0], Probe::hp, numbers(value, 1));
        if (property == "gone" && value.empty())
            return about_piece(words[0], Probe::gone, std::string("gone"));
        if (property == "order") return about_piece(words[0], Probe::order, numbers(value, 1));
        if constexpr (is_gridless) {
            if (property == "ap") return about_piece(words[0], Probe::ap, numbers(value, 1));
            if (property == "status") return about_objective(words[0], value);
            if (same_word(words[0], "score"))
                return expect(Probe::score, numbers(words.subspan(1), 2));
        } else {
            if (property == "statuses")
                return about_piece(words[0], Probe::statuses, status_words(value));
            if (property == "tile") return about_cell(words[0], value);
        }
        if (same_word(words[0], "turn")) return expect(Probe::turn, numbers(words.subspan(1), 1));
        if (same_word(words[0], "outcome")) {
            return expect(Probe::outcome,
                          one_keyword<typename R::Outcome>("an outcome", words.subspan(1)));
        }
        return unknown_expectation(words);
    }

    static Error unknown_expectation(Words words) {
        const auto meant = nearest_spelling(words[0], keyword_list("turn", "outcome", "score"));
        const auto other = nearest_spelling(words[1], keyword_list("at", "hp", "gone", "status"));
        const auto hint = other ? other : meant;
        const bool is_news = hint && !same_word(*hint, words[0]) && !same_word(*hint, words[1]);
        return bad_action(fmt::format(
            "the {} rules can expect ID at PLACE, ID hp N, ID gone, {}turn N or outcome WORD{}",
            R::name,
            is_gridless ? "ID ap N, ID order N, OBJECTIVE status WORD, score BLUE RED, "
                        : "ID statuses WORDS, ID order N, CELL tile WORDS, ",
            is_news ? fmt::format("; did you mean '{}'?", *hint) : ""));
    }

    static Result<std::string> numbers(Words words, std::size_t count) {
        if (words.size() != count)
            return bad_action(count == 1 ? "expected one number" : "expected two numbers");
        std::vector<std::string> values;
        for (const std::string_view word : words) {
            const auto value = read_whole(word);
            if (!value) return value.error();
            values.push_back(Decimal::parse(word)->is_huge() ? folded(word)
                                                             : std::to_string(*value));
        }
        return fmt::format("{}", fmt::join(values, " "));
    }

    template <class Enum>
    static Result<std::string> one_keyword(std::string_view what, Words words) {
        if (words.size() != 1) return bad_action(fmt::format("expected {}, in one word", what));
        const auto value = read_keyword<Enum>(what, words[0]);
        if (!value) return value.error();
        return std::string(keyword(*value));
    }

    Problem expect(Probe probe, const Result<std::string>& value) {
        if (!value) return value.error();
        step_.probe = probe;
        step_.expected = *value;
        return std::nullopt;
    }

    Problem about_piece(std::string_view word, Probe probe, const Result<std::string>& value) {
        const auto id = find_piece(scenario_, word);
        if (!id) return id.error();
        step_.subject = id->index();
        return expect(probe, value);
    }

    Problem about_cell(std::string_view word, Words value) {
        if constexpr (!is_gridless) {
            const auto cell = parse_cell(word);
            if (!cell || !scenario_.setup.board.contains(*cell))
                return bad_action(in_quotes(word) + " is not a cell of the board");
            step_.subject = cell->index();
        }
        return expect(Probe::tile, tile_words(value));
    }

    Problem about_objective(std::string_view word, Words value) {
        if constexpr (is_gridless) {
            const auto index = find_by_id("objective", scenario_.setup.objectives, word);
            if (!index) return index.error();
            step_.subject = *index;
        }
        return expect(Probe::status, one_keyword<gridless::Status>("a status", value));
    }

    const typename R::Scenario& scenario_;
    ScriptStep& step_;
};

/// Replies open a check, as the enemy's opening, or come straight after an action that is played.
bool may_be_answered(const std::vector<ScriptStep>& before) {
    if (before.empty() || before.back().verb == ScriptStep::Verb::reply) return true;
    return before.back().verb == ScriptStep::Verb::act && before.back().refusal.empty();
}

}  // namespace

template <class R>
std::vector<ScriptStep> read_script(const typename R::Scenario& scenario, const Node& steps,
                                    Reader& reader) {
    std::vector<ScriptStep> script;
    if (steps.type != Node::Type::text) {
        reader.mismatch(steps, "steps", "a text with one step to a line");
        return script;
    }
    int line_index = -1;
    for (const std::string_view line : split_lines(steps.text)) {
        ++line_index;
        const std::string_view text = trimmed(line.substr(0, line.find('#')));
        if (text.empty() || reader.is_swamped()) continue;
        const Place place = steps.place_of(line_index, line, text);
        if (script.size() == max_script_steps) {
            reader.fault(place, fmt::format("a check has at most {} steps", max_script_steps));
            break;
        }
        const bool may_reply = may_be_answered(script);
        ScriptStep& step = script.emplace_back();
        step.text = text;
        step.place = place;
        Problem problem = StepParser<R>(scenario, step).parse(action_words(text));
        if (!problem && step.verb == ScriptStep::Verb::reply && !may_reply)
            problem =
                bad_action("a reply comes first, or straight after the action that it answers");
        if (problem) {
            reader.fault(place,
                         fmt::format("in the step {}: {}", in_quotes(text), problem->message));
        }
    }
    return script;
}

template std::vector<ScriptStep> read_script<grid::Rules>(const grid::Scenario&, const Node&,
                                                          Reader&);
template std::vector<ScriptStep> read_script<gridless::Rules>(const gridless::Scenario&,
                                                              const Node&, Reader&);

}  // namespace sortie::formats
