#include "platform/host_media.hpp"

// `imports.js` defines these, and `web/media.js` does their work.
extern "C" {
void sortie_draw_svg(const char* path, int width, int height, void* rgba);
/// Returns the ticket that the others take.
int sortie_decode_sound(const char* bytes, std::size_t size, int sample_rate);
/// -1 until they are ready.
int sortie_count_samples(int ticket);
void sortie_copy_samples(int ticket, float* samples);
void sortie_drop_samples(int ticket);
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

Decoding decode_sound(const std::shared_ptr<const std::string>& bytes, int sample_rate) {
    if (!is_wav(*bytes))
        return
            [sound = std::make_shared<PageSound>(*bytes, sample_rate)] { return sound->samples(); };
    return [samples = std::make_shared<const std::vector<float>>(decode_wav(*bytes, sample_rate))] {
        return samples;
    };
}

}  // namespace sortie::platform
