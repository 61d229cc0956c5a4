#pragma once

#include <string>
#include <string_view>

#include "base/translation.hpp"
#include "schema/codecs.hpp"

// The small JSON files that the game writes for itself. Each names its kind and its format.

namespace sortie {

constexpr std::string_view newer_format = "newer-format";

template <class T>
Table<T> with_heading(std::string_view kind, int format, const Table<T>& own) {
    Table<T> all{{"sortie", required, "the kind of file",
                  [kind](const Node& node, const Node&, T&, Reader& reader) {
                      return reader.choice(node, "sortie", std::array{kind}).has_value();
                  },
                  [kind](const T&) { return Json(kind); }},
                 {"format", required, "its version",
                  [format](const Node& node, const Node&, T&, Reader& reader) {
                      return reader.whole(node, "format", 1, format).has_value();
                  },
                  [format](const T&) { return Json(format); }}};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

/// Fails with `newer_format`, or else with `bad-KIND` and the first fault.
template <class T>
Result<T> parse_own_file(std::string_view text, std::string_view kind, int format,
                         const Table<T>& fields) {
    const std::string damaged = "bad-" + std::string(kind);
    const auto root = parse_json(text);
    if (!root) return Error{damaged, root.error()};
    const Node* version = root->find("format");
    const auto number = version != nullptr ? number_in(*version) : std::nullopt;
    if (number && number->is_whole() && number->whole() > format)
        return Error{std::string(newer_format), tr("it is from a newer version of Sortie")};
    T value;
    Reader reader;
    read_fields(with_heading(kind, format, fields), *root, kind, value, reader);
    if (reader.faults().empty()) return value;
    return Error{damaged, reader.faults().front().message};
}

template <class T>
std::string own_file_text(const T& value, std::string_view kind, int format,
                          const Table<T>& fields) {
    return json_text(write_fields(with_heading(kind, format, fields), value), 2) + "\n";
}

}  // namespace sortie
