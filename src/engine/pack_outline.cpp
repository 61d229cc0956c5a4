#include "engine/pack_outline.hpp"

#include "base/text.hpp"
#include "engine/pack.hpp"

namespace sortie {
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

}  // namespace

const Form& form_of_pack(const Node& root) { return pack_form(trimmed(root.text_at("ruleset"))); }

const Form* form_at(const Node& root, const KeyPath& path) {
    const Form* form = &form_of_pack(root);
    for (const Key& key : path) form = part_of(form, key);
    return form;
}

void walk(const Node& root, const Visitor& visit) {
    KeyPath path;
    walk_parts(path, root, &form_of_pack(root), visit);
}

std::string usual_in(const Form& field, const Node* table) {
    const std::string_view decider = table != nullptr ? table->text_at(field.decided_by) : "";
    const auto decided = field.usual_for.find(folded(decider));
    if (decided != field.usual_for.end()) return decided->second;
    return field.is_required ? "" : field.usual;
}

}  // namespace sortie
