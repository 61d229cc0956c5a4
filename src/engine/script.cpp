#include "engine/script.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/play.hpp"

namespace sortie {
namespace {

using Problem = std::optional<Error>;

class StepParser {
public:
    StepParser(const ScriptGrammar& grammar, ScriptStep& step) : grammar_(grammar), step_(step) {}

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
        return parse_refusable(words);
    }

private:
    Problem parse_bare(Words words, ScriptStep::Verb verb) {
        step_.verb = verb;
        return words.size() == 1 ? Problem() : wrong_form(words, folded(words[0]));
    }

    /// An action or `undo`: what can be refused.
    Problem parse_refusable(Words words) {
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
        return grammar_.fault_in(step_.action);
    }

    Problem parse_refusal(Words words) {
        if (words.size() < 4 || !same_word(words[words.size() - 2], "because")) {
            return bad_action("a refusal is written 'refuse ACTION because CODE'");
        }
        std::vector<std::string_view> codes = grammar_.refusal_codes;
        codes.push_back(nothing_to_undo);
        const auto code = find_id("refusal code", codes, words.back());
        if (!code) return code.error();
        step_.refusal = codes[*code];
        return parse_refusable(words.subspan(1, words.size() - 3));
    }

    Problem parse_expectation(Words words) {
        step_.verb = ScriptStep::Verb::expect;
        if (words.size() < 2)
            return bad_action(
                "'expect' needs what to look at and a value, such as 'expect turn 2'");
        // The second word decides first, as a piece may be called `turn`.
        std::string hint;
        for (const std::size_t place : {1U, 0U}) {
            std::vector<std::string_view> known;
            for (std::size_t i = 0; i < grammar_.expectations.size(); ++i) {
                const ScriptGrammar::Expectation& each = grammar_.expectations[i];
                if (static_cast<bool>(each.subject) != (place == 1)) continue;
                known.push_back(split_words(each.usage)[place]);
                if (same_word(known.back(), words[place]))
                    return expect(i, words[0], words.subspan(place + 1));
            }
            if (const auto meant = nearest_spelling(words[place], known); meant && hint.empty())
                hint = fmt::format("; did you mean '{}'?", *meant);
        }
        std::vector<std::string_view> usages;
        usages.reserve(grammar_.expectations.size());
        for (const auto& each : grammar_.expectations) usages.push_back(each.usage);
        return bad_action(fmt::format("the {} rules can expect {}{}", grammar_.ruleset,
                                      listed_with(usages, " or "), hint));
    }

    Problem expect(std::size_t probe, std::string_view subject, Words value) {
        const ScriptGrammar::Expectation& expectation = grammar_.expectations[probe];
        const auto index = expectation.subject ? expectation.subject(subject) : std::size_t{0};
        const auto expected = index ? expectation.value(value) : index.error();
        if (!expected) return expected.error();
        step_.probe = probe;
        step_.subject = *index;
        step_.expected = *expected;
        return std::nullopt;
    }

    const ScriptGrammar& grammar_;
    ScriptStep& step_;
};

/// Replies open a check, as the enemy's opening, or come straight after an action that is played.
bool may_be_answered(const std::vector<ScriptStep>& before) {
    if (before.empty() || before.back().verb == ScriptStep::Verb::reply) return true;
    return before.back().verb == ScriptStep::Verb::act && before.back().refusal.empty();
}

}  // namespace

std::vector<ScriptStep> read_script(const ScriptGrammar& grammar, const Node& steps,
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
        Problem problem = StepParser(grammar, step).parse(action_words(text));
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

Result<std::string> normalise_numbers(Words words, std::size_t count) {
    if (words.size() != count)
        return bad_action(count == 1 ? "expected one number" : "expected two numbers");
    std::vector<std::string> values;
    for (const std::string_view word : words) {
        const auto value = read_whole(word);
        if (!value) return value.error();
        values.push_back(Decimal::parse(word)->is_huge() ? folded(word) : std::to_string(*value));
    }
    return fmt::format("{}", fmt::join(values, " "));
}

}  // namespace sortie
