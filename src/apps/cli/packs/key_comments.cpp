#include "apps/cli/packs/key_comments.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "schema/decimal.hpp"
#include "schema/node.hpp"
#include "schema/toml_text.hpp"

namespace sortie {
namespace {

constexpr std::size_t remark_width = 96;

std::string allowed_values(const Form& form) {
    if ((form.type == Form::Type::whole || form.type == Form::Type::formula) &&
        form.least < form.most)
        return fmt::format("{} to {}", form.least, form.most);
    if (form.type == Form::Type::metres)
        return fmt::format("{} to {}", millionths_text(form.least), millionths_text(form.most));
    const auto is_in_help = [&](const std::string& word) {
        return form.help.find(word) != std::string::npos;
    };
    if (form.type != Form::Type::keyword ||
        std::all_of(form.words.begin(), form.words.end(), is_in_help))
        return "";
    return fmt::format("{}", fmt::join(form.words, ", "));
}

/// `move: the steps that it takes in one move (0 to 1000; default 0)`
std::string remark_on(const Form& form) {
    std::string terms = allowed_values(form);
    if (!form.is_required && !form.usual.empty())
        terms += (terms.empty() ? "default " : "; default ") + form.usual;
    return form.key + ": " + form.help + (terms.empty() ? "" : " (" + terms + ")");
}

std::vector<std::string> comment_lines(std::string_view remark) {
    std::vector<std::string> lines{"#"};
    for (const std::string_view word : split_words(remark)) {
        if (lines.back().size() + word.size() >= remark_width) lines.emplace_back("#  ");
        lines.back().append(" ").append(word);
    }
    return lines;
}

using LineAndColumn = std::pair<int, int>;

template <class Key>
void keep_first(std::map<Key, LineAndColumn>& firsts, const Key& key, LineAndColumn place) {
    LineAndColumn& first = firsts.emplace(key, place).first->second;
    first = std::min(first, place);
}

void find_first_uses(const Node& node, const Form& form,
                     std::map<const Form*, LineAndColumn>& uses) {
    const bool has_items = form.type == Form::Type::list || form.type == Form::Type::catalogue;
    for (const Node& child : node.children) {
        const Form* inner = has_items ? &form.item() : form.find(child.key);
        if (inner == nullptr) continue;
        if (!has_items) keep_first(uses, inner, {child.key_place.line, child.key_place.column});
        find_first_uses(child, *inner, uses);
    }
}

/// Each remark once, at the first place where it applies.
std::multimap<LineAndColumn, std::string> remarks_by_place(const Node& root, const Form& pack) {
    std::map<const Form*, LineAndColumn> uses;
    find_first_uses(root, pack, uses);
    std::map<std::string, LineAndColumn> firsts;
    for (const auto& [form, place] : uses) keep_first(firsts, remark_on(*form), place);
    std::multimap<LineAndColumn, std::string> by_place;
    for (const auto& [remark, place] : firsts) by_place.emplace(place, remark);
    return by_place;
}

/// The text cut at each line end that is not in a string: wherever a comment may go.
std::vector<std::string_view> whole_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const bool ends_line = text[at] == '\n';
        at = starts_literal(text[at]) ? skip_literal(text, at) : at + 1;
        if (!ends_line && at < text.size()) continue;
        lines.push_back(text.substr(start, at - start));
        start = at;
    }
    return lines;
}

}  // namespace

std::string with_remarks(std::string_view text, const Form& pack) {
    const auto root = parse_toml(text, "");
    if (!root) return std::string(text);
    const auto remarks = remarks_by_place(*root, pack);

    const std::vector<std::string_view> lines = whole_lines(text);
    std::set<std::string_view> present;
    for (const std::string_view line : lines) present.insert(trimmed(line));

    std::string remarked;
    auto next = remarks.begin();
    int last = 0;
    for (const std::string_view line : lines) {
        last += 1 + static_cast<int>(std::count(line.begin(), line.end() - 1, '\n'));
        const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
        for (; next != remarks.end() && next->first.first <= last; ++next) {
            const std::vector<std::string> comment = comment_lines(next->second);
            if (present.contains(comment.front())) continue;
            for (const std::string& part : comment) remarked.append(indent).append(part) += '\n';
        }
        remarked += line;
    }
    return remarked;
}

}  // namespace sortie
