#pragma once

#include <string_view>
#include <tuple>

// A struct that lists its members, through an overload of `members_of`, can be summed, written to
// a shard and read back with no code of its own.

namespace sortie::lab {

template <class Owner, class Value>
struct Member {
    std::string_view key;
    Value Owner::*of;
    bool is_optional = false;
};
template <class Owner, class Value>
Member(std::string_view, Value Owner::*) -> Member<Owner, Value>;

/// One that older shards lack.
template <class Owner, class Value>
Member<Owner, Value> optional_member(std::string_view key, Value Owner::*of) {
    return {key, of, true};
}

template <class T>
concept HasMembers = requires(const T& value) {
    members_of(value);
};

template <HasMembers T, class Visitor>
void for_each_member(const T& value, Visitor visit) {
    std::apply([&](const auto&... member) { (visit(member), ...); }, members_of(value));
}

}  // namespace sortie::lab
