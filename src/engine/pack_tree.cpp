#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/text.hpp"
#include "engine/pack_files.hpp"
#include "schema/toml_text.hpp"

// Joins a pack's files into one table.

namespace sortie {
namespace {

std::pair<int, int> position_of(const Place& place) { return {place.line, place.column}; }

/// A table that a heading only passes through, as `[a.b]` does `a`, starts where its first entry
/// does. So does the list that `[[a]]` makes.
bool is_implied(const Node& node) {
    return !node.children.empty() &&
           position_of(node.children.front().place) == position_of(node.place);
}

std::size_t count_values(const Node& node) {
    std::size_t count = node.children.size();
    for (const Node& child : node.children) count += count_values(child);
    return count;
}

void move_children(Node& from, Node& to) {
    std::move(from.children.begin(), from.children.end(), std::back_inserter(to.children));
}

/// Makes one table of `[Units.a]` and `[units.b]`, as TOML would if they were spelt alike.
void join_spellings(Node& table, bool is_top) {
    std::map<std::string, std::size_t> firsts;
    std::vector<Node> entries;
    std::set<std::size_t> joined;
    for (Node& entry : table.children) {
        const auto [found, is_new] = firsts.emplace(folded(entry.key), entries.size());
        Node* first = is_new ? nullptr : &entries[found->second];
        const bool may_join =
            first != nullptr && first->type == entry.type &&
            (entry.type == Node::Type::table ? is_top || is_implied(*first) || is_implied(entry)
                                             : is_implied(*first) && is_implied(entry));
        if (may_join) {
            move_children(entry, *first);
            joined.insert(found->second);
        } else {
            entries.push_back(std::move(entry));
        }
    }
    table.children = std::move(entries);
    for (std::size_t i = 0; i < table.children.size(); ++i) {
        Node& entry = table.children[i];
        if (joined.contains(i)) {
            std::stable_sort(entry.children.begin(), entry.children.end(),
                             [](const Node& a, const Node& b) {
                                 return position_of(a.place) < position_of(b.place);
                             });
        }
        if (entry.type == Node::Type::table) join_spellings(entry, false);
    }
}

/// Every file may say `format` and `ruleset` again.
bool repeats_heading(const Node& first, const Node& again) {
    const auto number = number_in(first);
    const auto other = number_in(again);
    if (same_word(first.key, "format") && number && other)
        return number->millionths_nearest() == other->millionths_nearest();
    return same_word(first.key, "ruleset") && same_word(first.text, again.text);
}

/// Adds one file's top-level keys to the pack's. Tables of one name become one table.
void add_file(Node& root, Node file) {
    constexpr std::size_t more_than_any_pack_has = 64;
    if (file.children.size() < more_than_any_pack_has) join_spellings(file, true);
    for (Node& value : file.children) {
        const auto end = root.children.end();
        const auto first = std::find_if(
            root.children.size() < more_than_any_pack_has ? root.children.begin() : end, end,
            [&](const Node& old) { return same_word(old.key, value.key); });
        if (first != end && first->type == Node::Type::table && value.type == first->type) {
            move_children(value, *first);
        } else if (first == end || !repeats_heading(*first, value)) {
            root.children.push_back(std::move(value));
        }
    }
}

}  // namespace

PackTree parse_files(const std::vector<SourceFile>& files) {
    PackTree tree;
    auto& [root, faults, unreadable] = tree;
    root.type = Node::Type::table;
    std::size_t values = 0;
    for (const SourceFile& file : files) {
        const std::string name = std::filesystem::path(file.path).filename().string();
        if (!root.place.file || same_word(name, "pack.toml"))
            root.place.file = std::make_shared<const std::string>(file.path);
        auto parsed = parse_toml(file.text, file.path);
        if (!parsed) {
            faults.push_back(parsed.error());
            unreadable += file.text;
            // Its heading may still say which ruleset the other files are to be judged by.
            const std::size_t heading = file.text.find("\n[");
            if (heading != std::string::npos)
                parsed = parse_toml(std::string_view(file.text).substr(0, heading), file.path);
        }
        if (!parsed) continue;
        values += count_values(*parsed);
        if (values > max_pack_values) {
            faults.push_back({parsed->place, too_many_values()});
            root.children.clear();
            break;
        }
        add_file(root, std::move(*parsed));
    }
    return tree;
}

}  // namespace sortie
