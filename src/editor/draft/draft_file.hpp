#pragma once

#include <memory>
#include <string>
#include <vector>

#include "schema/edit/key_path.hpp"

namespace sortie::edit {

/// A file's content as it is on disk, shared by every step of the history that has it.
using Bytes = std::shared_ptr<const std::string>;

/// Null stands for no file.
bool same_bytes(const Bytes& left, const Bytes& right);

/// One version of one file. An edit gives the next version, once reading that back has shown just
/// what the same edit of the tree gives.
struct DraftFile {
    std::string path;
    Bytes bytes;
    std::string text;
    Node tree;
    Faults syntax_errors;

    static DraftFile of(const std::string& path, Bytes bytes);

    Result<DraftFile> with_value(const KeyPath& at, const Node& value) const;
    Result<DraftFile> with_text(const std::string& new_text) const;

    // For these, the path must be in the tree, and the key or the indexes must suit it.

    Result<DraftFile> without(const KeyPath& at) const;
    Result<DraftFile> with_renamed(const KeyPath& at, const std::string& key) const;
    Result<DraftFile> with_duplicate(const KeyPath& at, const std::string& key) const;
    Result<DraftFile> with_moved(const KeyPath& list, std::size_t from, std::size_t to) const;
};

using DraftFiles = std::vector<std::shared_ptr<const DraftFile>>;

}  // namespace sortie::edit
