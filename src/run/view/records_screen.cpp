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
    struct Record {
        std::string_view icon;
        Colour colour;
        std::string title;
        std::string aside;
        std::string text;
    };
    Record record_at(std::size_t side, std::size_t place) const {
        const std::size_t index = pagers_[side].first() + place;
        return side == 0 ? record_of(AchievementId(index)) : record_of(runs_[index]);
    }

    struct List {
        Rect caption;
        std::vector<Rect> rows = {};  ///< An empty list has one, to say so in.
        Vec2 pager = {};
    };
    List wide_list(std::size_t side) const {
        const Rect column = Frame::column(frame().in_frame({12, 98, 1256, 556}), side, 2, 24);
        List list{column.moved({0, -caption_height}),
                  {},
                  column.at(column.width / 2, column.height + 30)};
        for (std::size_t i = 0; i < records_on_a_page; ++i)
            list.rows.push_back(Frame::row(column, i, records_on_a_page, 6));
        return list;
    }
    List take_list(Flow& flow, std::size_t side) const {
        List list{flow.take(20)};
        for (std::size_t i = 0; i < pagers_[side].shown(); ++i) {
            const Record record = record_at(side, i);
            const float width = flow.rest().width - 66;
            list.rows.push_back(flow.take(42 + rough_height(record.aside, type::caption, width) +
                                          rough_height(record.text, type::body, width)));
        }
        if (list.rows.empty()) list.rows.push_back(flow.take(64));
        list.pager = pagers_[side].place_in(flow);
        return list;
    }
    std::array<List, 2> lists() const {
        if (!is_compact()) return {wide_list(0), wide_list(1)};
        const bool is_upright = frame().is_upright();
        Flow left(is_upright ? frame().page() : Frame::column(frame().page(), 0, 2));
        Flow right(Frame::column(frame().page(), 1, 2));
        return {take_list(left, 0), take_list(is_upright ? left : right, 1)};
    }
    float page_bottom() const override {
        const std::array<List, 2> both = lists();
        return std::max(both[0].rows.back().bottom(), both[1].rows.back().bottom());
    }

    std::vector<Control> controls() override {
        std::vector<Control> all{back_button([this] { host().pop(); })};
        all.front().takes_focus = true;
        for (std::size_t side = 0; side < pagers_.size(); ++side) {
            for (const auto& [face, step] : pagers_[side].buttons(frame(), lists()[side].pager))
                all.push_back(button(face, [this, side, way = step] { pagers_[side].turn(way); }));
        }
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        // TRANSLATORS: The player's achievements and past runs.
        draw_page(canvas, is_compact() ? Heading{world_->title(), "", tr("Records")}
                                       : Heading{tr("Records"), world_->title(), ""});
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
        const List list = lists()[side];
        draw_caption(canvas, list.caption, title, pager.shown() == 0 ? "" : count);
        if (pager.shown() == 0)
            middle_paragraph(canvas, if_empty, list.rows[0],
                             {type::lead, palette::muted, Align::centre});
        for (std::size_t i = 0; i < pager.shown(); ++i)
            draw_record(canvas, list.rows[i], record_at(side, i));
        pager.draw(canvas, list.pager);
    }

    /// A compact one has its aside under its title.
    void draw_record(Canvas& canvas, const Rect& area, const Record& record) const {
        panel(canvas, area, record.colour.faded(0.6F));
        const float left = is_compact() ? 56 : 78;
        icon(canvas, record.icon, area.at(left / 2 + 1, area.height / 2), is_compact() ? 32 : 40,
             record.colour);
        Rect text{area.x + left, area.y + 34, area.width - left - 10, area.height - 38};
        float beside = 0;
        if (is_compact()) {
            const float used =
                paragraph(canvas, record.aside, text, {type::caption, palette::cream.faded(0.8F)});
            text = {text.x, text.y + used, text.width, text.height - used};
        } else {
            beside = 16 + label(canvas, record.aside, area.at(area.width - 14, 21),
                                {type::caption, palette::muted, Align::right, 290});
        }
        label(canvas, record.title, area.at(left, 21),
              {type::strong, palette::cream, Align::left, text.width - beside});
        paragraph(canvas, record.text, text.moved({0, 2}), {type::body, palette::muted});
    }

    Record record_of(AchievementId id) const {
        const Achievement& each = (*world_)[id];
        const bool is_earned = has_earned(host(), *world_, id);
        const std::string unlocks = unlocks_of(*world_, id);
        return {
            each.art.empty() ? std::string_view("trophy") : each.art,
            is_earned ? palette::amber : palette::rule, each.title(),
            is_earned ? tr("Earned") : tr("Not yet earned"),
            passage_text({translated(each.description),
                          unlocks.empty() ? "" : tr("Unlocks {names}.", {{"names", unlocks}})})};
    }

    Record record_of(const PastRun& run) const {
        std::string story = run.story;
        for (const PastRun::Translation& each : run.translations) {
            if (each.language == host().language()) story = each.story;
        }
        return {run.is_won ? "trophy" : "skull", run.is_won ? palette::amber : palette::hostile,
                tr("{team}, on {difficulty}",
                   {{"team", translated(run.squad)}, {"difficulty", translated(run.difficulty)}}),
                tr_plural("{count} battle won, seed {seed}", "{count} battles won, seed {seed}",
                          run.battles, {{"seed", run.seed}}),
                story};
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
