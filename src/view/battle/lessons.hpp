#pragma once

#include "base/translation.hpp"
#include "view/battle/battle_session.hpp"
#include "view/battle/lesson_guide.hpp"

namespace sortie {

/// Offers the lessons of the host's packs.
std::unique_ptr<Screen> lessons_screen(Host& host);
std::unique_ptr<Screen> lesson_screen(Host& host, const Pack& pack, std::size_t index);

/// Opens the lesson again in the host's one pack, which has been reloaded.
void reopen_lesson(Host& host, const std::string& id);
/// Marks the lesson as done, and returns what opens the next one, if there is any.
std::function<void()> complete_lesson(Host& host, const Pack& pack, const std::string& id);

template <Ruleset R>
class LessonBattle final : public LoneBattle<R> {
public:
    LessonBattle(Host& host, Pack pack, std::size_t index)
        : LoneBattle<R>(
              host,
              *open_board(pack, "lessons", pack.boards("lessons")[index].id, 0)->template as<R>()),
          pack_(std::move(pack)),
          guide_(pack_.as<PackOf<R>>()->lessons[index], this->match()) {}

    LessonGuide<R>* guide() override { return &guide_; }
    bool can_undo() const override { return false; }
    bool offers_review() const override { return false; }
    std::string rewind_cost() const override { return {}; }
    void rewind() override {
        LoneBattle<R>::rewind();
        guide_.start_over();
    }
    void reword(Heading& heading) const override {
        heading.title = tr("Lesson: {title}", {{"title", heading.title}});
    }
    Reopening reopening() const override {
        return [&host = this->host(), id = guide_.lesson().id] { reopen_lesson(host, id); };
    }
    DialogButton exit_button() const override {
        return {tr("All lessons"), "learn",
                [&host = this->host()] { host.show(lessons_screen(host)); }};
    }

    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) override {
        if (!verdict.is_win) return {again, exit_button()};
        const auto next = complete_lesson(this->host(), pack_, guide_.lesson().id);
        verdict = {tr("Lesson learnt"),
                   this->host().prompts().filled(translated(guide_.lesson().moral)), "learn",
                   ui::palette::amber, true};
        if (!next) return {exit_button(), again, title_button(this->host())};
        return {{tr("Next lesson"), "end-turn", next, Command::end_turn}, again, exit_button()};
    }

private:
    Pack pack_;
    LessonGuide<R> guide_;
};

}  // namespace sortie
