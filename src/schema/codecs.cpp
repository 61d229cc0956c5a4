#include "schema/codecs.hpp"

#include <fmt/core.h>

namespace sortie {
namespace {

Json unless_empty(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace

SharedObject::SharedObject() noexcept = default;
SharedObject::SharedObject(const void* object, void (*destroy)(const void*))
    : object_(object, destroy) {}
SharedObject::SharedObject(const SharedObject& other) noexcept = default;
SharedObject& SharedObject::operator=(const SharedObject& other) noexcept = default;
SharedObject::~SharedObject() = default;

Codec<bool> flag() {
    return {[](const Node& node, std::string_view key, bool& value, Reader& reader) {
                if (!same_word(node.text, "true") && !same_word(node.text, "false"))
                    return reader.mismatch(node, key, "true or false");
                value = same_word(node.text, "true");
                return true;
            },
            [](const bool& value) { return Json(value); },
            [](const bool& usual) {
                return Form{Form::Type::flag, 0, 0, usual ? "true" : "false"};
            }};
}

Codec<std::string> prose(std::size_t max_characters) {
    return {[=](const Node& node, std::string_view key, std::string& value, Reader& reader) {
                if (node.type != Node::Type::text || count_characters(node.text) > max_characters) {
                    return reader.mismatch(
                        node, key, fmt::format("a text of up to {} characters", max_characters));
                }
                value = trimmed(node.text);
                return true;
            },
            unless_empty, always({Form::Type::text, 0, static_cast<std::int64_t>(max_characters)})};
}

Codec<std::string> script_text(std::size_t max_characters) {
    Codec<std::string> codec = prose(max_characters);
    codec.form = always({Form::Type::script, 0, static_cast<std::int64_t>(max_characters)});
    return codec;
}

Codec<std::string> new_id() {
    return {[](const Node& node, std::string_view key, std::string& id, Reader& reader) {
                if (node.type != Node::Type::text)
                    return reader.mismatch(node, key, "an id in quotes");
                id = trimmed(node.text);
                return reader.check_id(node.place, id);
            },
            unless_empty, always({Form::Type::id})};
}

bool Definitions::add(std::string_view id, const Place& place, Reader& reader) {
    const auto [first, is_new] = places_.emplace(folded(id), place);
    return is_new || reader.defined_twice(place, what_, id, first->second);
}

void Definitions::add_list(const Node& owner, std::string_view key, Reader& reader) {
    const Node* list = owner.find(key);
    if (list == nullptr) return;
    for (const Node& item : list->children) {
        if (const Node* id = reader.sound(item, "id")) add(trimmed(id->text), id->place, reader);
    }
}

Names& Names::add_keys(const Node* catalogue) {
    if (catalogue == nullptr || catalogue->children.size() > max_definitions) return *this;
    for (const Node& child : catalogue->children) {
        if (catalogue->type == Node::Type::table && !indexes_.contains(folded(child.key)))
            add_id(trimmed(child.key));
    }
    return *this;
}

Form Names::form() const {
    Form form{Form::Type::reference};
    form.source = what_;
    for (std::size_t i = 0; i < built_in_; ++i) form.words.emplace_back(ids_[i]);
    return form;
}

std::optional<std::size_t> Names::read(const Node& node, std::string_view key,
                                       Reader& reader) const {
    if (node.type != Node::Type::text) {
        reader.mismatch(node, key, "an id in quotes");
        return std::nullopt;
    }
    const auto found = indexes_.find(folded(node.text));
    if (found != indexes_.end()) return found->second;
    reader.unknown_id(node, what_, ids_);
    return std::nullopt;
}

Json millionths_json(std::int64_t millionths) {
    if (millionths % million == 0) return millionths / million;
    return static_cast<double>(millionths) / static_cast<double>(million);
}

}  // namespace sortie
