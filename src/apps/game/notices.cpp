#include "apps/game/notices.hpp"

#include "view/battle/hud.hpp"

namespace sortie {

void Notices::add(const std::string& text) {
    constexpr std::size_t most_shown = 4;
    // A Chinese character has three bytes, and takes about as long to read as three letters.
    constexpr float bytes_a_second = 18;
    const std::string sentence = as_sentence(text);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == sentence; });
    if (notices_.size() == most_shown) notices_.erase(notices_.begin());
    notices_.push_back({sentence, 2 + static_cast<float>(sentence.size()) / bytes_a_second});
}

void Notices::advance(float seconds) {
    for (Notice& notice : notices_) notice.seconds_left -= seconds;
    std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

std::vector<std::string> Notices::waiting() const {
    std::vector<std::string> texts;
    texts.reserve(notices_.size());
    for (const Notice& notice : notices_) texts.push_back(notice.text);
    return texts;
}

void Notices::draw(ui::Canvas& canvas, ui::Vec2 size) const {
    if (!notices_.empty()) canvas.mark(platform::Mark::Kind::layer);
    float top = 8;
    for (const auto& [text, seconds_left] : notices_) {
        const float width =
            std::min({ui::grown(520), size.x - 48, canvas.text_width(text, ui::type::body) + 8});
        const float height = ui::height_of(canvas, text, ui::type::body, width, 6);
        const ui::Rect box{(size.x - width) / 2 - 16, top, width + 32, height + 22};
        ui::panel(canvas, box, ui::palette::amber);
        ui::paragraph(canvas, text, {box.x + 16, box.y + 11, width, height},
                      {ui::type::body, ui::palette::cream, ui::Align::centre});
        top = box.bottom() + 6;
    }
}

}  // namespace sortie
