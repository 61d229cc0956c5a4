#pragma once

#include "schema/codecs.hpp"

namespace sortie {

/// Picks values out of one table of a stored state, and passes over the keys that are derived.
class SnapshotReader {
public:
    SnapshotReader(const Node& table, Reader& reader) : table_(table), reader_(reader) {}

    template <class V>
    void read(std::string_view key, const Codec<V>& codec, V& value) const {
        if (const Node* node = require(key)) codec.read(*node, key, value, reader_);
    }

    template <class V>
    V value(std::string_view key, const Codec<V>& codec) const {
        V value{};
        read(key, codec, value);
        return value;
    }

    template <class V>
    void read_if_there(std::string_view key, const Codec<V>& codec, V& value) const {
        if (has(key)) read(key, codec, value);
    }

    /// The table under `key`, or an empty one after a fault.
    SnapshotReader table(std::string_view key) const {
        const Node* node = require(key);
        return {node != nullptr ? *node : nothing(), reader_};
    }

    /// The tables in the list under `key`, which may be left out when it is empty.
    std::vector<SnapshotReader> list(std::string_view key, std::size_t most) const {
        std::vector<SnapshotReader> items;
        const Node* node = table_.find(key);
        if (node == nullptr) return items;
        if (node->children.size() > most) {
            reader_.mismatch(*node, key, "a list of at most " + std::to_string(most));
            return items;
        }
        for (const Node& child : node->children) items.emplace_back(child, reader_);
        return items;
    }

    bool is_null() const { return table_.type == Node::Type::null; }
    bool has(std::string_view key) const { return table_.find(key) != nullptr; }

private:
    static const Node& nothing() {
        static const Node null;
        return null;
    }

    const Node* require(std::string_view key) const {
        const Node* node = table_.find(key);
        if (node == nullptr)
            reader_.fault(table_.place, in_quotes(key) + " is missing from a state");
        return node;
    }

    const Node& table_;
    Reader& reader_;
};

}  // namespace sortie
