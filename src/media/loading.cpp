#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "media/mentions.hpp"
#include "media/paths.hpp"
#include "media/presentation_schema.hpp"
#include "system/system.hpp"

namespace sortie {

/// The SVG and `.po` files in the `packs` folder. The build generates this function.
std::span<const EmbeddedFile> embedded_media();

namespace {

/// A failure is the rest of a sentence that starts with the file's name.
using Judged = Result<std::shared_ptr<const MediaFile>, std::string>;
/// By path and stamp.
using MediaCache = std::map<std::string, Judged>;

Judged read_media_file(const std::string& folder, const std::string& path, std::size_t size,
                       Medium medium) {
    auto file = std::make_shared<MediaFile>();
    file->path = path;
    file->bytes.resize(size);
    std::ifstream stream(std::filesystem::path(folder) / path, std::ios::binary);
    if (!stream.read(file->bytes.data(), static_cast<std::streamsize>(size)))
        return std::string("cannot be read");
    if (auto objection = inspect(medium, *file)) return std::move(*objection);
    return std::shared_ptr<const MediaFile>(std::move(file));
}

/// One reading's files. Those that the reading before had too are not read again.
class MediaLoader {
public:
    MediaLoader(std::string folder, const MediaCache& before)
        : folder_(std::move(folder)), before_(before) {}

    Judged load(const std::string& written, Medium medium) {
        auto found = by_writing_.find(written);
        if (found == by_writing_.end())
            found = by_writing_.emplace(written, fetch(written, medium)).first;
        const Judged& file = found->second;
        const int most = medium == Medium::music ? max_music_seconds : max_sound_seconds;
        if (!file || (*file)->seconds <= most) return file;
        return fmt::format("lasts {:.1f} seconds, over the limit of {}", (*file)->seconds, most);
    }

    MediaCache& cache() { return cache_; }

private:
    Judged fetch(const std::string& written, Medium medium) {
        const auto path = locate(folder_, written);
        if (!path) return path.error().message;
        const std::string whole = folder_ + "/" + *path;
        const std::string key = whole + '\n' + os::stamp_of(whole);
        if (const auto known = cache_.find(key); known != cache_.end()) return known->second;

        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(whole, error);
        const std::size_t most = has_ending(*path, ".svg") ? max_svg_bytes : max_media_file_bytes;
        if (error) return "cannot be read: " + error.message();
        if (size > most) return fmt::format("is over the limit of {} MB", most / megabyte);
        if (total_ + size > max_media_bytes)
            return fmt::format("takes the pack's media over the limit of {} MB in all",
                               max_media_bytes / megabyte);
        const auto bytes = static_cast<std::size_t>(size);
        total_ += bytes;
        const auto old = before_.find(key);
        return cache_
            .emplace(key, old != before_.end() ? old->second
                                               : read_media_file(folder_, *path, bytes, medium))
            .first->second;
    }

    std::string folder_;
    const MediaCache& before_;
    MediaCache cache_;
    std::map<std::string, Judged> by_writing_;
    std::size_t total_ = 0;
};

/// What is wrong with any other has been reported by its field.
bool is_well_written(const std::string& path, Medium medium) {
    const auto endings = endings_of(medium);
    return !escape_in(path) && std::any_of(endings.begin(), endings.end(),
                                           [&](auto ending) { return has_ending(path, ending); });
}

Judged shipped_file(const std::string& pack, const std::string& path, Medium medium) {
    static std::mutex guard;
    static MediaCache known;
    const std::lock_guard lock(guard);
    const std::string whole = pack + "/" + path;
    if (const auto found = known.find(whole); found != known.end()) return found->second;
    for (const EmbeddedFile& each : embedded_media()) {
        if (each.path != whole) continue;
        auto file = std::make_shared<MediaFile>(MediaFile{path, std::string(each.bytes)});
        file->is_shipped = true;
        // A translation is read only when it is used, as every command loads the pack.
        if (auto objection = medium == Medium::picture ? inspect(medium, *file) : std::nullopt)
            return std::move(*objection);
        return known.emplace(whole, std::shared_ptr<const MediaFile>(file)).first->second;
    }
    return std::string("is not one of the program's files");
}

template <class Load>
void load_mentioned(Presentation& own, const Node& root, Reader& reader, const Load& load) {
    for (const Mention& mention : mentions_in(root)) {
        const std::string written(trimmed(mention.node->text));
        if (reader.is_swamped() || !is_well_written(written, mention.medium)) continue;
        if (const Judged file = load(written, mention.medium)) {
            own.files[written] = *file;
        } else {
            reader.fault(mention.node->place, in_quotes(written) + " " + file.error());
        }
    }
}

}  // namespace

void load_shipped_media(Presentation& own, const Node& root, std::string_view pack,
                        Reader& reader) {
    load_mentioned(own, root, reader,
                   [name = folded(pack)](const std::string& path, Medium medium) {
                       return shipped_file(name, path, medium);
                   });
}

void load_media(Presentation& own, const Node& root, const std::string& folder, Reader& reader) {
    // The editor reads a pack again on every frame of a drag, and on more than one thread.
    static std::mutex guard;
    static MediaCache last_cache;
    const std::lock_guard lock(guard);

    MediaLoader loader(folder, last_cache);
    load_mentioned(own, root, reader, [&](const std::string& path, Medium medium) {
        return loader.load(path, medium);
    });
    last_cache = std::move(loader.cache());
}

}  // namespace sortie
