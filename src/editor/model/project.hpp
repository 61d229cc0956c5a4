#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/draft/draft.hpp"
#include "editor/model/background_task.hpp"
#include "editor/model/files.hpp"
#include "editor/model/values.hpp"
#include "lab/checks.hpp"

namespace sortie::editor::model {

/// A fault or a warning, and the value that it is about.
struct Diagnostic {
    Fault fault;
    KeyPath path;
    bool is_fault = true;
};

/// What takes too long to find between two frames, for a pack without faults.
struct CheckReport {
    std::shared_ptr<const PackReading> reading;
    std::vector<lab::CheckResult> checks;
    std::vector<lab::CheckResult> lessons;
    std::vector<Diagnostic> warnings;
};

/// A pack that is open for editing, and what the game's own validator makes of it.
class Project {
public:
    using Edit = std::function<std::optional<Error>(Draft&)>;
    /// Warnings that need more than the engine, such as the fonts. It runs on the caller's thread.
    using Warner = std::function<Faults(const PackReading&)>;

    /// Unsaved work is kept in `recovery_folder`, unless that is empty.
    Project(Draft draft, std::string recovery_folder, Warner warner = {});

    const Draft& draft() const { return draft_; }
    const Node& root() const { return reading_->root; }
    const Node* find(const KeyPath& path) const { return find_node(root(), path); }
    /// It is replaced, and never changed, so other threads may keep it.
    const std::shared_ptr<const PackReading>& reading() const { return reading_; }
    bool is_sound() const { return reading_->faults.empty(); }
    /// The pictures, sounds, fonts and translations in its folder, whether it uses them or not.
    const std::vector<std::string>& media_files() const { return media_files_; }
    /// Faults, and then any warnings that have been found.
    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    /// Null while there are faults, or it is under way.
    const CheckReport* check_report() const { return report_.get(); }
    bool is_busy() const { return checker_.is_busy() || (is_sound() && !report_) || unkept_for_; }

    /// Applies all of an edit or none. Those that follow with the same label join it as one step of
    /// undo, until `finish_step`.
    std::optional<Error> edit(const std::string& label, const Edit& change);
    void finish_step();
    bool undo();
    bool redo();

    std::optional<Error> save(Draft::Clash clash = Draft::Clash::refuse);
    /// Files that have changed both here and on disk.
    const std::vector<std::string>& clashes() const { return clashes_; }
    std::optional<Error> take_theirs();

    /// Whether work that was never saved is waiting for one of the next three.
    bool has_lost_work() const { return has_lost_work_; }
    std::optional<Error> restore_lost_work();
    /// It is then offered again the next time.
    void leave_lost_work() { has_lost_work_ = false; }
    /// Also for closing without a save.
    void discard_lost_work();

    /// Polls the disk and keeps unsaved work, each when it is due. Returns any news for the user.
    std::optional<std::string> advance(float seconds);
    std::optional<Error> keep_unsaved_work();

private:
    void follow_draft();
    void read();
    std::string look_at_media() const;
    std::optional<std::string> look_at_disk();

    Draft draft_;
    std::string recovery_folder_;
    Warner warner_;
    std::shared_ptr<const PackReading> reading_;
    std::uint64_t revision_read_ = 0;
    std::vector<Diagnostic> diagnostics_;
    std::shared_ptr<const CheckReport> report_;
    BackgroundTask<CheckReport> checker_;
    AttachedFiles attached_;
    std::size_t attached_count_ = 0;
    std::vector<std::string> media_files_;
    std::string media_seen_;
    std::string open_step_;
    std::vector<std::string> clashes_;
    std::optional<float> unkept_for_;
    float unwatched_for_ = 0;
    bool has_lost_work_ = false;
};

}  // namespace sortie::editor::model
