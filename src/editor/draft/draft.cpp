#include "editor/draft/draft.hpp"

#include <algorithm>

namespace sortie {
namespace {

constexpr const char* pending_label = "Edit";

std::shared_ptr<const edit::DraftFile> find_version(const edit::DraftFiles& files,
                                                    const std::string& path,
                                                    const edit::Bytes& bytes) {
    const auto found = std::partition_point(files.begin(), files.end(),
                                            [&](const auto& file) { return file->path < path; });
    const bool is_it =
        found != files.end() && (*found)->path == path && edit::same_bytes((*found)->bytes, bytes);
    return is_it ? *found : nullptr;
}

std::optional<Error> check_pack_size(const edit::DraftFiles& files) {
    std::size_t total = 0;
    for (const auto& file : files) {
        total += file->text.size();
        if (std::max(total, file->bytes->size()) > edit::max_draft_bytes) {
            return Error{"bad-edit", "the pack would be over the limit of " +
                                         std::to_string(edit::max_draft_bytes / megabyte) + " MB"};
        }
    }
    return std::nullopt;
}

}  // namespace

const Node& Draft::root() const {
    if (root_revision_ != revision_) root_ = parse_files(source_.files).root;
    root_revision_ = revision_;
    return root_;
}

std::optional<Error> Draft::apply(const std::string& what, const PackEdit& change) {
    edit::DraftFiles files = files_;
    auto error = change(files);
    if (!error) error = check_pack_size(files);
    if (error) return Error{error->code, "cannot " + what + ": " + error->message};
    Version version = current_;
    for (const auto& file : files) version.contents[file->path] = file->bytes;
    show(std::move(version), files);
    return std::nullopt;
}

void Draft::show(Version version, const edit::DraftFiles& parsed) {
    const bool is_changed = !edit::differing_paths(current_.contents, version.contents).empty();
    if (current_.attached != version.attached) ++revision_;
    current_ = std::move(version);
    if (!is_changed) return;
    edit::DraftFiles files;
    source_.files.clear();
    for (const auto& [path, bytes] : current_.contents) {
        auto file = find_version(parsed.empty() ? files_ : parsed, path, bytes);
        if (!file) file = std::make_shared<const edit::DraftFile>(edit::DraftFile::of(path, bytes));
        source_.files.push_back({path, file->text});
        files.push_back(std::move(file));
    }
    files_ = std::move(files);
    ++revision_;
}

bool Draft::has_pending_edits() const {
    return !edit::differing_paths(committed_.contents, current_.contents).empty() ||
           committed_.attached != current_.attached;
}

void Draft::attach(const std::string& path, const edit::Bytes& bytes) {
    current_.attached[path] = bytes;
    ++revision_;
}

std::vector<Draft::Version*> Draft::all_versions() {
    std::vector<Version*> versions{&current_, &committed_};
    for (Step& step : undo_steps_) versions.push_back(&step.version);
    for (Step& step : redo_steps_) versions.push_back(&step.version);
    return versions;
}

void Draft::commit(const std::string& label) {
    if (has_pending_edits()) {
        undo_steps_.push_back({label, committed_});
        redo_steps_.clear();
    }
    committed_ = current_;
}

void Draft::roll_back() { show(committed_); }

void Draft::take_step(const std::string& label, Version version) {
    commit(pending_label);
    show(std::move(version));
    commit(label);
}

bool Draft::step_between(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return false;
    to.push_back({from.back().label, current_});
    committed_ = std::move(from.back().version);
    from.pop_back();
    show(committed_);
    return true;
}

bool Draft::undo() {
    commit(pending_label);
    return step_between(undo_steps_, redo_steps_);
}

bool Draft::redo() { return !has_pending_edits() && step_between(redo_steps_, undo_steps_); }

std::string Draft::undo_label() const {
    if (has_pending_edits()) return pending_label;
    return undo_steps_.empty() ? "" : undo_steps_.back().label;
}

std::string Draft::redo_label() const {
    return has_pending_edits() || redo_steps_.empty() ? "" : redo_steps_.back().label;
}

}  // namespace sortie
