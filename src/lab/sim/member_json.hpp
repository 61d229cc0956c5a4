#pragma once

#include <charconv>
#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "lab/sim/tally.hpp"
#include "schema/reader.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::lab {

/// JSON for structs that list their members, and for what those are made of. `read` is false for
/// anything that `write` would not have written. Hashes are text, as JSON tools round large
/// numbers.
struct MemberJson {
    static Json write(Count count) { return count; }
    static Json write(const std::string& text) { return text; }
    static Json write(Digest digest) { return hash_text(digest.sum); }
    static Json write(const Distinct& distinct) {
        std::string text;
        for (const std::uint64_t fingerprint : distinct.kept()) text += hash_text(fingerprint);
        return text;
    }
    /// As one text, or a long sweep would have more values than `parse_json` takes.
    static Json write(const Insights& insights) { return json_text(write<Insights>(insights)); }
    template <class T>
    static Json write(const std::vector<T>& items) {
        Json list = Json::array();
        for (const T& item : items) list.push_back(write(item));
        return list;
    }
    template <class Key, class T>
    static Json write(const std::map<Key, T>& items) {
        Json::object_t table;
        for (const auto& [key, item] : items) table.push_back({key_text(key), write(item)});
        return table;
    }
    template <HasMembers T>
    static Json write(const T& value) {
        Json table = Json::object();
        for_each_member(value, [&](const auto& member) {
            table[std::string(member.key)] = write(value.*member.of);
        });
        return table;
    }

    static bool read(const Node& node, Count& count) { return read_key(node.text, count); }
    static bool read(const Node& node, std::string& text) {
        text = node.text;
        return node.type == Node::Type::text;
    }
    static bool read(const Node& node, Digest& digest) { return read_hash(node.text, digest.sum); }
    static bool read(const Node& node, Distinct& distinct) {
        for (std::size_t at = 0; at < node.text.size(); at += hash_digits) {
            std::uint64_t fingerprint = 0;
            if (!read_hash(node.text.substr(at, hash_digits), fingerprint)) return false;
            distinct.add(fingerprint);
        }
        return true;
    }
    static bool read(const Node& node, Insights& insights) {
        const auto tree = parse_json(node.text);
        return tree && read<Insights>(*tree, insights);
    }
    template <class T>
    static bool read(const Node& node, std::vector<T>& items) {
        for (const Node& child : node.children) {
            if (!read(child, items.emplace_back())) return false;
        }
        return node.type == Node::Type::list;
    }
    template <class Key, class T>
    static bool read(const Node& node, std::map<Key, T>& items) {
        for (const Node& child : node.children) {
            Key key{};
            if (!read_key(child.key, key) || !read(child, items[key])) return false;
        }
        return node.type == Node::Type::table;
    }
    template <HasMembers T>
    static bool read(const Node& node, T& value) {
        bool is_whole = true;
        for_each_member(value, [&](const auto& member) {
            const Node* child = node.find(member.key);
            is_whole = is_whole &&
                       (child != nullptr ? read(*child, value.*member.of) : member.is_optional);
        });
        return is_whole;
    }

private:
    static constexpr std::size_t hash_digits = 16;

    static std::string key_text(const std::string& key) { return key; }
    static std::string key_text(Count key) { return std::to_string(key); }

    static bool read_key(const std::string& text, std::string& key) {
        key = text;
        return true;
    }
    static bool read_key(const std::string& text, Count& key) {
        const auto number = Decimal::parse(text);
        const auto natural = number ? number->natural() : std::nullopt;
        key = natural.value_or(0);
        return natural.has_value();
    }
    static bool read_hash(const std::string& text, std::uint64_t& hash) {
        const char* end = text.data() + text.size();
        return text.size() == hash_digits && std::from_chars(text.data(), end, hash, 16).ptr == end;
    }
};

}  // namespace sortie::lab
