#include "apps/cli/sim_checkpoint.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "lab/sim/member_json.hpp"
#include "lab/sim/shards.hpp"
#include "sortie/parts/random.hpp"
#include "system/system.hpp"

namespace sortie::cli {
namespace {

constexpr const char* state_file = "/state.json";
constexpr const char* rows_file = "/rows";

/// What a checkpoint has besides the sums, which it keeps as a shard does.
struct CheckpointNotes {
    lab::Count row_bytes = 0;
    lab::Digest row_hash;
    std::vector<std::string> faults;
};
auto members_of(const CheckpointNotes& /*notes*/) {
    return std::tuple{lab::Member{"row_bytes", &CheckpointNotes::row_bytes},
                      lab::Member{"row_hash", &CheckpointNotes::row_hash},
                      lab::Member{"faults", &CheckpointNotes::faults}};
}

std::uint64_t hash_onward(std::uint64_t hash, std::string_view bytes) {
    for (const char next : bytes) hash = mix_bits(hash + static_cast<unsigned char>(next));
    return hash;
}

/// Puts the bytes at that place in the file and on the disk, in place of any that a kill left.
bool write_at(const std::string& path, lab::Count place, std::string_view bytes) {
    std::error_code none_yet;
    std::filesystem::resize_file(path, place, none_yet);
    std::FILE* file = std::fopen(path.c_str(), "ab");
    if (file == nullptr) return false;
    const bool is_written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && os::sync_file(file);
    std::fclose(file);
    return is_written;
}

}  // namespace

SimCheckpoint::SimCheckpoint(const std::string& parent, const lab::Study& study, lab::Shard shard,
                             bool has_csv)
    : study_(study),
      shard_(shard),
      next_due_(std::chrono::steady_clock::now() + std::chrono::seconds(1)) {
    Hasher name;
    name.text("study", json_text(lab::MemberJson::write(study)));
    name.text("part", fmt::format("{}/{} {}", shard.index, shard.count, has_csv));
    if (!parent.empty()) folder_ = parent + "/sim-" + hash_text(name.digest());
}

bool SimCheckpoint::claim() {
    if (!lock_) lock_.emplace(folder_);
    if (!lock_->is_busy()) return true;
    std::cerr
        << "sortie: another process is playing this simulation, so this one keeps no checkpoint\n";
    folder_.clear();
    return false;
}

bool SimCheckpoint::read_rows(AtomicFile* csv) const {
    std::ifstream file(folder_ + rows_file, std::ios::binary);
    std::uint64_t hash = 0;
    std::string part;
    for (lab::Count left = row_bytes_; left > 0; left -= part.size()) {
        part.resize(static_cast<std::size_t>(std::min<lab::Count>(left, megabyte)));
        if (!file.read(part.data(), static_cast<std::streamsize>(part.size()))) return false;
        hash = hash_onward(hash, part);
        if (csv != nullptr) csv->append(part);
    }
    return hash == row_hash_;
}

std::optional<lab::Results> SimCheckpoint::resume(AtomicFile* csv, std::vector<Error>& faults) {
    if (folder_.empty() || !is_plain_file(folder_ + state_file) || !claim()) return std::nullopt;
    const auto text = read_text_file(folder_ + state_file, lab::max_shard_bytes);
    const auto json = parse_json(text ? *text : "");
    auto results = json ? lab::results_so_far(*json, study_, shard_) : std::nullopt;
    CheckpointNotes notes;
    if (results && lab::MemberJson::read(*json, notes)) {
        row_bytes_ = notes.row_bytes;
        row_hash_ = notes.row_hash.sum;
        if (read_rows(nullptr) && read_rows(csv)) {
            for (std::string& fault : notes.faults) faults.push_back({"earlier", std::move(fault)});
            return results;
        }
    }
    row_bytes_ = row_hash_ = 0;
    std::cerr << fmt::format(
        "sortie: the checkpoint in '{}' is damaged, so every game is played again\n",
        printable(folder_));
    return std::nullopt;
}

void SimCheckpoint::add_row(std::string_view row) {
    if (!folder_.empty()) unsaved_rows_ += row;
}

std::optional<Error> SimCheckpoint::write(const lab::Results& results,
                                          const std::vector<Error>& faults) {
    // The rows go first, so that the state never counts any that are not there.
    if (!unsaved_rows_.empty() && !write_at(folder_ + rows_file, row_bytes_, unsaved_rows_))
        return Error{"file", "cannot write '" + printable(folder_ + rows_file) + "'"};
    row_bytes_ += unsaved_rows_.size();
    row_hash_ = hash_onward(row_hash_, std::exchange(unsaved_rows_, {}));
    CheckpointNotes notes{row_bytes_, {row_hash_}, {}};
    for (const Error& fault : faults) notes.faults.push_back(fault.message);
    Json json = lab::MemberJson::write(notes);
    if (auto error = lab::add_shard_data(json, results, shard_)) return error;
    return write_file_atomically(folder_ + state_file, json_text(json));
}

bool SimCheckpoint::save(const lab::Results& results, const std::vector<Error>& faults) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    next_due_ = Clock::time_point::max();
    if (folder_.empty()) return false;
    auto error = make_private_folder(folder_);
    if (!error && !claim()) return false;
    if (!error) error = write(results, faults);
    if (error) {
        std::cerr << "sortie: no more checkpoints are kept: " << error->message << '\n';
        if (lock_) remove();
        folder_.clear();
        return false;
    }
    const Clock::time_point now = Clock::now();
    next_due_ = now + std::max<Clock::duration>(std::chrono::seconds(2), 50 * (now - began));
    return true;
}

void SimCheckpoint::remove() {
    std::error_code ignored;
    if (folder_.empty() || !std::filesystem::is_directory(folder_, ignored) || !claim()) return;
    std::filesystem::remove_all(folder_, ignored);
}

std::string usual_checkpoint_folder() {
    return data_folder().empty() ? "" : data_folder() + "/checkpoints";
}

}  // namespace sortie::cli
