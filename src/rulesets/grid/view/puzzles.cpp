#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "engine/words.hpp"
#include "rulesets/grid/view/screens.hpp"
#include "run/format/link.hpp"
#include "view/battle/battle_session.hpp"
#include "view/menus/battle_card.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/progress.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

std::string progress_id(const Host& host, const Pack& pack, const PuzzleChoice& choice) {
    return progress_key(host, *pack, "puzzle",
                        fmt::format("{}-{}", keyword(choice.grade), choice.seed));
}

bool is_daily(const PuzzleChoice& choice) {
    return choice.grade == Grade::medium && choice.seed == daily_seed();
}

class PuzzlesScreen final : public MenuScreen {
public:
    /// Opens the `wanted` one as soon as it is found. Solved ones are passed over, except a
    /// `wanted` one that `is_linked`.
    PuzzlesScreen(Host& host, Pack pack, const std::optional<PuzzleChoice>& wanted,
                  bool is_linked = false)
        : MenuScreen(host), pack_(std::move(pack)) {
        offer(0, {Grade::medium, daily_seed()});
        for (std::size_t i = 1; i < offers_.size(); ++i) {
            PuzzleChoice choice{static_cast<Grade>(i - 1), 1};
            if (wanted && wanted->grade == choice.grade) {
                choice = *wanted;
                wanted_ = i;
            }
            while (is_solved(choice) && !(is_linked && wanted_ == i)) ++choice.seed;
            offer(i, choice);
        }
    }

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }
    bool is_busy() const override {
        return std::any_of(offers_.begin(), offers_.end(),
                           [](const Offer& each) { return each.finder != nullptr; });
    }

    std::string link() const override {
        return wanted_ ? run::link_text(offers_[*wanted_].choice) : "";
    }

    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        if (wanted_ && !offers_[*wanted_].finder) open(*wanted_);
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            if (!offers_[i].finder || (wanted_ && wanted_ != i)) continue;
            // A player who is waiting for it would rather have it soon than have a smooth picture.
            return search(offers_[i], std::chrono::milliseconds(wanted_ ? 40 : 10));
        }
    }

