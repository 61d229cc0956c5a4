#include "ai/opponents.hpp"
#include "formats/words.hpp"
#include "game/battle/battle_session.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/battle_picker.hpp"
#include "game/own/progress.hpp"
#include "game/own/vocabulary.hpp"

namespace sortie::game {
namespace {

using namespace ui;

template <Ruleset R>
Match<R> match_of(const formats::PackOf<R>& pack, std::size_t index) {
    const typename R::Scenario scenario{pack.content, pack.lessons[index]};
    return {scenario, ai::opponent_for(scenario)};
}

template <Ruleset R>
std::string progress_id(const Host& host, const formats::PackOf<R>& pack, std::size_t index) {
    return progress_key(host, pack, "lesson", pack.lessons[index].id);
}

struct LessonOffer {
    std::string progress_id;
    BattleOffer offer;
};

/// Those of all the host's packs, in order.
std::vector<LessonOffer> lessons_of(Host& host) {
    std::vector<LessonOffer> all;
    for (const formats::Pack& pack : host.packs()) {
        std::visit(
            [&](const auto& each) {
                for (std::size_t i = 0; i < each.lessons.size(); ++i) {
                    const std::string id = progress_id(host, each, i);
                    all.push_back(
                        {id, {match_of(each, i), host.has_completed(id), [&host, &pack, i] {
                                  host.show(lesson_screen(host, pack, i));
                              }}});
                }
            },
            pack);
    }
    return all;
}

void reopen_lesson(Host& host, const std::string& id) {
    const formats::Pack& pack = host.packs().front();
    const auto index = std::visit(
        [&](const auto& each) { return formats::find_by_id("lesson", each.lessons, id); }, pack);
    if (!index) return host.open_title();
    host.show(lesson_screen(host, pack, *index));
    host.notify("the pack is reloaded, and the lesson starts again");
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
    std::string rewind_cost() const override { return {}; }
    void rewind() override {
        LoneBattle<R>::rewind();
        tutor_.start_over();
    }
    void reword(Heading& heading) const override { heading.title = "Lesson: " + heading.title; }
    Reopening reopening() const override {
        return [&host = this->host(), id = tutor_.lesson().id] { reopen_lesson(host, id); };
    }
    DialogButton way_out() const override {
        return {"All lessons", "learn",
                [&host = this->host()] { host.show(lessons_screen(host)); }};
    }

    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) override {
        if (!verdict.is_win) return {again, way_out()};
        const std::string id = progress_id(this->host(), pack_, index_);
        this->host().complete(id);
        verdict = {"Lesson learnt", this->host().prompts().filled(tutor_.lesson().moral), "learn",
                   palette::amber, true};
        const std::vector<LessonOffer> all = lessons_of(this->host());
        const auto own = std::find_if(all.begin(), all.end(), [&](const LessonOffer& each) {
            return each.progress_id == id;
        });
        if (all.end() - own < 2) return {way_out(), again, way_to_title(this->host())};
        return {
            {"Next lesson", "end-turn", own[1].offer.open, Command::end_turn}, again, way_out()};
    }

private:
    formats::PackOf<R> pack_;
    std::size_t index_;
    Tutor<R> tutor_;
};

}  // namespace

std::unique_ptr<Screen> lessons_screen(Host& host) {
    std::vector<BattleOffer> offers;
    for (LessonOffer& lesson : lessons_of(host)) offers.push_back(std::move(lesson.offer));
    return battle_picker(host, {game_title(), "Each takes a minute or two.", "Learn to play"},
                         std::move(offers));
}

std::unique_ptr<Screen> lesson_screen(Host& host, const formats::Pack& pack, std::size_t index) {
    return std::visit(
        [&]<Ruleset R>(const formats::PackOf<R>& each) {
            return battle_screen(host, std::make_unique<LessonBattle<R>>(host, each, index));
        },
        pack);
}

}  // namespace sortie::game
