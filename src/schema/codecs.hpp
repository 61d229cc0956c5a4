#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/id.hpp"
#include "base/keyword.hpp"
#include "schema/fields.hpp"

// The codecs that every ruleset's field tables are made of.

namespace sortie {

constexpr int max_hp = 10'000;
constexpr int max_turns = 1'000;
constexpr int max_scrap = 10'000;
constexpr std::size_t max_definitions = 10'000;

Codec<bool> flag();
/// Free text, left out when empty.
Codec<std::string> prose(std::size_t max_characters);
/// The same, of actions or ids.
Codec<std::string> script_text(std::size_t max_characters);
/// An id that is being defined, left out when empty.
Codec<std::string> new_id();

template <class Number = int>
Codec<Number> whole(int least, int most) {
    return {
        [=](const Node& node, std::string_view key, Number& value, Reader& reader) {
            const auto number = reader.whole(node, key, least, most);
            if (number) value = static_cast<Number>(*number);
            return number.has_value();
        },
        [](const Number& value) { return Json(value); },
        [=](const Number& usual) {
            const bool is_allowed =
                static_cast<int>(usual) >= least && static_cast<int>(usual) <= most;
            return Form{Form::Type::whole, least, most, is_allowed ? std::to_string(usual) : ""};
        }};
}

template <class Enum>
Codec<Enum> one_of() {
    return {[](const Node& node, std::string_view key, Enum& value, Reader& reader) {
                const auto index = reader.choice(node, key, keywords<Enum>);
                if (index) value = static_cast<Enum>(*index);
                return index.has_value();
            },
            [](const Enum& value) { return Json(keyword(value)); },
            [](const Enum& usual) {
                Form form = Form::of_words(Form::Type::keyword, keywords<Enum>);
                form.usual = json_text(keyword(usual));
                return form;
            }};
}

/// Only these of the enum's words are known.
template <class Enum>
Codec<Enum> one_among(const std::vector<Enum>& values) {
    std::vector<std::string_view> words;
    words.reserve(values.size());
    for (const Enum value : values) words.push_back(keyword(value));
    return {[=](const Node& node, std::string_view key, Enum& value, Reader& reader) {
                const auto index = reader.choice(node, key, words);
                if (index) value = values[*index];
                return index.has_value();
            },
            one_of<Enum>().write,
            [=](const Enum& usual) {
                Form form = Form::of_words(Form::Type::keyword, words);
                form.usual = json_text(keyword(usual));
                return form;
            }};
}

/// The `refused` word is not offered. It is still read, so that its fault can say why.
template <class Enum>
Codec<Enum> one_of_but(Enum refused) {
    Codec<Enum> codec = one_of<Enum>();
    Form form = codec.form({});
    std::erase(form.words, keyword(refused));
    codec.form = always(form);
    return codec;
}

template <class V>
Codec<std::optional<V>> maybe(const Codec<V>& codec) {
    return {[=](const Node& node, std::string_view key, std::optional<V>& value, Reader& reader) {
                if (node.type == Node::Type::null) return true;
                V present{};
                if (!codec.read(node, key, present, reader)) return false;
                value = std::move(present);
                return true;
            },
            [=](const std::optional<V>& value) { return value ? codec.write(*value) : Json(); },
            [inner = codec.form](const std::optional<V>&) {
                Form form = inner(V{});
                form.usual.clear();
                return form;
            }};
}

template <class T>
Codec<T> table_of(Table<T> table) {
    const auto fields = std::make_shared<const Table<T>>(std::move(table));
    return {[=](const Node& node, std::string_view key, T& value, Reader& reader) {
                return read_fields(*fields, node, key, value, reader);
            },
            [=](const T& value) { return write_fields(*fields, value); },
            [=](const T& usual) { return form_of(*fields, usual); }};
}

/// Adds a test of how a value's parts fit together. It runs even if some part was at fault.
template <class V, class Test>
Codec<V> tested(const Codec<V>& codec, const Test& test) {
    return {[=](const Node& node, std::string_view key, V& value, Reader& reader) {
                const bool read = codec.read(node, key, value, reader);
                test(node, value, reader);
                return read;
            },
            codec.write, codec.form};
}

/// Keeps an item for every node, even a faulty one, so that the two lists stay in step.
template <class V>
Codec<std::vector<V>> list_of(const Codec<V>& codec, std::size_t most) {
    return {[=](const Node& node, std::string_view key, std::vector<V>& items, Reader& reader) {
                items.clear();
                if (node.type != Node::Type::list || node.children.size() > most) {
                    return reader.mismatch(node, key, "a list of at most " + std::to_string(most));
                }
                bool all = true;
                for (const Node& child : node.children) {
                    all = codec.read(child, key, items.emplace_back(), reader) && all;
                }
                return all;
            },
            [=](const std::vector<V>& items) {
                Json list = Json::array();
                for (const V& item : items) list.push_back(codec.write(item));
                return list;
            },
            [most, item = codec.form](const std::vector<V>&) {
                return Form::around(Form::Type::list, item(V{}), most);
            }};
}

/// A list that needs at least one item.
template <class V>
Codec<std::vector<V>> some(const Codec<V>& codec, std::size_t most) {
    const auto plain = list_of(codec, most);
    return {[=](const Node& node, std::string_view key, std::vector<V>& items, Reader& reader) {
                if (node.type == Node::Type::list && node.children.empty())
                    return reader.fault(node.place, in_quotes(key) + " needs at least one item");
                return plain.read(node, key, items, reader);
            },
            plain.write,
            [list = plain.form](const std::vector<V>& usual) {
                Form form = list(usual);
                form.least = 1;
                return form;
            }};
}

/// For what only some things have: left out when it is 0, false or empty.
template <class V>
Codec<V> sparse(const Codec<V>& codec) {
    return {codec.read,
            [write = codec.write](const V& value) {
                Json written = write(value);
                const bool is_nothing = (written.is_structured() && written.empty()) ||
                                        written == 0 || written == false;
                return is_nothing ? Json() : written;
            },
            codec.form};
}

/// Left out when it has its default, so that what does not use it is written as it always was.
template <class V>
Codec<V> unless(const V& usual, const Codec<V>& codec) {
    return {codec.read,
            [usual, write = codec.write](const V& value) {
                return value == usual ? Json() : write(value);
            },
            codec.form};
}

/// Notices ids that are defined twice, in any letter case.
class Definitions {
public:
    explicit Definitions(std::string_view what) : what_(what) {}
    bool add(std::string_view id, const Place& place, Reader& reader);
    /// Adds the `id` of each table in the owner's list `key`.
    void add_list(const Node& owner, std::string_view key, Reader& reader);

private:
    std::string_view what_;
    std::map<std::string, Place> places_;
};

/// A table whose keys are the ids of the things that it defines, such as `[units]`.
template <class T>
Codec<std::vector<T>> catalogue_of(std::string_view what, const Codec<T>& codec) {
    return {[=](const Node& node, std::string_view key, std::vector<T>& items, Reader& reader) {
                if (node.type != Node::Type::table) return reader.mismatch(node, key, "a table");
                if (node.children.size() > max_definitions) {
                    return reader.fault(node.place, in_quotes(key) + " defines more than " +
                                                        std::to_string(max_definitions));
                }
                Definitions seen(what);
                bool all = true;
                for (const Node& child : node.children) {
                    T item;
                    item.id = trimmed(child.key);
                    const bool is_new = seen.add(item.id, child.key_place, reader);
                    all = reader.check_id(child.key_place, item.id) && all;
                    if (!codec.read(child, child.key, item, reader)) {
                        reader.mark_flawed(what, item.id);
                        all = false;
                    }
                    if (is_new) items.push_back(std::move(item));
                }
                return all;
            },
            [=](const std::vector<T>& items) {
                // Ids are distinct already, and the object's own insertion searches every key.
                Json::object_t table;
                table.reserve(items.size());
                for (const T& item : items) table.push_back({item.id, codec.write(item)});
                return Json(std::move(table));
            },
            [what, item = codec.form](const std::vector<T>&) {
                Form form = Form::around(Form::Type::catalogue, item(T{}), max_definitions);
                form.source = what.substr(what.rfind(' ') + 1);
                return form;
            }};
}

/// The ids of things that are defined, for fields that refer to them. It must not outlive them.
class Names {
public:
    explicit Names(std::string_view what) : what_(what) {}

