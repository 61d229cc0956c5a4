#include "editor/model/outline.hpp"

#include <map>
#include <tuple>

#include "base/text.hpp"
#include "editor/model/mentions.hpp"
#include "engine/pack.hpp"

namespace sortie::editor::model {
namespace {

using Visitor = std::function<void(const KeyPath&, const Node&, const Form*)>;

const Form* part_of(const Form* form, const Key& key) {
    if (form == nullptr || form->parts.empty()) return nullptr;
    const auto* name = std::get_if<std::string>(&key);
    if (form->type == Form::Type::table) return name != nullptr ? form->find(*name) : nullptr;
    if ((form->type == Form::Type::catalogue) != (name != nullptr)) return nullptr;
    const bool is_second = form->type == Form::Type::pair && std::get<std::size_t>(key) > 0;
    return is_second ? &form->parts.back() : &form->item();
}

void walk_parts(KeyPath& path, const Node& node, const Form* form, const Visitor& visit) {
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Node& child = node.children[i];
        path.push_back(node.type == Node::Type::table ? Key(child.key) : i);
        const Form* part = part_of(form, path.back());
        if (part != nullptr && form->type == Form::Type::table) path.back() = part->key;
        visit(path, child, part);
        walk_parts(path, child, part, visit);
        path.pop_back();
    }
}

/// A reference may draw on several, as `status or tile` does.
bool draws_on(const Form& reference, const Form& catalogue) {
    // An `art` may name one of the pack's landscapes.
    const bool names_entries = reference.type == Form::Type::reference ||
                               (reference.type == Form::Type::file && !reference.source.empty());
    return names_entries && catalogue.type == Form::Type::catalogue &&
           (" " + reference.source + " ").find(" " + catalogue.source + " ") != std::string::npos;
}

}  // namespace

const Form& form_of_pack(const Node& root) { return pack_form(text_in(&root, "ruleset")); }

const Form* form_at(const Node& root, const KeyPath& path) {
    const Form* form = &form_of_pack(root);
    for (const Key& key : path) form = part_of(form, key);
    return form;
}

void walk(const Node& root, const Visitor& visit) {
    KeyPath path;
    walk_parts(path, root, &form_of_pack(root), visit);
}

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

std::string usual_in(const Form& field, const Node* table) {
    const auto decided = field.usual_for.find(folded(text_in(table, field.decided_by)));
    if (decided != field.usual_for.end()) return decided->second;
    return field.is_required ? "" : field.usual;
}

bool is_board(const Node& root, const KeyPath& path) {
    const Form* form = path.size() == 2 ? form_at(root, path) : nullptr;
    return form != nullptr && find_node(root, path) != nullptr &&
           (form->find("map") != nullptr || form->find("arena") != nullptr);
}

}  // namespace sortie::editor::model
