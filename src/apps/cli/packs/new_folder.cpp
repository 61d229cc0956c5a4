#include "apps/cli/packs/new_folder.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/pack_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "system/system.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

Error cannot_make(const fs::path& path, std::string_view cause) {
    return {"file",
            fmt::format("cannot make '{}': {}", printable(path.string().substr(0, 1000)), cause)};
}

std::error_code system_error() { return {errno, std::generic_category()}; }

/// Remembers what it has made, so that it can remove just that.
class FileCreator {
public:
    std::error_code make_folders(const fs::path& folder) {
        std::error_code error;
        fs::path so_far;
        for (const fs::path& part : folder) {
            so_far /= part;
            if (fs::is_directory(so_far, error)) continue;
            if (fs::create_directory(so_far, error)) made_.push_back(so_far);
            if (error) break;
        }
        return error;
    }

    std::error_code make_file(const fs::path& path, const NewFile& file) {
        if (const std::error_code error = make_folders(path.parent_path())) return error;
        std::FILE* claimed = os::create_file(path.string());
        if (claimed == nullptr) return system_error();
        made_.push_back(path);
        std::error_code error =
            file.copy_of.empty() ? put(file.text, claimed) : put_file(file.copy_of, claimed);
        if (!error && !os::sync_file(claimed)) error = system_error();
        return std::fclose(claimed) != 0 && !error ? system_error() : error;
    }

    void sync_folders() const {
        std::set<std::string> folders;
        for (const fs::path& path : made_) folders.insert(folder_of(path.string()));
        for (const std::string& folder : folders) os::sync_folder(folder);
    }

    void roll_back() {
        std::error_code ignored;
        for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), ignored);
    }

private:
    static std::error_code put(std::string_view bytes, std::FILE* to) {
        const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), to) == bytes.size();
        return is_written ? std::error_code() : system_error();
    }

    static std::error_code put_file(const fs::path& source, std::FILE* to) {
        std::ifstream from(source, std::ios::binary);
        std::string block(std::size_t{1} << 16U, '\0');
        while (from) {
            from.read(block.data(), static_cast<std::streamsize>(block.size()));
            const auto size = static_cast<std::size_t>(from.gcount());
            if (const std::error_code error = put({block.data(), size}, to)) return error;
        }
        return from.eof() ? std::error_code() : system_error();
    }

    std::vector<fs::path> made_;
};

std::optional<Error> fill(const fs::path& folder, const std::vector<NewFile>& files,
                          FileCreator& creator) {
    if (folder.empty()) return cannot_make(folder, "the path is empty");
    if (const std::error_code error = creator.make_folders(folder))
        return cannot_make(folder, error == std::errc::file_exists ? "a file of that name exists"
                                                                   : error.message());
    // `new/../old` is `old` too, once `new` is made, so this is asked after the folders are.
    if (!is_vacant(folder))
        return cannot_make(folder, "it exists and is not empty, and nothing is overwritten");
    for (const NewFile& file : files) {
        if (const std::error_code error = creator.make_file(folder / file.path, file))
            return cannot_make(folder / file.path, error.message());
    }
    return std::nullopt;
}

}  // namespace

std::optional<Error> fill_new_folder(const std::string& folder, const std::vector<NewFile>& files) {
    const os::Hold signals = os::hold_signals();
    FileCreator creator;
    auto failure = fill(folder, files, creator);
    if (failure) creator.roll_back();
    creator.sync_folders();
    return failure;
}

}  // namespace sortie
