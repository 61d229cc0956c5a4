#include "apps/cli/site/archive.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <unzip.h>
#include <zip.h>

#include "base/text.hpp"
#include "storage/files.hpp"
#include "system/system.hpp"

namespace sortie::site {
namespace {

using OldArchive = std::unique_ptr<void, decltype(&unzClose)>;

constexpr std::size_t block_bytes = std::size_t{1} << 16U;  // Also over any name or comment.
constexpr uLong name_is_utf8 = 0x800;

OldArchive open_archive(const std::string& path) {
    return {is_plain_file(path) ? unzOpen64(path.c_str()) : nullptr, unzClose};
}

/// Hands the open entry to `take` a block at a time, and closes it. False if either fails.
template <class Taker>
bool read_entry(unzFile archive, Taker take) {
    std::string block(block_bytes, '\0');
    int size = 0;
    while ((size = unzReadCurrentFile(archive, block.data(), block_bytes)) > 0) {
        if (!take(std::string_view(block.data(), static_cast<std::size_t>(size)))) break;
    }
    return unzCloseCurrentFile(archive) == UNZ_OK && size == 0;
}

bool write_to_entry(zipFile archive, std::string_view bytes) {
    return zipWriteInFileInZip(archive, bytes.data(), static_cast<unsigned>(bytes.size())) ==
           ZIP_OK;
}

bool add_to_archive(zipFile archive, const File& file) {
    zip_fileinfo info{};  // One date for all, so that the same site gives the same archive.
    info.tmz_date.tm_year = 2000;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (file.is_executable() ? 0100755UL : 0100644UL) << 16U;
    constexpr uLong made_on_unix = 0x300;  // Only then are those permissions read.
    return zipOpenNewFileInZip4_64(archive, file.name.c_str(), &info, nullptr, 0, nullptr, 0,
                                   nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                   DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                   name_is_utf8, 0) == ZIP_OK &&
           write_to_entry(archive, file.bytes) && zipCloseFileInZip(archive) == ZIP_OK;
}

/// Copies the current entry as it is stored, with its date and its permissions.
bool copy_entry(unzFile from, const unz_file_info64& entry, const std::string& name, zipFile to) {
    constexpr uLong encrypted = 1;
    const zip_fileinfo info{{}, entry.dosDate, entry.internal_fa, entry.external_fa};
    int method = 0;
    int level = 0;
    return (entry.flag & encrypted) == 0 &&
           unzOpenCurrentFile2(from, &method, &level, 1) == UNZ_OK &&
           zipOpenNewFileInZip4_64(to, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, method,
                                   level, 1, 0, 0, 0, nullptr, 0, entry.version,
                                   entry.flag & name_is_utf8,
                                   entry.uncompressed_size >= UINT32_MAX ? 1 : 0) == ZIP_OK &&
           read_entry(from, [&](std::string_view block) { return write_to_entry(to, block); }) &&
           zipCloseFileInZipRaw64(to, entry.uncompressed_size, entry.crc) == ZIP_OK;
}

/// Why what the user added could not be copied, if it could not.
std::optional<std::string> copy_others(unzFile from, const std::vector<File>& files, zipFile to) {
    int status = unzGoToFirstFile(from);
    for (; status == UNZ_OK; status = unzGoToNextFile(from)) {
        unz_file_info64 entry{};
        std::string name(block_bytes, '\0');
        status =
            unzGetCurrentFileInfo64(from, &entry, name.data(), block_bytes, nullptr, 0, nullptr, 0);
        if (status != UNZ_OK) break;
        name.resize(entry.size_filename);
        const auto has_name = [&](const File& file) { return file.name == name; };
        if (std::none_of(files.begin(), files.end(), has_name) &&
            !copy_entry(from, entry, name, to))
            return fmt::format("its file {} could not be kept", in_quotes(name));
    }
    if (status == UNZ_END_OF_LIST_OF_FILE) return std::nullopt;
    return "its list of files is damaged";
}

/// Minizip seeks in what it writes, so it writes to a scratch file that stays ours to close.
zipFile start_archive(std::FILE* scratch) {
    zlib_filefunc64_def access{};
    fill_fopen64_filefunc(&access);
    access.opaque = scratch;
    access.zopen64_file = [](voidpf file, const void* /*name*/, int /*mode*/) { return file; };
    access.zclose_file = [](voidpf file, voidpf /*stream*/) {
        return std::fflush(static_cast<std::FILE*>(file));
    };
    return zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &access);
}

std::string system_cause() { return std::generic_category().message(errno); }

std::optional<std::string> build_archive(const std::vector<File>& files, const OldArchive& old,
                                         std::FILE* scratch) {
    zipFile archive = scratch != nullptr ? start_archive(scratch) : nullptr;
    if (archive == nullptr) return system_cause();
    std::optional<std::string> cause;
    for (const File& file : files) {
        if (!cause && !add_to_archive(archive, file)) cause = system_cause();
    }
    std::string comment(block_bytes, '\0');
    if (old && !cause) {
        cause = copy_others(old.get(), files, archive);
        unzGetGlobalComment(old.get(), comment.data(), block_bytes);
    }
    if (zipClose(archive, comment.c_str()) != ZIP_OK && !cause) cause = system_cause();
    return cause;
}

}  // namespace

std::optional<std::string> read_from_archive(const std::string& path, const std::string& name) {
    const OldArchive archive = open_archive(path);
    std::string bytes;
    const auto take = [&](std::string_view block) {
        return bytes.append(block).size() <= max_site_file_bytes;
    };
    const bool is_read = archive && unzLocateFile(archive.get(), name.c_str(), 1) == UNZ_OK &&
                         unzOpenCurrentFile(archive.get()) == UNZ_OK &&
                         read_entry(archive.get(), take);
    return is_read ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<Error> write_archive(const std::vector<File>& files, const std::string& path) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> scratch(os::create_scratch_file(), close);
    const auto failure = [&](const std::string& cause) {
        return Error{"file", fmt::format("cannot write '{}': {}", printable(path), cause)};
    };
    if (const auto cause = build_archive(files, open_archive(path), scratch.get()))
        return failure(*cause);
    if (std::fseek(scratch.get(), 0, SEEK_SET) != 0) return failure(system_cause());
    AtomicFile file(path);
    std::string block(block_bytes, '\0');
    while (const std::size_t size = std::fread(block.data(), 1, block_bytes, scratch.get()))
        file.append({block.data(), size});
    return std::ferror(scratch.get()) != 0 ? failure(system_cause()) : file.commit();
}

}  // namespace sortie::site
