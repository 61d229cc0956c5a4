#include "engine/pack_watcher.hpp"

#include <filesystem>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "engine/identity.hpp"
#include "media/mentions.hpp"
#include "media/paths.hpp"
#include "system/system.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

/// Each `.toml` file that the pack is read from, with its stamp.
std::string look_at_sources(const std::string& path) {
    constexpr int most_entries = 20'001;
    std::error_code error;
    if (!fs::is_directory(path, error)) return os::stamp_of(path);
    std::set<std::string> files;
    fs::recursive_directory_iterator entry(path, fs::directory_options::follow_directory_symlink,
                                           error);
    for (int seen = 0; !error && entry != fs::recursive_directory_iterator() && seen < most_entries;
         entry.increment(error), ++seen) {
        if (entry->path().filename().string().find_first_of(".~#") == 0) {
            entry.disable_recursion_pending();
        } else if (has_ending(entry->path().string(), ".toml")) {
            files.insert(entry->path().string());
        }
    }
    std::string all;
    for (const std::string& file : files) all.append(file).append(os::stamp_of(file)).append("\n");
    return all;
}

}  // namespace

std::string PackWatcher::look() const {
    return look_at_sources(path_) + look_at_media(folder_, media_);
}

Result<Pack, Faults> PackWatcher::read() {
    // Each look comes before the reading, so that a change made meanwhile is not missed.
    const std::string sources = look_at_sources(path_);
    seen_ = sources;
    media_.clear();
    const auto source = find_pack(path_);
    if (!source || source->folder.empty()) {
        const Place place{std::make_shared<const std::string>(path_), 0, 0};
        return Faults{{place, source ? "the pack is no longer there" : source.error().message}};
    }
    folder_ = source->folder;
    media_ = media_named_in(parse_files(source->files).root);
    seen_ = sources + look_at_media(folder_, media_);

    PackReading reading = read_source(*source);
    if (!reading.faults.empty()) return std::move(reading.faults);
    if (reading.pack->title().empty())
        reading.pack.while_loading().name = capitalised(folder_name(*source));
    return std::move(reading.pack);
}

bool PackWatcher::has_settled_on_change() {
    const std::string now = look();
    return std::exchange(glimpsed_, now) == now && now != seen_;
}

}  // namespace sortie
