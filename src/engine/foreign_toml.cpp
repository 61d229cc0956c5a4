#include "engine/foreign_toml.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "engine/pack.hpp"
#include "engine/ruleset.hpp"

namespace sortie {
namespace {

/// The keys of packs of every ruleset.
struct PackKeys {
    std::vector<std::string_view> top;
    std::set<std::string_view> top_tables;
    std::set<std::string_view> all;

    PackKeys() {
        for (const std::string_view ruleset : AnyRuleset::names()) {
            add(pack_form(ruleset));
            for (const Form& part : pack_form(ruleset).parts) {
                top.push_back(part.key);
                if (part.type == Form::Type::table || part.type == Form::Type::catalogue)
                    top_tables.insert(part.key);
            }
        }
    }

    void add(const Form& form) {
        if (!form.key.empty()) all.insert(form.key);
        for (const Form& part : form.parts) add(part);
    }
};

const PackKeys& pack_keys() {
    static const PackKeys keys;
    return keys;
}

/// Many tools have these keys too.
bool is_common_key(std::string_view key) { return key == "name" || key == "description"; }

/// The values under keys that packs have, less those under other keys.
int likeness_to_pack(const Node& node, bool is_top) {
    int likeness = 0;
    for (const Node& child : node.children) {
        const std::string key = folded(child.key);
        if (child.type == Node::Type::table ||
            (!child.children.empty() && child.children.front().type == Node::Type::table)) {
            likeness += likeness_to_pack(child, false);
        } else if (is_top || !is_common_key(key)) {
            likeness += pack_keys().all.contains(key) ? 1 : -1;
        }
    }
    return likeness;
}

/// Whether a top-level value is one of a pack's, or a misspelling of one.
bool is_meant_for_pack(const Node& value) {
    const auto key = nearest_spelling(value.key, pack_keys().top);
    if (!key || is_common_key(folded(value.key))) return false;
    if (value.type != Node::Type::table) return true;
    return pack_keys().top_tables.contains(*key) &&
           (same_word(*key, value.key) || likeness_to_pack(value, false) >= 0);
}

/// One that was cut down to its check is meant for the pack that it lies in.
bool is_recorded_battle(std::string_view text) {
    return text.find(recorded_battle_heading) != std::string_view::npos &&
           text.find("\n[encounters.") != std::string_view::npos &&
           text.find("\nruleset") != std::string_view::npos;
}

/// Most of a pack's files are known by this, and so are not parsed twice.
bool has_pack_heading(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        if (!line.starts_with('[')) continue;
        return pack_keys().top_tables.contains(line.substr(1, line.find_first_of(".]") - 1));
    }
    return false;
}

}  // namespace

bool is_foreign_toml(std::string_view text) {
    if (is_recorded_battle(text)) return true;
    if (has_pack_heading(text)) return false;
    const auto root = parse_toml(text, "");
    return root && std::none_of(root->children.begin(), root->children.end(), is_meant_for_pack) &&
           likeness_to_pack(*root, true) < 0;
}

}  // namespace sortie