private:
    struct Offer {
        PuzzleChoice choice;
        std::unique_ptr<PuzzleFinder> finder;  ///< Until the search is over.
        std::optional<AnyBattle> battle;
        std::string failure;
    };

    bool is_solved(const PuzzleChoice& choice) const {
        return host().has_completed(progress_id(host(), pack_, choice));
    }

    void offer(std::size_t place, const PuzzleChoice& choice) {
        auto finder = start_puzzle_search(pack_, choice);
        offers_[place] = {choice,
                          finder ? std::move(*finder) : nullptr,
                          {},
                          finder ? "" : finder.error().message};
    }

    static void search(Offer& offer, std::chrono::milliseconds time) {
        const auto until = std::chrono::steady_clock::now() + time;
        while (!offer.finder->is_finished() && std::chrono::steady_clock::now() < until)
            offer.finder->step();
        if (!offer.finder->is_finished()) return;
        if (const auto found = found_puzzle(*offer.finder, offer.choice)) {
            offer.battle = match_of(*found);
        } else {
            offer.failure = found.error().message;
        }
        offer.finder.reset();
    }

    void open(std::size_t place) {
        const Offer& chosen = offers_[place];
        wanted_ = chosen.finder ? std::optional(place) : std::nullopt;
        if (chosen.battle) host().open_battle(*chosen.battle);
        if (!chosen.failure.empty()) host().notify(chosen.failure);
    }

    static std::string goal() { return tr("One turn. Lose no cargo HP, and none of the squad."); }
    static std::string promise() {
        return tr("Each is proven to have a solution, and the obvious move is not it.");
    }
    std::vector<std::string> descriptions() const {
        const std::uint64_t day = offers_[0].choice.seed;
        return {
            tr("{date}. A medium one, the same for everyone.",
               {{"date", fmt::format("{}-{:02}-{:02}", day / 10'000, day / 100 % 100, day % 100)}}),
            tr("Two vehicles against three. About 1 plan in 100 works."),
            tr("Three against four. About 1 plan in 400 works."),
            tr("Three against five. Under 1 plan in 1,000 works.")};
    }

    struct Layout {
        Rect goal;
        Rect promise;
        std::vector<Rect> cards = {};
        std::vector<Rect> steps = {};  ///< For each card's Previous and Next.
    };
    Layout wide_layout() const {
        Layout all{frame().in_frame({24, 94, 1232, 36}), frame().in_frame({24, 131, 1232, 30})};
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            const Rect card =
                Frame::column(frame().in_frame({24, 190, 1232, 350}), i, offers_.size(), 16);
            all.cards.push_back(card);
            all.steps.push_back({card.x, card.bottom() + 12, card.width, 40});
        }
        return all;
    }
    Layout layout() const {
        if (!is_compact()) return wide_layout();
        Flow flow(frame().page());
        Layout all{flow.take(goal(), type::strong), flow.take(promise(), type::body)};
        for (const std::string& text : descriptions()) {
            const bool has_steps = !all.cards.empty();
            Rect card = take_battle_cards(flow, {text}).front();
            Rect steps = flow.rest();
            if (frame().is_upright()) {
                if (has_steps) steps = flow.take(touch_size);
                flow.take(0);
            } else if (has_steps) {
                card.width -= 232;
                steps = {card.right() + 8, card.centre().y - touch_size / 2, 224, touch_size};
            }
            all.cards.push_back(card);
            all.steps.push_back(steps);
        }
        return all;
    }
    std::string title_of(std::size_t place) const {
        const PuzzleChoice& choice = offers_[place].choice;
        constexpr std::array titles{
            // TRANSLATORS: A puzzle's grade and number.
            tr_noop("Easy {number}"), tr_noop("Medium {number}"), tr_noop("Hard {number}")};
        return place == 0 ? tr("Puzzle of the day")
                          : tr_of(choice.grade, titles, {{"number", choice.seed}});
    }

    std::vector<Control> controls() override {
        const Layout places = layout();
        std::vector<Control> all;
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            all.push_back(hotspot(
                title_of(i), places.cards[i], [this, i] { open(i); }, i));
            all.back().takes_focus = i == wanted_.value_or(1);
            if (i == 0) continue;
            const PuzzleChoice now = offers_[i].choice;
            const Rect under = places.steps[i];
            const auto previous = [this, i, now] { offer(i, {now.grade, now.seed - 1}); };
            const auto next = [this, i, now] { offer(i, {now.grade, now.seed + 1}); };
            all.push_back(button({Frame::column(under, 0, 2), tr("Previous"), "", {}, now.seed > 1},
                                 previous));
            all.push_back(button({Frame::column(under, 1, 2), tr("Next")}, next));
        }
        all.push_back(back_button([this] { host().open_title(); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {game_title(), tr("There is no end of them."), tr("Puzzles")});
        const Layout places = layout();
        middle_paragraph(
            canvas, goal(), places.goal,
            {is_compact() ? type::strong : type::heading, palette::amber, Align::centre});
        middle_paragraph(canvas, promise(), places.promise,
                         {is_compact() ? type::body : type::lead, palette::cream, Align::centre});
        const std::vector<std::string> texts = descriptions();
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            const Offer& shown = offers_[i];
            draw_battle_card(
                canvas, places.cards[i],
                {shown.battle ? &*shown.battle : nullptr, title_of(i), texts[i], digit_cap(i),
                 is_solved(shown.choice), wanted_ == i || places.cards[i].contains(pointer())},
                clock());
        }
    }

    Pack pack_;
    std::array<Offer, 4> offers_;  ///< The day's, and then one of each grade.
    std::optional<std::size_t> wanted_;
};

class PuzzleBattle final : public LoneBattle<Rules> {
public:
    PuzzleBattle(Host& host, Pack pack, const PuzzleChoice& choice, const Match<Rules>& match)
        : LoneBattle(host, match), pack_(std::move(pack)), choice_(choice) {}

    /// A solution counts from the moment that it is played, even if its verdict is never seen.
    void keep() override {
        if (match().is_over() && is_solution(match().state()))
            host().complete(progress_id(host(), pack_, choice_));
        host().keep(match());
    }

    void reword(Heading& heading) const override {
        if (is_daily(choice_)) heading.title = tr("Puzzle of the day");
        heading.goal = tr(puzzle_goal);
        heading.turn = tr("One turn");
    }
    bool is_solution(const State& last) const override {
        return score(last).is_lossless_since(at_start());
    }
    std::optional<Hint> stakes(const State& last) const override {
        return is_solution(last) ? Hint{tr("This solves the puzzle."), palette::amber}
                                 : Hint{tr("This does not solve the puzzle."), palette::warning};
    }
    std::string link() const override { return run::link_text(choice_); }
    DialogButton exit_button() const override {
        return puzzles_button(tr("All puzzles"), "puzzle", std::nullopt);
    }

    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) override {
        const PlanScore before = at_start();
        const PlanScore after = score(match().state());
        if (!after.is_lossless_since(before)) {
            verdict = {tr("Not quite"),
                       tr("That lost {hp} cargo HP and {pieces} of the squad. There is a way to "
                          "lose neither.",
                          {{"hp", before.cargo_hp - after.cargo_hp},
                           {"pieces", before.squad_pieces - after.squad_pieces}}),
                       "puzzle", palette::warning};
            return {{tr("Try again"), again.icon, again.take}, exit_button()};
        }
        verdict = {tr("Solved"), tr("The cargo is unhurt, and the whole squad came through."),
                   "puzzle", palette::amber, true};
        std::vector<DialogButton> buttons{exit_button(), title_button(host())};
        if (!is_daily(choice_))
            buttons = {puzzles_button(tr("Next puzzle"), "end-turn",
                                      PuzzleChoice{choice_.grade, choice_.seed + 1}),
                       exit_button()};
        if (host().browser() != nullptr) {
            buttons.push_back(share_button(host(), link(), pack_->written_title()));
            buttons.back().keeps_dialog = true;
        }
        return buttons;
    }

private:
    PlanScore score(const State& state) const { return plan_score_of(match().scenario(), state); }
    PlanScore at_start() const { return score(start(match().scenario())); }

    DialogButton puzzles_button(std::string text, std::string_view picture,
                                const std::optional<PuzzleChoice>& wanted) const {
        return {std::move(text), picture, [this, wanted] {
                    host().show(std::make_unique<PuzzlesScreen>(host(), pack_, wanted));
                }};
    }

    Pack pack_;
    PuzzleChoice choice_;
};

/// Null if the host has no grid pack.
const Pack* puzzle_pack(const Host& host) {
    const auto& packs = host.packs();
    const auto pack = std::find_if(packs.begin(), packs.end(),
                                   [](const Pack& each) { return each.as<GridPack>() != nullptr; });
    return pack != packs.end() ? &*pack : nullptr;
}

/// By its id and its content, so that a saved puzzle counts and another pack's does not.
std::optional<PuzzleChoice> choice_behind(const Scenario& scenario, const Pack& pack) {
    const auto link = run::parse_link("puzzle=" + scenario.setup.id);
    const auto& ours = *pack.as<GridPack>();
    if (!link || find_by_id("encounter", ours.encounters, scenario.setup.id)) return std::nullopt;
    Scenario own{ours.content, scenario.setup};
    own.content.fair_turns = own.content.fair_opening = false;
    if (pack_json(own) != pack_json(scenario)) return std::nullopt;
    return std::get<PuzzleChoice>(*link);
}

}  // namespace

std::unique_ptr<Screen> puzzles_screen(Host& host, const std::optional<PuzzleChoice>& linked) {
    const Pack* pack = puzzle_pack(host);
    return std::make_unique<PuzzlesScreen>(host, pack != nullptr ? *pack : Pack(), linked, true);
}

std::unique_ptr<BattleSession<Rules>> grid_session(Host& host, const Match<Rules>& match) {
    const Pack* pack = puzzle_pack(host);
    if (const auto choice = pack != nullptr ? choice_behind(match.scenario(), *pack) : std::nullopt)
        return std::make_unique<PuzzleBattle>(host, *pack, *choice, match);
    return std::make_unique<FreeBattle<Rules>>(host, match);
}

}  // namespace sortie::grid
