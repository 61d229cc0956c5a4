#include "editor/model/renaming.hpp"

#include <map>

#include "base/keyword.hpp"
#include "editor/model/mentions.hpp"
#include "editor/model/outline.hpp"
#include "engine/words.hpp"
#include "schema/reader.hpp"

namespace sortie::editor::model {
namespace {

enum class Role : std::uint8_t { none, piece, ability, objective, unit, status, tile, counter };

/// In `expect SUBJECT PROPERTY VALUES`, where the subject has the place 1.
Role role_in_expectation(const std::string& property, std::size_t place) {
    if (place > 2 && (property == "statuses" || property == "stacks")) return Role::status;
    if (place == 3 && property == "unit") return Role::unit;
    if (place == 3 && property == "tile") return Role::tile;
    if (place != 1) return Role::none;
    if (property == "status") return Role::objective;
    if (property == "count") return Role::counter;
    constexpr auto of_pieces =
        keyword_list("at", "hp", "ap", "gone", "order", "statuses", "stacks", "unit");
    return std::count(of_pieces.begin(), of_pieces.end(), property) > 0 ? Role::piece : Role::none;
}

/// What a word of a step names. Its place decides, as a piece may be called `end` or `c4`.
Role role_of(Words words, std::size_t index) {
    constexpr auto verbs = keyword_list("move", "attack", "announce", "shoot", "expect");
    const auto is_verb = [&](std::string_view word) {
        return std::find(verbs.begin(), verbs.end(), folded(word)) != verbs.end();
    };
    if (words.size() > 3 && same_word(words.front(), "refuse"))
        words = words.first(words.size() - 2);
    const auto verb =
        static_cast<std::size_t>(std::find_if(words.begin(), words.end(), is_verb) - words.begin());
    if (index <= verb || index >= words.size()) return Role::none;
    const std::string action = folded(words[verb]);
    const std::size_t place = index - verb;
    if (action == "expect")
        return role_in_expectation(verb + 2 < words.size() ? folded(words[verb + 2]) : "", place);
    if (place == 1 || (action == "shoot" && place == 2)) return Role::piece;
    if (action == "move") return Role::none;
    if (place == 2) return Role::ability;
    return place == 3 && index + 1 == words.size() ? Role::piece : Role::none;
}

struct Respelling {
    Role role = Role::none;
    std::string from;
    std::string to;
    bool is_of_summoned = false;  ///< `from` is a unit, whose summoned pieces are called `from-s1`.
    bool aims_at_pieces = false;  ///< On a grid, an attack's last word is a direction.

    /// How much of the word's start is to be replaced.
    std::size_t match(std::string_view word) const {
        if (!is_of_summoned) return same_word(word, from) ? word.size() : 0;
        const std::size_t dash = word.rfind('-');
        const std::string serial = dash == std::string_view::npos ? "" : folded(word.substr(dash));
        const bool is_serial = serial.size() > 2 && serial[1] == 's' &&
                               serial.find_first_not_of("0123456789", 2) == std::string::npos;
        return is_serial && same_word(word.substr(0, dash), from) ? dash : 0;
    }

