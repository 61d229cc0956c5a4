#include "game/notices.hpp"

#include "game/battle/hud.hpp"

namespace sortie::game {

void Notices::add(const std::string& text) {
    const std::string sentence = as_sentence(text);
    if (std::find(texts_.begin(), texts_.end(), sentence) == texts_.end())
        texts_.push_back(sentence);
}

void Notices::clear() {
    texts_.clear();
    age_ = 0;
}

void Notices::advance(float seconds) {
    if (texts_.empty()) return;
    age_ += seconds;
    if (age_ < 1.5F + static_cast<float>(texts_.front().size()) / 14) return;
    texts_.pop_front();
    age_ = 0;
}

void Notices::draw(ui::Canvas& canvas, ui::Vec2 size) const {
    if (texts_.empty()) return;
    const std::string& text = texts_.front();
    const float width = std::min(ui::grown(520), canvas.text_width(text, ui::type::body) + 8);
    const float height = ui::height_of(canvas, text, ui::type::body, width, 6);
    const ui::Rect box{(size.x - width) / 2 - 16, 8, width + 32, height + 22};
    canvas.mark(platform::Mark::Kind::layer);
    ui::panel(canvas, box, ui::palette::amber);
    ui::paragraph(canvas, text, {box.x + 16, box.y + 11, width, height},
                  {ui::type::body, ui::palette::cream, ui::Align::centre});
}

}  // namespace sortie::game
