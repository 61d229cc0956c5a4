#include "base/translation.hpp"
#include "run/view/records.hpp"
#include "run/view/screens.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/pager.hpp"
#include "view/progress.hpp"

namespace sortie::run {
namespace {

using namespace ui;

constexpr std::size_t records_on_a_page = 6;

std::vector<PastRun> history_of(const Host& host, const World& world) {
    std::vector<PastRun> runs;
    std::copy_if(host.past_runs().rbegin(), host.past_runs().rend(), std::back_inserter(runs),
                 [&](const PastRun& run) { return run.game == progress_game(host, world); });
    return runs;
}

class RecordsScreen final : public MenuScreen {
public:
    RecordsScreen(Host& host, std::shared_ptr<const World> world)
        : MenuScreen(host),
          world_(std::move(world)),
          runs_(history_of(host, *world_)),
          pagers_{Pager(world_->campaign.achievements.size(), records_on_a_page, 0),
                  Pager(runs_.size(), records_on_a_page, 0)} {}

private:
    Rect column(std::size_t side) const {
        return Frame::column(frame().in_frame({12, 98, 1256, 556}), side, 2, 24);
    }
    Rect row(std::size_t side, std::size_t index) const {
        return Frame::row(column(side), index, records_on_a_page, 6);
    }
    Vec2 pager_place(std::size_t side) const {
        return column(side).at(column(side).width / 2, column(side).height + 30);
    }

    std::vector<Control> controls() override {
        std::vector<Control> all{back_button([this] { host().pop(); })};
        all.front().takes_focus = true;
        for (std::size_t side = 0; side < pagers_.size(); ++side) {
            for (const auto& [face, step] : pagers_[side].buttons(pager_place(side)))
                all.push_back(
                    button(face, [this, side, step = step] { pagers_[side].turn(step); }));
        }
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        // TRANSLATORS: The player's achievements and past runs.
        draw_page(canvas, {tr("Records"), world_->title(), ""});
        const std::size_t count = world_->campaign.achievements.size();
        std::size_t earned = 0;
        for (std::size_t i = 0; i < count; ++i)
            earned += has_earned(host(), *world_, AchievementId(i)) ? 1U : 0U;
        const auto wins = std::count_if(runs_.begin(), runs_.end(),
                                        [](const PastRun& run) { return run.is_won; });
        draw_list(canvas, 0, tr("ACHIEVEMENTS"),
                  tr("{earned} of {total} earned", {{"earned", earned}, {"total", count}}),
                  tr("This game has no achievements."));
        draw_list(canvas, 1, tr("PAST RUNS"),
                  tr("{won} of {total} won", {{"won", wins}, {"total", runs_.size()}}),
                  tr("Each run that you finish is listed here."));
    }

    void draw_list(Canvas& canvas, std::size_t side, std::string_view title,
                   const std::string& count, std::string_view if_empty) const {
        const Pager& pager = pagers_[side];
        draw_caption(canvas, column(side).moved({0, -caption_height}), title,
                     pager.shown() == 0 ? "" : count);
        if (pager.shown() == 0)
            label(canvas, if_empty, row(side, 0).centre(),
                  {type::lead, palette::muted, Align::centre});
        for (std::size_t i = 0; i < pager.shown(); ++i) {
            side == 0 ? draw_achievement(canvas, row(side, i), AchievementId(pager.first() + i))
                      : draw_past_run(canvas, row(side, i), runs_[pager.first() + i]);
        }
        pager.draw(canvas, pager_place(side));
    }

    struct Record {
        std::string_view icon;
        Colour colour;
        std::string title;
        std::string aside;
        std::string text;
    };
    static void draw_record(Canvas& canvas, const Rect& area, const Record& record) {
        panel(canvas, area, record.colour.faded(0.6F));
        icon(canvas, record.icon, area.at(40, area.height / 2), 40, record.colour);
        const float aside = label(canvas, record.aside, area.at(area.width - 14, 21),
                                  {type::caption, palette::muted, Align::right, 290});
        label(canvas, record.title, area.at(78, 21),
              {type::strong, palette::cream, Align::left, area.width - 104 - aside});
        paragraph(canvas, record.text,
                  {area.x + 78, area.y + 36, area.width - 92, area.height - 40},
                  {type::body, palette::muted});
    }

    void draw_achievement(Canvas& canvas, const Rect& area, AchievementId id) const {
        const Achievement& each = (*world_)[id];
        const bool is_earned = has_earned(host(), *world_, id);
        const std::string unlocks = unlocks_of(*world_, id);
        draw_record(
            canvas, area,
            {each.art.empty() ? std::string_view("trophy") : each.art,
             is_earned ? palette::amber : palette::rule, each.title(),
             is_earned ? tr("Earned") : tr("Not yet earned"),
             passage_text({translated(each.description),
                           unlocks.empty() ? "" : tr("Unlocks {names}.", {{"names", unlocks}})})});
    }

    static void draw_past_run(Canvas& canvas, const Rect& area, const PastRun& run) {
        draw_record(
            canvas, area,
            {run.is_won ? "trophy" : "skull", run.is_won ? palette::amber : palette::hostile,
             tr("{team}, on {difficulty}",
                {{"team", translated(run.squad)}, {"difficulty", translated(run.difficulty)}}),
             tr_plural("{count} battle won, seed {seed}", "{count} battles won, seed {seed}",
                       run.battles, {{"seed", run.seed}}),
             run.story});
    }

    std::shared_ptr<const World> world_;
    std::vector<PastRun> runs_;  ///< The latest first.
    std::array<Pager, 2> pagers_;
};

}  // namespace

std::unique_ptr<Screen> records_screen(Host& host, std::shared_ptr<const World> world) {
    return std::make_unique<RecordsScreen>(host, std::move(world));
}

}  // namespace sortie::run
