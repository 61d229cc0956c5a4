#pragma once

#include <algorithm>
#include <cstdio>
#include <string_view>

#include <sndfile.h>

namespace sortie {

/// A sound in memory, opened by libsndfile. The bytes must outlive it.
class SoundFile {
public:
    explicit SoundFile(std::string_view bytes) : bytes_(bytes) {
        SF_VIRTUAL_IO reader{};
        reader.get_filelen = [](void* self) { return of(self).size(); };
        reader.tell = [](void* self) { return of(self).at_; };
        reader.seek = [](sf_count_t offset, int whence, void* self) {
            const sf_count_t origin = whence == SEEK_END ? of(self).size() : of(self).at_;
            return of(self).at_ = std::clamp<sf_count_t>(offset + (whence == SEEK_SET ? 0 : origin),
                                                         0, of(self).size());
        };
        reader.read = [](void* into, sf_count_t count, void* self) {
            const auto got = static_cast<sf_count_t>(
                of(self).bytes_.copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                                     static_cast<std::size_t>(of(self).at_)));
            of(self).at_ += got;
            return got;
        };
        handle = sf_open_virtual(&reader, SFM_READ, &info, this);
    }
    SoundFile(const SoundFile&) = delete;
    SoundFile& operator=(const SoundFile&) = delete;
    ~SoundFile() { sf_close(handle); }

    SNDFILE* handle = nullptr;  ///< Null if it cannot be decoded.
    SF_INFO info{};

private:
    static SoundFile& of(void* self) { return *static_cast<SoundFile*>(self); }
    sf_count_t size() const { return static_cast<sf_count_t>(bytes_.size()); }

    std::string_view bytes_;
    sf_count_t at_ = 0;
};

}  // namespace sortie
