#pragma once

#include "editor/model/files.hpp"

// Bringing files into a pack.

namespace sortie::editor::model {

/// A file that has been read and judged.
struct Import {
    std::string source;
    std::string name = {};  ///< The one that it will have in the pack.
    edit::Bytes bytes = {};
    double seconds = 0;        ///< Of a sound.
    bool is_in_pack = false;   ///< The pack has this very file, which needs no copy.
    std::string refusal = {};  ///< If it cannot be used: the rest of a sentence about it.
};

/// Its name in the pack is one that neither the folder nor the `others` have for another file.
Import read_import(const Draft& draft, const std::string& path,
                   const std::vector<Import>& others = {});

/// A gettext file for this language, with the pack's messages and no translations yet.
Result<Import> new_translation(const Draft& draft, std::string_view language);

/// Something to do with imported files.
struct ImportUse {
    std::string title;
    /// The field that is to name the file, or `units` for a new unit. Empty to leave it unused.
    KeyPath path = {};
};

/// The likeliest first. There is always one.
std::vector<ImportUse> uses_for(const Node& root, const KeyPath& selection,
                                const std::vector<Import>& files);

/// Adds those that were not refused, and lists any translation. Returns the value that was written
/// last, if there is one.
Result<KeyPath> import_files(Draft& draft, const std::vector<Import>& files, const KeyPath& use);

}  // namespace sortie::editor::model
