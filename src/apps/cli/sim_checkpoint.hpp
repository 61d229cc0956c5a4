#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "lab/sim/study.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"

namespace sortie::cli {

/// What a simulation has done so far, kept on disk so that the same command can go on from there.
/// It is a folder, named by a hash of all that decides the results, which one process holds.
class SimCheckpoint {
public:
    /// It is kept inside `parent`, or nowhere if that is empty. `study` must outlive it.
    SimCheckpoint(const std::string& parent, const lab::Study& study, lab::Shard shard,
                  bool has_csv);

    /// What an earlier process left, if that is sound. Its rows go to `csv`, and what it had to
    /// say of its games to `faults`.
    std::optional<lab::Results> resume(AtomicFile* csv, std::vector<Error>& faults);

    void add_row(std::string_view row);
    /// Every few seconds, and less often if saving is slow.
    bool is_due() const { return std::chrono::steady_clock::now() >= next_due_; }
    /// False if it is not saved. The first failure is told on standard error, and is the last try.
    bool save(const lab::Results& results, const std::vector<Error>& faults);
    void remove();

    const std::string& folder() const { return folder_; }

private:
    /// False if another process has the folder.
    bool claim();
    std::optional<Error> write(const lab::Results& results, const std::vector<Error>& faults);
    /// Whether the file has the rows that the state counts. They go to `csv`, unless that is null.
    bool read_rows(AtomicFile* csv) const;

    const lab::Study& study_;
    lab::Shard shard_;
    std::string folder_;  ///< Empty if nothing is kept.
    std::optional<FolderLock> lock_;
    std::string unsaved_rows_;
    lab::Count row_bytes_ = 0;  ///< Those of the file that the saved state covers.
    std::uint64_t row_hash_ = 0;
    std::chrono::steady_clock::time_point next_due_;
};

/// `checkpoints` in the data folder, or empty if there is none.
std::string usual_checkpoint_folder();

}  // namespace sortie::cli
