#include "ai/opponents.hpp"
#include "game/battle/conduct.hpp"
#include "game/landscape.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/battle_card.hpp"
#include "game/menus/menu_screen.hpp"

namespace sortie::game {
namespace {

using namespace ui;

template <Ruleset R>
Match<R> match_of(const formats::PackOf<R>& pack, std::size_t index) {
    const typename R::Scenario scenario{pack.content, pack.lessons[index]};
    return {scenario, ai::opponent_for(scenario)};
}

template <Ruleset R>
std::string progress_id(const formats::PackOf<R>& pack, std::size_t index) {
    return pack.title() + "/lesson/" + pack.lessons[index].id;
}

template <Ruleset R>
class LessonBattle final : public LoneBattle<R> {
public:
    LessonBattle(Host& host, formats::PackOf<R> pack, std::size_t index)
        : LoneBattle<R>(host, match_of(pack, index)),
          pack_(std::move(pack)),
          index_(index),
          tutor_(pack_.lessons[index], this->match()) {}

    Tutor<R>* tutor() override { return &tutor_; }
    bool can_undo() const override { return false; }
    bool offers_review() const override { return false; }
    void rewind() override {
        LoneBattle<R>::rewind();
        tutor_.start_over();
    }
    void reword(Heading& heading) const override { heading.title = "Lesson: " + heading.title; }
    Way way_out() const override {
        return {"All lessons", "learn",
                [&host = this->host()] { host.show(lessons_screen(host)); }};
    }

    std::vector<Way> conclude(Verdict& verdict, const Way& again) override {
        if (!verdict.is_win) return {again, way_out()};
        this->host().complete(progress_id(pack_, index_));
        verdict = {"Lesson learnt", this->host().prompts().filled(tutor_.lesson().moral), "learn",
                   palette::amber, true};
        if (index_ + 1 == pack_.lessons.size())
            return {way_out(), again, way_to_title(this->host())};
        const auto next = [this] {
            this->host().show(lesson_screen(this->host(), pack_, index_ + 1));
        };
        return {{"Next lesson", "end-turn", next, Command::end_turn}, again, way_out()};
    }

private:
    formats::PackOf<R> pack_;
    std::size_t index_;
    Tutor<R> tutor_;
};

class LessonsScreen final : public MenuScreen {
public:
    explicit LessonsScreen(Host& host) : MenuScreen(host) {
        for (const formats::Pack& pack : host.packs()) {
            std::visit(
                [&](const auto& each) {
                    for (std::size_t i = 0; i < each.lessons.size(); ++i)
                        offers_.push_back({&pack, i, match_of(each, i),
                                           host.has_completed(progress_id(each, i))});
                },
                pack);
        }
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    struct Offer {
        const formats::Pack* pack;
        std::size_t index;
        api::Battle battle;
        bool is_done;
    };

    /// In two rows, of which a short second one is centred.
    Rect card_area(std::size_t index) const {
        const std::size_t columns = std::max<std::size_t>((offers_.size() + 1) / 2, 3);
        const Rect row = Frame::row(frame().in_frame({100, 80, 1080, 620}), index / columns, 2, 16);
        const Rect card = Frame::column(row, index % columns, columns, 16);
        const std::size_t missing =
            columns - std::min(columns, offers_.size() - index / columns * columns);
        return card.moved({(card.width + 16) * static_cast<float>(missing) / 2, 0});
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        for (const Offer& offer : offers_) {
            const auto open = [this, &offer] {
                host().show(lesson_screen(host(), *offer.pack, offer.index));
            };
            all.push_back(hotspot(encounter_of(offer.battle).title(), card_area(all.size()), open,
                                  all.size()));
            all.back().takes_focus = !offer.is_done;
        }
        all.push_back(back_button([this] { host().open_title(); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::haze, clock());
        draw_top_bar(canvas, frame().size,
                     {"Sortie", "Each takes a minute or two.", "Learn to play"});
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            const Labelled& lesson = encounter_of(offers_[i].battle);
            draw_battle_card(canvas, card_area(i),
                             {&offers_[i].battle, lesson.title(), lesson.description,
                              host().prompts().digit_cap(i), offers_[i].is_done,
                              card_area(i).contains(pointer())},
                             clock());
        }
    }

    std::vector<Offer> offers_;
};

}  // namespace

std::unique_ptr<Screen> lessons_screen(Host& host) { return std::make_unique<LessonsScreen>(host); }

std::unique_ptr<Screen> lesson_screen(Host& host, const formats::Pack& pack, std::size_t index) {
    return std::visit(
        [&]<Ruleset R>(const formats::PackOf<R>& each) {
            return battle_screen(host, std::make_unique<LessonBattle<R>>(host, each, index));
        },
        pack);
}

}  // namespace sortie::game
