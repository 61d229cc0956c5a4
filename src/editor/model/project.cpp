#include "editor/model/project.hpp"

#include <filesystem>

#include "editor/model/outline.hpp"
#include "media/mentions.hpp"

namespace sortie::editor::model {
namespace {

constexpr float disk_poll_seconds = 1;
/// The most that a crash in the middle of typing or dragging can cost.
constexpr float recovery_delay_seconds = 0.5F;

void add_diagnostics(std::vector<Diagnostic>& diagnostics, const Node& root, const Faults& faults,
                     bool are_faults) {
    const std::vector<KeyPath> paths = paths_at(root, faults);
    for (std::size_t i = 0; i < faults.size(); ++i)
        diagnostics.push_back({faults[i], paths[i], are_faults});
}

CheckReport check_pack(const std::shared_ptr<const PackReading>& reading) {
    CheckReport report{
        reading, lab::run_checks(reading->pack), lab::run_lessons(reading->pack), {}};
    add_diagnostics(report.warnings, reading->root, lab::find_warnings(*reading), false);
    return report;
}

}  // namespace

Project::Project(Draft draft, std::string recovery_folder, Warner warner)
    : draft_(std::move(draft)),
      recovery_folder_(std::move(recovery_folder)),
      warner_(std::move(warner)),
      media_files_(media_files_in(draft_.source().folder)),
      has_lost_work_(!recovery_folder_.empty() && draft_.has_recovery(recovery_folder_)) {
    read();
}

std::string Project::look_at_media() const {
    return sortie::look_at_media(draft_.source().folder, media_named_in(root()));
}

void Project::read() {
    revision_read_ = draft_.revision();
    reading_ = std::make_shared<const PackReading>(read_source(draft_.source()));
    media_seen_ = look_at_media();
    diagnostics_.clear();
    add_diagnostics(diagnostics_, root(), reading_->faults, true);
    report_.reset();
    if (is_sound()) checker_.start_once([reading = reading_] { return check_pack(reading); });
}

void Project::follow_draft() {
    if (draft_.revision() == revision_read_) return;
    // If a redo cannot write a file again, the pack's faults say that it is missing.
    static_cast<void>(attached_.follow(draft_));
    if (std::exchange(attached_count_, draft_.attached().size()) != draft_.attached().size())
        media_files_ = media_files_in(draft_.source().folder);
    read();
    unkept_for_ = unkept_for_.value_or(0);
}

std::optional<Error> Project::edit(const std::string& label, const Edit& change) {
    if (label != open_step_) finish_step();
    const std::uint64_t before = draft_.revision();
    auto error = change(draft_);
    if (!error && draft_.attached().size() != attached_count_) error = attached_.follow(draft_);
    if (error && draft_.revision() != before) draft_.roll_back();
    if (!error) open_step_ = label;
    follow_draft();
    return error;
}

void Project::finish_step() {
    if (!open_step_.empty()) draft_.commit(std::exchange(open_step_, ""));
}

bool Project::undo() {
    finish_step();
    const bool is_done = draft_.undo();
    follow_draft();
    return is_done;
}

bool Project::redo() {
    finish_step();
    const bool is_done = draft_.redo();
    follow_draft();
    return is_done;
}

std::optional<Error> Project::save(Draft::Clash clash) {
    finish_step();
    auto error = draft_.save(clash);
    attached_.keep();
    look_at_disk();
    static_cast<void>(keep_unsaved_work());
    return error;
}

std::optional<Error> Project::take_theirs() {
    finish_step();
    auto error = draft_.take_from_disk(true);
    clashes_ = draft_.changed_on_disk();
    follow_draft();
    return error;
}

std::optional<Error> Project::restore_lost_work() {
    auto error = draft_.recover(recovery_folder_);
    has_lost_work_ = error.has_value();
    follow_draft();
    return error;
}

void Project::discard_lost_work() {
    if (!recovery_folder_.empty()) draft_.drop_recovery(recovery_folder_);
    has_lost_work_ = false;
    unkept_for_.reset();
}

std::optional<Error> Project::keep_unsaved_work() {
    unkept_for_.reset();
    if (recovery_folder_.empty() || has_lost_work_) return std::nullopt;
    return draft_.keep_recovery(recovery_folder_);
}

std::optional<std::string> Project::look_at_disk() {
    unwatched_for_ = 0;
    const std::vector<std::string> changed = draft_.changed_on_disk();
    if (changed.empty() || changed == clashes_) {
        clashes_ = changed;
        return std::nullopt;
    }
    const auto error = draft_.take_from_disk(false);
    clashes_ = draft_.changed_on_disk();
    follow_draft();
    if (error) return error->message;
    for (const std::string& path : changed) {
        if (std::find(clashes_.begin(), clashes_.end(), path) == clashes_.end())
            return std::filesystem::path(path).filename().string() +
                   " changed on disk, and was read again";
    }
    return std::nullopt;
}

std::optional<std::string> Project::advance(float seconds) {
    if (const auto found = checker_.latest(); found && !report_ && found->reading == reading_) {
        report_ = found;
        diagnostics_ = found->warnings;
        if (warner_) add_diagnostics(diagnostics_, root(), warner_(*reading_), false);
    }
    if (unkept_for_ && (*unkept_for_ += seconds) >= recovery_delay_seconds) {
        if (const auto error = keep_unsaved_work())
            return "unsaved work would not survive a crash: " + error->message;
    }
    unwatched_for_ += seconds;
    const bool is_due =
        unwatched_for_ >= disk_poll_seconds && open_step_.empty() && !has_lost_work_;
    if (!is_due) return std::nullopt;
    media_files_ = media_files_in(draft_.source().folder);
    if (look_at_media() == media_seen_) return look_at_disk();
    read();
    return "the pack's pictures, sounds and fonts were read again";
}

}  // namespace sortie::editor::model
