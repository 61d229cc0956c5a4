#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include "editor/draft/draft.hpp"
#include "support/files.hpp"

namespace sortie::testing {

/// What stands after `=` in TOML.
inline Node toml_value(const std::string& written) {
    const auto parsed = parse_toml("value = " + written, "value.toml");
    if (!parsed) throw std::runtime_error(parsed.error().text());
    return parsed->children.front();
}

/// `units.ram.abilities.0`, where digits are an index from 0.
inline KeyPath keys(const std::string& dotted) {
    KeyPath path;
    for (std::size_t at = 0; at < dotted.size();) {
        const std::string key = dotted.substr(at, dotted.find('.', at) - at);
        at += key.size() + 1;
        if (key.find_first_not_of("0123456789") == std::string::npos) {
            path.emplace_back(std::size_t{std::stoul(key)});
        } else {
            path.emplace_back(key);
        }
    }
    return path;
}

inline Draft open_draft(const std::string& path) {
    auto draft = Draft::open(path);
    if (!draft) throw std::runtime_error(draft.error().message);
    return std::move(*draft);
}

inline std::string code_of(const std::optional<Error>& error) { return error ? error->code : ""; }

inline void must(const std::optional<Error>& error) {
    if (error) throw std::runtime_error(error->message);
}

/// The bytes of a pack of one file, after an edit and a save, or else the edit's error code.
template <class Edit>
std::string after_edit(const std::string& bytes, const Edit& edit) {
    const ScratchFolder folder;
    Draft draft = open_draft(folder.write("one.toml", bytes));
    const std::optional<Error> error = edit(draft);
    must(draft.save());
    std::string saved = read_file(draft.path());
    if (!error) return saved;
    EXPECT_EQ(saved, bytes);
    return error->code;
}

inline std::string after_set(const std::string& bytes, const std::string& path,
                             const std::string& value) {
    return after_edit(bytes, [&](auto& draft) { return draft.set(keys(path), toml_value(value)); });
}

inline std::string after_erase(const std::string& bytes, const std::string& path) {
    return after_edit(bytes, [&](auto& draft) { return draft.erase(keys(path)); });
}

}  // namespace sortie::testing
