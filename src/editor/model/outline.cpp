#include "editor/model/outline.hpp"

#include <map>
#include <tuple>

#include "base/text.hpp"
#include "editor/model/mentions.hpp"
#include "engine/pack.hpp"

namespace sortie::editor::model {
namespace {

/// A reference may draw on several, as `status or tile` does.
bool draws_on(const Form& reference, const Form& catalogue) {
    // An `art` may name one of the pack's landscapes.
    const bool names_entries = reference.type == Form::Type::reference ||
                               (reference.type == Form::Type::file && !reference.source.empty());
    return names_entries && catalogue.type == Form::Type::catalogue &&
           (" " + reference.source + " ").find(" " + catalogue.source + " ") != std::string::npos;
}

}  // namespace

const Form* catalogue_of(const Node& root, const Form& reference) {
    for (const Form& part : form_of_pack(root).parts) {
        if (draws_on(reference, part)) return &part;
    }
    return nullptr;
}

KeyPath entry_named(const Node& root, const Form& reference, const std::string& id) {
    for (const Form& part : form_of_pack(root).parts) {
        const Node* entry = draws_on(reference, part) ? find_node(root, {part.key, id}) : nullptr;
        if (entry != nullptr) return {part.key, entry->key};
    }
    return {};
}

std::vector<std::string> choices_for(const Node& root, const Form& reference) {
    std::vector<std::string> choices = reference.words;
    for (const Form& part : form_of_pack(root).parts) {
        const Node* entries = draws_on(reference, part) ? root.find(part.key) : nullptr;
        if (entries == nullptr || entries->type != Node::Type::table) continue;
        for (const Node& entry : entries->children) {
            // One that replaces a standard rule is there already.
            if (std::count(reference.words.begin(), reference.words.end(), folded(entry.key)) == 0)
                choices.emplace_back(trimmed(entry.key));
        }
    }
    return choices;
}

std::vector<KeyPath> uses_of(const Node& root, const KeyPath& entry) {
    std::vector<KeyPath> uses;
    const Form* catalogue = form_at(root, first_keys(entry, 1));
    if (entry.size() != 2 || catalogue == nullptr) return uses;
    const std::string id = key_at(entry, 1);
    walk(root, [&](const KeyPath& path, const Node& node, const Form* form) {
        if (form == nullptr) return;
        if (form->type == Form::Type::formula
                ? !mentions_in(node.text, path, root, entry).empty()
                : draws_on(*form, *catalogue) && same_word(node.text, id))
            uses.push_back(path);
    });
    return uses;
}

std::vector<KeyPath> paths_at(const Node& root, const Faults& faults) {
    if (faults.empty()) return {};
    using Position = std::tuple<std::string_view, int, int>;
    const auto position = [](const Place& place) {
        return Position(place.file ? std::string_view(*place.file) : "", place.line, place.column);
    };
    // Where a value and one of its parts start together, the part comes later and stays.
    std::map<Position, KeyPath> starts;
    walk(root, [&](const KeyPath& path, const Node& node, const Form*) {
        for (const Place* start : {&node.key_place, &node.place}) {
            if (start->file) starts[position(*start)] = path;
        }
    });
    std::vector<KeyPath> paths;
    for (const Fault& fault : faults) {
        const Position at = position(fault.place);
        const auto after = starts.upper_bound(at);
        const bool is_in_file =
            after != starts.begin() && std::get<0>(std::prev(after)->first) == std::get<0>(at);
        paths.push_back(is_in_file ? std::prev(after)->second : KeyPath{});
    }
    return paths;
}

bool applies_in(const Form& field, const Node* table) {
    const std::string decider = folded(text_in(table, field.decided_by));
    return field.only_for.empty() ||
           std::find(field.only_for.begin(), field.only_for.end(), decider) != field.only_for.end();
}

bool is_board(const Node& root, const KeyPath& path) {
    const Form* form = path.size() == 2 ? form_at(root, path) : nullptr;
    return form != nullptr && find_node(root, path) != nullptr &&
           (form->find("map") != nullptr || form->find("arena") != nullptr);
}

}  // namespace sortie::editor::model
