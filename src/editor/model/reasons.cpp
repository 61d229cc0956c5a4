#include "editor/model/reasons.hpp"

#include <algorithm>

#include "editor/model/values.hpp"
#include "schema/decimal.hpp"

namespace sortie::editor::model {

namespace {

constexpr std::size_t max_alternatives = 300;

/// With its coordinates to a tenth of a metre, which is enough to tell plans apart.
std::string abridged(const std::string& action) {
    std::string text;
    for (const std::string_view word : split_words(action)) {
        const Node number = typed_number(word);
        const auto length =
            word.find('.') != std::string_view::npos ? length_in(&number) : std::nullopt;
        constexpr std::int64_t tenth = million / 10;
        text += text.empty() ? "" : " ";
        text +=
            length ? length_value((*length + tenth / 2) / tenth * tenth).text : std::string(word);
    }
    return text;
}

}  // namespace

std::string plan_text(const std::vector<std::string>& actions, const std::string& name) {
    std::string all;
    for (const std::string& action : actions) {
        std::string text = abridged(action);
        all += (all.empty() ? "" : ", ") + text.erase(text.find(' '), name.size() + 1);
    }
    return actions.empty() ? "stay" : all;
}

void rank_alternatives(Decision& decision) {
    auto& all = decision.alternatives;
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
        return std::pair(a.score, a.is_chosen) > std::pair(b.score, b.is_chosen);
    });
    decision.weighed = all.size();
    std::size_t place = 0;
    bool has_chosen = false;
    // A plan that was tried twice is chosen by its better score.
    for (Alternative& each : all) {
        each.is_chosen = each.is_chosen && !has_chosen;
        has_chosen = has_chosen || each.is_chosen;
    }
    std::erase_if(all,
                  [&](const auto& each) { return ++place > max_alternatives && !each.is_chosen; });
}

}  // namespace sortie::editor::model
