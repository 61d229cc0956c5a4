#include "editor/draft/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "base/text.hpp"
#include "sortie/parts/hash.hpp"
#include "system/system.hpp"

namespace sortie::edit {
namespace {

namespace fs = std::filesystem;

Error disk_error(const std::string& verb, const std::string& path, const std::string& cause) {
    return {"file", "cannot " + verb + " '" + printable(path) + "': " + cause};
}

std::optional<Error> write_like(const std::string& model, const std::string& copy,
                                const std::string& bytes) {
    if (auto error = write_file_atomically(copy, bytes)) return error;
    std::error_code ignored;
    const fs::file_status status = fs::status(model, ignored);
    if (fs::exists(status)) fs::permissions(copy, status.permissions(), ignored);
    return std::nullopt;
}

}  // namespace

Bytes bytes_in(const Contents& contents, const std::string& path) {
    const auto found = contents.find(path);
    return found == contents.end() ? nullptr : found->second;
}

void put_bytes(Contents& contents, const std::string& path, const Bytes& bytes) {
    if (bytes) {
        contents[path] = bytes;
    } else {
        contents.erase(path);
    }
}

std::vector<std::string> differing_paths(const Contents& left, const Contents& right) {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : left) {
        if (!same_bytes(bytes, bytes_in(right, path))) paths.push_back(path);
    }
    for (const auto& [path, bytes] : right) {
        if (!left.contains(path)) paths.push_back(path);
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Result<Bytes> read_bytes(const std::string& path, std::size_t max_bytes) {
    std::error_code error;
    if (fs::status(path, error).type() == fs::file_type::not_found) return Bytes();
    auto bytes = read_file(path, max_bytes);
    if (!bytes) return bytes.error();
    return std::make_shared<const std::string>(std::move(*bytes));
}

std::optional<Error> keep_beside(const std::string& path, const std::string& bytes) {
    std::string copy = path + ".theirs";
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(copy, ignored)); ++number)
        copy = path + ".theirs-" + std::to_string(number);
    return write_like(path, copy, bytes);
}

StagedFiles::~StagedFiles() {
    std::error_code ignored;
    for (const auto& [target, staged] : staged_by_target_) fs::remove(staged, ignored);
}

std::optional<Error> StagedFiles::add(const std::string& path, const std::string& bytes) {
    const fs::path target = real_path(path);
    std::error_code ignored;
    fs::create_directories(target.parent_path(), ignored);
    if (auto refusal = check_writable(path)) return refusal;
    // The name is the same each time, so that the next save clears up after a crash.
    Hasher hasher;
    hasher.text("name", target.filename().string());
    const fs::path staged = target.parent_path() / (".sortie-" + hash_text(hasher.digest()));
    if (!staged_by_target_.emplace(target.string(), staged.string()).second)
        return disk_error("write", path, "another edited file is a link to the same one");
    fs::remove(staged, ignored);
    return write_like(target.string(), staged.string(), bytes);
}

std::optional<Error> StagedFiles::put_in_place() {
    for (const auto& [target, staged] : staged_by_target_) {
        if (!os::replace_file(staged, target))
            return disk_error("write", target, std::generic_category().message(errno));
        os::sync_folder(fs::path(target).parent_path().string());
    }
    return std::nullopt;
}

Error busy_error(const std::string& folder) {
    return {"busy", "another editor is writing to " + in_quotes(folder) + "; try again"};
}

}  // namespace sortie::edit
