#pragma once

#include <set>

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"
#include "media/inspection.hpp"

// The files of a pack's folder. A name starts from that folder.

namespace sortie::editor::model {

/// By its ending. Any sound counts as music, which has the wider limits.
std::optional<Medium> medium_of(std::string_view name);
/// Whether a field of type `file` could name it.
bool takes_file(const Form& field, std::string_view name);
/// Its pictures, sounds, fonts and translations, sorted.
std::vector<std::string> media_files_in(const std::string& folder);

/// In step with `source().files`.
std::vector<std::string> text_file_names(const Draft& draft);
/// The name of the file that holds the value, or empty.
std::string file_holding(const Draft& draft, const Node& value);
/// Adds a TOML file with nothing in it. `.toml` may be left off. Returns its path.
Result<std::string> add_text_file(Draft& draft, std::string_view typed);
/// Moves an entry such as `units.ram`, with its comments, to the end of another file.
std::optional<Error> move_to_file(Draft& draft, const KeyPath& entry, const std::string& name);

/// Keeps the disk in step with the files that are attached to a draft.
class AttachedFiles {
public:
    /// Writes those that are new, but never over another file. Removes those that it wrote, if they
    /// were undone and are as it wrote them.
    std::optional<Error> follow(const Draft& draft);
    /// The saved pack may name them from now on, so they stay.
    void keep() { removable_.clear(); }

private:
    edit::Contents followed_;
    std::set<std::string> removable_;
};

}  // namespace sortie::editor::model
