#pragma once

#include <charconv>

#include "engine/pack_files.hpp"

namespace sortie {

/// The files in an export's `pack.bin`, as its manifest's `entries` list them. It stops at the
/// first that is cut short.
inline std::vector<SourceFile> split_pack(std::string_view joined, const Node& entries) {
    std::vector<SourceFile> files;
    for (const Node& entry : entries.children) {
        const std::string_view digits = entry.text_at("size");
        std::size_t size = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), size);
        if (size > joined.size()) break;
        files.push_back({std::string(entry.text_at("path")), std::string(joined.substr(0, size))});
        joined.remove_prefix(size);
    }
    return files;
}

}  // namespace sortie