    std::string in_script(std::string_view script, bool is_one_piece) const {
        std::string result;
        const char* copied = script.data();
        for (const std::string_view line : split_lines(script)) {
            const auto words = split_words(line.substr(0, line.find('#')));
            for (std::size_t i = 0; i < words.size(); ++i) {
                const bool is_direction =
                    !aims_at_pieces && i > 0 && role_of(words, i - 1) == Role::ability;
                const Role actual = is_one_piece ? Role::piece : role_of(words, i);
                const std::size_t size = actual == role && !is_direction ? match(words[i]) : 0;
                if (size == 0) continue;
                result.append(copied, words[i].data()).append(to);
                copied = words[i].data() + size;
            }
        }
        return result.append(copied, script.data() + script.size());
    }
};

using Changes = std::vector<std::pair<KeyPath, std::string>>;

template <class Scope>
Changes respell(const Node& root, Respelling respelling, Scope is_in_scope) {
    respelling.aims_at_pieces = form_at(root, {"encounters", "any", "arena"}) != nullptr;
    Changes changes;
    walk(root, [&](const KeyPath& path, const Node& node, const Form* form) {
        if (form == nullptr || form->type != Form::Type::script ||
            !is_in_scope(first_keys(path, 2)))
            return;
        std::string text = respelling.in_script(node.text, form->key == "point");
        if (text != node.text) changes.emplace_back(path, std::move(text));
    });
    return changes;
}

std::string with_new_name(std::string_view expression, const KeyPath& place, const Node& root,
                          const KeyPath& entry, const std::string& id) {
    std::string result;
    const char* copied = expression.data();
    for (const std::string_view mention : mentions_in(expression, place, root, entry)) {
        result.append(copied, mention.data()).append(id);
        copied = mention.data() + mention.size();
    }
    return result.append(copied, expression.data() + expression.size());
}

std::optional<Error> write_changes(Draft& draft, const Changes& changes) {
    for (const auto& [path, text] : changes) {
        if (auto error = draft.set(path, Node::of_text(text))) return error;
    }
    return std::nullopt;
}

std::optional<Error> refuse_bad_id(const std::string& id) {
    Reader reader;
    if (reader.check_id({}, id)) return std::nullopt;
    return Error{"bad-id", reader.faults().front().message};
}

Error taken(const std::string& id) { return {"bad-id", "the id " + in_quotes(id) + " is taken"}; }

}  // namespace

bool is_id_taken(const Node& root, const KeyPath& list, std::string_view id) {
    const bool is_objective = key_at(list, 2) == "objectives";
    for (const std::string key : {"pieces", "reinforcements", "objectives"}) {
        const Node* items = find_node(root, first_keys(list, 2) / key);
        if (items == nullptr || (key == "objectives") != is_objective) continue;
        for (const Node& item : items->children) {
            if (same_word(text_in(&item, "id"), id)) return true;
        }
    }
    return false;
}

std::optional<Error> rename_entry(Draft& draft, const KeyPath& entry, const std::string& id) {
    if (auto error = refuse_bad_id(id)) return error;
    const std::string catalogue = key_at(entry, 0);
    const std::string old = key_at(entry, 1);
    if (!same_word(id, old) && find_node(draft.root(), parent_path(entry) / id) != nullptr)
        return taken(id);

    const auto anywhere = [](const KeyPath&) { return true; };
    const std::map<std::string, Role> roles{{"abilities", Role::ability},
                                            {"units", Role::unit},
                                            {"statuses", Role::status},
                                            {"tiles", Role::tile},
                                            {"counters", Role::counter}};
    if (const auto role = roles.find(catalogue); role != roles.end()) {
        if (auto error =
                write_changes(draft, respell(draft.root(), {role->second, old, id}, anywhere)))
            return error;
    }
    const Node& root = draft.root();
    Changes changes;
    if (catalogue == "units") {
        // A written piece may have such an id too, and keeps it.
        const auto lacks_namesake = [&](const KeyPath& owner) {
            const std::string encounter = text_in(find_node(root, owner), "encounter");
            return !is_id_taken(root, owner / "pieces", old + "-s1") &&
                   !is_id_taken(root, {"encounters", encounter, "pieces"}, old + "-s1");
        };
        changes = respell(root, {Role::piece, old, id, true}, lacks_namesake);
    }
    for (const KeyPath& use : uses_of(root, entry)) {
        const bool is_expression = form_at(root, use)->type == Form::Type::formula;
        changes.emplace_back(
            use,
            is_expression ? with_new_name(find_node(root, use)->text, use, root, entry, id) : id);
    }
    if (auto error = write_changes(draft, changes)) return error;
    return draft.rename(entry, id);
}

std::optional<Error> rename_part(Draft& draft, const KeyPath& part, const std::string& id) {
    if (auto error = refuse_bad_id(id)) return error;
    const Node& root = draft.root();
    const std::string old = text_in(find_node(root, part), "id");
    if (!same_word(id, old) && is_id_taken(root, parent_path(part), id)) return taken(id);

    const KeyPath board = first_keys(part, 2);
    const std::string list = key_at(part, 2);
    const auto plays_it = [&](const KeyPath& owner) {
        const Node* check = find_node(root, owner);
        const bool has_own = list == "pieces" && check->find("pieces") != nullptr;
        return owner == board || (key_at(board, 0) == "encounters" && !has_own &&
                                  same_word(text_in(check, "encounter"), key_at(board, 1)));
    };
    Changes changes =
        respell(root, {list == "objectives" ? Role::objective : Role::piece, old, id}, plays_it);
    changes.emplace_back(part / "id", id);
    return write_changes(draft, changes);
}

}  // namespace sortie::editor::model
