#include "platform/own_media.hpp"

#include <bit>
#include <charconv>
#include <limits>

#include <SDL_image.h>

#include "base/embedded.hpp"
#include "platform/fitting.hpp"
#include "platform/texture_cache.hpp"

namespace sortie {

/// The build generates this.
std::span<const EmbeddedFile> embedded_art();

namespace platform {
namespace {

struct OwnPicture {
    OwnImage image;
    /// One for each frame. They are slow to make, and zooming asks for many sizes.
    std::vector<Pixels> masters = {};
    int widest = 0;  ///< What they are fine enough for.
};

std::map<std::string, OwnPicture, std::less<>> own_pictures;
std::map<std::string, std::string, std::less<>> added_svgs;
std::map<std::string, Pixels, std::less<>> thumbnails;
OwnFonts current_fonts;
int current_version = 0;

/// Empty if there is none.
std::string_view find_svg(std::string_view name) {
    if (const auto added = added_svgs.find(name); added != added_svgs.end()) return added->second;
    const std::string path = std::string(name) + ".svg";
    for (const EmbeddedFile& file : embedded_art()) {
        if (file.path == path) return file.bytes;
    }
    return {};
}

Surface rasterise_own(OwnPicture& own, int width, int frame) {
    const OwnImage& image = own.image;
    if (width > own.widest) {
        const auto roomy = static_cast<int>(std::bit_ceil(static_cast<unsigned>(width)));
        const int wanted = image.fit == Fit::covering ? width : roomy;
        own.masters = masters_of(image, wanted);
        own.widest = image.svg_aspect > 0 ? wanted : std::numeric_limits<int>::max();
    }
    const Surface base = image.fit == Fit::tile ? rasterise(image.base, width) : nullptr;
    const std::size_t index = std::min(static_cast<std::size_t>(frame), own.masters.size() - 1);
    return fitted(own.masters[index], image, width, base.get()).surface();
}

}  // namespace

void set_own_media(const std::map<std::string, OwnImage>& images, const OwnFonts& fonts) {
    const std::size_t dropped = std::erase_if(own_pictures, [&](const auto& entry) {
        const auto wanted = images.find(entry.first);
        return wanted == images.end() || wanted->second != entry.second.image;
    });
    if (dropped == 0 && images.size() == own_pictures.size() && fonts == current_fonts) return;
    for (const auto& [name, image] : images) own_pictures.try_emplace(name, OwnPicture{image});
    current_fonts = fonts;
    ++current_version;
}

const OwnFonts& own_fonts() { return current_fonts; }
void reload_fonts() { ++current_version; }
int own_media_version() { return current_version; }

void add_svg(const std::string& name, std::string svg) { added_svgs[name] = std::move(svg); }

void add_thumbnail(const std::string& name, OwnImage image) {
    constexpr int side = 128;
    image.fit = Fit::trimmed;
    thumbnails[name] = fitted(master_of(image, side), image, side, nullptr);
}

bool has_image(std::string_view name) {
    return own_pictures.contains(name) || thumbnails.contains(name) || !find_svg(name).empty();
}

Surface rasterise(std::string_view name, int width) {
    if (width <= 0) return nullptr;
    if (const auto own = own_pictures.find(name); own != own_pictures.end())
        return rasterise_own(own->second, width, own->second.image.usual_frame);
    if (const auto small = thumbnails.find(name); small != thumbnails.end())
        return fitted(small->second, {}, width, nullptr).surface();
    const std::size_t mark = name.rfind('#');
    if (const auto sheet = own_pictures.find(name.substr(0, mark)); sheet != own_pictures.end()) {
        int frame = 0;
        std::from_chars(name.data() + mark + 1, name.data() + name.size(), frame);
        return rasterise_own(sheet->second, width, frame);
    }
    const std::string_view svg = find_svg(name);
    if (svg.empty()) return nullptr;
    const Owned<SDL_RWops, SDL_RWclose> stream(open_stream(svg));
    return Surface(IMG_LoadSizedSVG_RW(stream.get(), width, 0));
}

}  // namespace platform
}  // namespace sortie
