#include "platform/host_media.hpp"

#include <array>

// `imports.js` defines these, and `web/media.js` and `web/fonts.js` do their work.
extern "C" {
void sortie_draw_svg(const char* path, int width, int height, void* rgba);
/// Returns the ticket that the others take.
int sortie_decode_sound(const char* bytes, std::size_t size, int sample_rate);
/// -1 until they are ready.
int sortie_count_samples(int ticket);
void sortie_copy_samples(int ticket, float* samples);
void sortie_drop_samples(int ticket);
/// It starts to fetch the font, and is 0 until that has arrived.
std::size_t sortie_measure_font(int weight);
void sortie_copy_font(int weight, char* bytes);
}

namespace sortie::platform {
namespace {

using Samples = std::shared_ptr<const std::vector<float>>;

/// A sound that the browser is decoding.
class PageSound {
public:
    PageSound(std::string_view bytes, int sample_rate)
        : ticket_(sortie_decode_sound(bytes.data(), bytes.size(), sample_rate)) {}
    ~PageSound() { sortie_drop_samples(ticket_); }
    PageSound(const PageSound&) = delete;
    PageSound& operator=(const PageSound&) = delete;

    Samples samples() {
        const int count = samples_ ? -1 : sortie_count_samples(ticket_);
        if (count < 0) return samples_;
        auto copy = std::make_shared<std::vector<float>>(static_cast<std::size_t>(count));
        sortie_copy_samples(ticket_, copy->data());
        sortie_drop_samples(ticket_);
        samples_ = std::move(copy);
        return samples_;
    }

private:
    int ticket_;
    Samples samples_;
};

}  // namespace

void draw_svg(const OwnImage& image, Pixels& pixels) {
    sortie_draw_svg(image.path.c_str(), pixels.width(), pixels.height(), pixels.data());
}

std::string_view chinese_font(Weight weight) {
    static std::array<std::string, 2> fonts;
    std::string& font = fonts[static_cast<std::size_t>(weight)];
    if (font.empty()) {
        font.resize(sortie_measure_font(static_cast<int>(weight)));
        if (!font.empty()) sortie_copy_font(static_cast<int>(weight), font.data());
    }
    return font;
}

Decoding decode_sound(const std::shared_ptr<const std::string>& bytes, int sample_rate) {
    if (!is_wav(*bytes))
        return
            [sound = std::make_shared<PageSound>(*bytes, sample_rate)] { return sound->samples(); };
    return [samples = std::make_shared<const std::vector<float>>(decode_wav(*bytes, sample_rate))] {
        return samples;
    };
}

}  // namespace sortie::platform
