#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "schema/form.hpp"
#include "schema/node.hpp"
#include "schema/reader.hpp"
#include "schema/shared_function.hpp"

// Each content struct has one table of fields, which the loader, the writer and `Form` follow.
// A field's default is the member's initial value.

namespace sortie {

/// How values of one kind are read and written. `read` returns false after reporting a fault, and
/// may leave a partial value. `write` returns null for a value that is left out.
template <class V>
struct Codec {
    SharedFunction<bool(const Node& node, std::string_view key, V& value, Reader& reader)> read;
    SharedFunction<Json(const V& value)> write;
    SharedFunction<Form(const V& usual)> form = {};  ///< Only what packs hold has one.
};

/// A `Codec::form` for values that have no default to tell of.
inline auto always(Form form) {
    return [form = std::move(form)](const auto& /*usual*/) { return form; };
}

enum class Need : bool { optional, required };
constexpr auto required = Need::required;
constexpr auto optional = Need::optional;

template <class T>
struct Field {
    std::string_view key;
    Need need = Need::optional;
    std::string_view help;
    /// Takes the field's own value and the table around it.
    SharedFunction<bool(const Node& node, const Node& table, T& owner, Reader& reader)> read;
    SharedFunction<Json(const T& owner)> write;
    /// Takes an owner that has its defaults.
    SharedFunction<Form(const T& owner)> form = {};
    /// Set by `only_if`.
    SharedFunction<bool(const T& owner)> applies = {};
};

/// Fields are read in this order, whatever order they are written in.
template <class T>
using Table = std::vector<Field<T>>;

/// `member` is a pointer to a member, or a function that returns a reference into a `T`.
/// `codec` is a `Codec`, or a function that makes one from the fields before this one.
template <class T, class Member, class CodecOrMaker>
Field<T> field(std::string_view key, Member member, const CodecOrMaker& codec, Need need,
               std::string_view help) {
    const auto codec_for = [codec](const T& owner) {
        if constexpr (std::is_invocable_v<CodecOrMaker, const T&>) {
            return codec(owner);
        } else {
            return codec;
        }
    };
    return {key,
            need,
            help,
            [=](const Node& node, const Node& /*table*/, T& owner, Reader& reader) {
                return codec_for(owner).read(node, key, std::invoke(member, owner), reader);
            },
            [=](const T& owner) { return codec_for(owner).write(std::invoke(member, owner)); },
            [=](const T& owner) { return codec_for(owner).form(std::invoke(member, owner)); }};
}

/// The same, of a member of `T` itself, so that `T` need not be named.
template <class T, class V, class CodecOrMaker>
Field<T> field(std::string_view key, V T::*member, const CodecOrMaker& codec, Need need,
               std::string_view help) {
    return field<T, V T::*>(key, member, codec, need, help);
}

/// A key that the struct has no member for. The caller reads it, and it is written as `value`.
template <class T>
Field<T> unstored(std::string_view key, Need need, std::string_view help, Form form = {},
                  Json value = {}) {
    return {key,
            need,
            help,
            [](const Node&, const Node&, T&, Reader&) { return true; },
            [value = std::move(value)](const T&) { return value; },
            always(std::move(form))};
}

/// Makes a field a fault unless it `applies`, which depends on the earlier field `decided_by`.
template <class T, class Predicate>
Field<T> only_if(const Field<T>& plain, std::string_view decided_by, Predicate applies,
                 std::string_view objection) {
    const auto read = [=](const Node& node, const Node& table, T& owner, Reader& reader) {
        if (reader.sound(table, decided_by) != nullptr && !applies(owner)) {
            return reader.fault(node.key_place, std::string(objection));
        }
        return plain.read(node, table, owner, reader);
    };
    const auto write = [=](const T& owner) { return applies(owner) ? plain.write(owner) : Json(); };
    const auto form = [decided_by, inner = plain.form](const T& owner) {
        Form decided = inner(owner);
        decided.decided_by = decided_by;
        return decided;
    };
    return {plain.key, plain.need, plain.help, read, write, form, applies};
}

/// A field of one part of a struct, as a field of the whole. `part` is as `member` is for `field`.
template <class Outer, class Part, class Inner>
Field<Outer> lifted(Part part, const Field<Inner>& inner) {
    return {
        inner.key,
        inner.need,
        inner.help,
        [=](const Node& node, const Node& table, Outer& outer, Reader& reader) {
            return inner.read(node, table, std::invoke(part, outer), reader);
        },
        [=](const Outer& outer) { return inner.write(std::invoke(part, outer)); },
        [part, form = inner.form](const Outer& outer) { return form(std::invoke(part, outer)); }};
}

/// True if every field could be read. An unknown key is a fault too, but spoils no value.
template <class T>
bool read_fields(const Table<T>& fields, const Node& table, std::string_view name, T& value,
                 Reader& reader) {
    if (table.type != Node::Type::table) return reader.mismatch(table, name, "a table");
    std::vector<std::string_view> keys;
    keys.reserve(fields.size());
    for (const Field<T>& each : fields) keys.push_back(each.key);
    reader.check_keys(table, keys);

    bool whole = true;
    for (const Field<T>& each : fields) {
        const Node* node = table.find(each.key);
        if (node != nullptr && !each.read(*node, table, value, reader)) {
            reader.mark_unsound(*node);
            whole = false;
        } else if (node == nullptr && each.need == Need::required) {
            whole = reader.fault(table.place, "'" + std::string(each.key) + "' is missing from " +
                                                  in_quotes(name) + ": " + std::string(each.help));
        }
    }
    return whole;
}

template <class T>
Json write_fields(const Table<T>& fields, const T& value) {
    Json table = Json::object();
    for (const Field<T>& each : fields) {
        Json written = each.write(value);
        if (!written.is_null()) table[std::string(each.key)] = std::move(written);
    }
    return table;
}

/// Tries each word of the field that decides whether `each` applies.
template <class T>
void find_conditions(const Table<T>& fields, const Field<T>& each, const T& usual, Form& form) {
    for (const Field<T>& decider : fields) {
        if (decider.key != form.decided_by) continue;
        for (const std::string& word : decider.form(usual).words) {
            T owner = usual;
            Reader reader;
            decider.read(Node::of_text(word), {}, owner, reader);
            if (each.applies(owner)) form.only_for.push_back(word);
        }
    }
}

template <class T>
Form form_of(const Table<T>& fields, const T& usual) {
    Form table{Form::Type::table};
    for (const Field<T>& each : fields) {
        Form& form = table.parts.emplace_back(each.form(usual));
        form.key = each.key;
        form.help = each.help;
        form.is_required = each.need == Need::required;
        if (each.applies) find_conditions(fields, each, usual, form);
    }
    return table;
}

}  // namespace sortie