    void add_id(std::string_view id) {
        indexes_.emplace(folded(id), ids_.size());
        ids_.push_back(id);
    }
    template <class T>
    Names& add(const std::vector<T>& things) {
        for (const T& thing : things) add_id(thing.id);
        return *this;
    }
    /// Those that every pack has. They must come first.
    Names& add_built_in(std::span<const std::string_view> words) {
        for (const std::string_view word : words) add_id(word);
        built_in_ = words.size();
        return *this;
    }
    /// Adds the ids that a catalogue will define, for a field that is read before it is.
    Names& add_keys(const Node* catalogue);

    std::optional<std::size_t> read(const Node& node, std::string_view key, Reader& reader) const;
    std::string_view operator[](std::size_t index) const { return ids_[index]; }
    std::size_t size() const { return ids_.size(); }
    Form form() const;

private:
    std::string_view what_;
    std::vector<std::string_view> ids_;
    std::map<std::string, std::size_t> indexes_;
    std::size_t built_in_ = 0;
};

template <class IdType>
Codec<IdType> reference(const Names& known) {
    const auto names = std::make_shared<const Names>(known);
    return {[=](const Node& node, std::string_view key, IdType& id, Reader& reader) {
                const auto index = names->read(node, key, reader);
                if (index) id = IdType(*index);
                return index.has_value();
            },
            [=](const IdType& id) { return Json((*names)[id.index()]); },
            [=](const IdType&) { return names->form(); }};
}

/// Puts `name` and `description` in front of the table of something `Labelled`.
template <class T>
Table<T> labelled(const Table<T>& own) {
    Table<T> all{field<T>("name", &T::name, prose(200), Need::optional,
                          "what players see in place of the id"),
                 field<T>("description", &T::description, prose(2'000), Need::optional,
                          "a sentence or two for players")};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

/// Calls `visit(item, node)` for each item that `list_of` read from the owner's list `key`.
template <class V, class Visitor>
void for_each_written(const std::vector<V>& items, const Node& owner, std::string_view key,
                      Visitor visit) {
    const Node* list = owner.find(key);
    if (list == nullptr || list->children.size() != items.size()) return;
    for (std::size_t i = 0; i < items.size(); ++i) visit(items[i], list->children[i]);
}

/// Gives a unit whose `hp` was at fault the most there is, so that no piece's `hp` is blamed too.
template <class Unit>
void forgive_hp(const Node& node, Unit& unit, const Reader& reader) {
    if (reader.sound(node, "hp") == nullptr) unit.hp = max_hp;
}

/// A piece's own `hp` may not exceed its unit's.
template <class Content, class Placement>
void test_piece_hp(const Content& content, const Placement& piece, const Node& node,
                   Reader& reader) {
    if (!piece.hp || reader.sound(node, "unit") == nullptr) return;
    const auto& unit = content.units[piece.unit.index()];
    if (*piece.hp <= unit.hp) return;
    reader.mismatch(*node.find("hp"), "hp",
                    "from 1 to " + std::to_string(unit.hp) + " for the unit " + in_quotes(unit.id));
}

/// A whole number where it is one.
Json millionths_json(std::int64_t millionths);

}  // namespace sortie
