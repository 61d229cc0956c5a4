#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/draft/draft_file.hpp"
#include "editor/draft/unsaved_work.hpp"
#include "engine/pack_files.hpp"
#include "schema/edit/key_path.hpp"

namespace sortie {

/// A pack that is being edited. An edit changes only the bytes of what it edits.
class Draft {
public:
    /// A pack's file or folder, with or without faults. What a crash kept a save from writing is
    /// there as an unsaved step.
    static Result<Draft> open(const std::string& path);
    /// To try edits on any pack, even a shipped one. It is not for saving.
    static Draft copy_of(const PackSource& source);

    const std::string& path() const { return path_; }
    /// The decoded text as it stands now.
    const PackSource& source() const { return source_; }
    /// As last opened or saved.
    const PackSource& saved_source() const { return saved_source_; }
    /// Ask again after each change: it is read when it is first asked for.
    const Node& root() const;
    /// Goes up at every change of the text, by undo and reload too.
    std::uint64_t revision() const { return revision_; }

    // An edit applies whole, or changes nothing and says why: `bad-edit`, `key-taken`, or
    // `syntax-error` if the file that it concerns has one. Arguments may point into `root()`.

    /// Creates missing tables on the way. A list's size as the index appends.
    std::optional<Error> set(const KeyPath& path, const Node& value);
    /// A table's subtables and comments go with it.
    std::optional<Error> erase(const KeyPath& path);
    /// Changes the last key, wherever it is written.
    std::optional<Error> rename(const KeyPath& path, const std::string& key);
    /// Puts a copy, comments included, right after the original.
    std::optional<Error> duplicate(const KeyPath& path, const std::string& key);
    std::optional<Error> move(const KeyPath& list, std::size_t from, std::size_t to);
    /// Free editing of `source().files[file]`, which may leave syntax errors.
    std::optional<Error> replace_text(std::size_t file, const std::string& text);

    /// A new TOML file. Its name starts from the pack's folder, and must not be taken.
    std::optional<Error> add_file(const std::string& name, const std::string& text);
    /// Makes a picture or the like a part of this step. The loader reads such files from the disk,
    /// so it is for the caller to keep the disk in step with `attached`.
    void attach(const std::string& path, const edit::Bytes& bytes);
    const edit::Contents& attached() const { return current_.attached; }

    /// Makes one undo step of the edits since the last, if they changed anything.
    void commit(const std::string& label);
    /// Drops the edits since the last commit.
    void roll_back();
    /// Commits anything pending first.
    bool undo();
    bool redo();
    /// Empty if there is no such step.
    std::string undo_label() const;
    std::string redo_label() const;

    bool is_dirty() const;
    /// The paths that were changed, added or deleted since they were opened or saved.
    std::vector<std::string> changed_on_disk() const;

    enum class Clash : bool { refuse, overwrite };
    /// Writes the edited files. If one has changed on disk, it either writes none, with the code
    /// `changed-on-disk`, or first keeps that version as `NAME.toml.theirs`.
    std::optional<Error> save(Clash clash = Clash::refuse);
    /// Reloads the files that changed on disk, as one step. Those with unsaved edits are left
    /// alone, unless `drop_edits`. Once the step is undone, they count as changed on disk again.
    std::optional<Error> take_from_disk(bool drop_edits);

    // Recovery files are in `folder`, named after the pack's canonical path. If the name is taken
    // by work that this draft neither wrote nor recovered, it leaves that and takes a numbered one.

    /// Writes the unsaved work, or removes this draft's file if there is none.
    std::optional<Error> keep_recovery(const std::string& folder) const;
    bool has_recovery(const std::string& folder) const;
    /// Restores the latest work, as one step. A damaged or newer file is refused and left.
    std::optional<Error> recover(const std::string& folder);
    /// Removes this draft's file or, if it has none, the one that `recover` would read.
    void drop_recovery(const std::string& folder) const;

private:
    struct Version {
        edit::Contents contents;
        /// For files that do not descend from the saved ones, being recovered or from before a
        /// reload: what they started from. To save one would destroy someone's work.
        edit::Contents stale_bases;
        edit::Contents attached = {};
    };
    struct Step {
        std::string label;
        Version version;  ///< What taking the step leads to.
    };
    using PackEdit = std::function<std::optional<Error>(edit::DraftFiles&)>;

    Draft() = default;

    std::optional<Error> apply(const std::string& what, const PackEdit& change);
    void show(Version version, const edit::DraftFiles& parsed = {});
    void take_step(const std::string& label, Version version);
    bool step_between(std::vector<Step>& from, std::vector<Step>& to);
    bool has_pending_edits() const;
    std::vector<Version*> all_versions();

    void set_saved(edit::Contents contents);
    bool is_stale(const std::string& path) const;
    std::vector<std::string> paths_on_disk() const;
    std::optional<Error> write_files(const edit::Contents& edited);
    std::string journal_path() const;
    void resume_save();

    edit::UnsavedWork unsaved_work() const;
    void restore(const edit::UnsavedWork& work, const std::string& label);
    std::vector<std::string> own_recovery_files(const std::string& folder) const;
    std::optional<std::string> recovery_to_offer(const std::string& folder) const;

    std::string path_;
    std::string path_prefix_;  ///< What every file's path starts with.
    bool is_folder_ = false;

    Version current_;
    Version committed_;
    std::vector<Step> undo_steps_;
    std::vector<Step> redo_steps_;
    edit::Contents saved_;

    edit::DraftFiles files_;
    PackSource source_;
    PackSource saved_source_;
    std::uint64_t revision_ = 0;
    mutable Node root_;
    mutable std::optional<std::uint64_t> root_revision_;

    edit::Bytes own_journal_;
    mutable edit::Contents own_recoveries_;  ///< As last written or recovered.
};

}  // namespace sortie
