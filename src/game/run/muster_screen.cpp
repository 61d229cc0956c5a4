#include "api/run.hpp"
#include "formats/decimal.hpp"
#include "game/backdrop.hpp"
#include "game/battle/hud.hpp"
#include "game/run/cards.hpp"
#include "game/run/menu_screen.hpp"
#include "game/run/screens.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace ui;

class MusterScreen final : public MenuScreen {
public:
    MusterScreen(Host& host, std::shared_ptr<const run::World> world, std::uint64_t seed)
        : MenuScreen(host),
          world_(std::move(world)),
          difficulty_(*api::find_difficulty(*world_, {})),
          seed_(std::to_string(seed)) {}

    void handle(const platform::Input& input) override {
        if (std::holds_alternative<platform::Cancelled>(input)) return host().open_title();
        const auto* press = std::get_if<platform::KeyPressed>(&input);
        const char key = press != nullptr ? press->key : '\0';
        if (key != '\b' && (key < '0' || key > '9')) return MenuScreen::handle(input);
        // The first key replaces the seed that was offered.
        if (!std::exchange(is_typed_, true)) seed_.clear();
        if (key != '\b' && number_in(seed_ + key)) seed_ += key;
        if (key == '\b' && !seed_.empty()) seed_.pop_back();
    }

private:
    static std::optional<std::uint64_t> number_in(const std::string& digits) {
        constexpr std::size_t most_digits = 20;
        const auto number =
            digits.size() <= most_digits ? formats::Decimal::parse(digits) : std::nullopt;
        return number ? number->natural() : std::nullopt;
    }

    std::vector<Control> controls() override {
        const run::Campaign& campaign = world_->campaign;
        const auto seed = number_in(seed_);
        const auto start = [this, seed] {
            host().start_run({world_, set_out(*world_, squad_, difficulty_, seed.value_or(0))});
        };
        const auto draw_seed = [this] {
            seed_ = std::to_string(api::fresh_seed());
            is_typed_ = false;
        };
        std::vector<Control> all{
            title_button(),
            {{layout().go_on(), "Set out", "end-turn", "Enter", seed.has_value(), true},
             '\r',
             start},
            {{layout().new_seed(), "New seed", "dice", ""}, 0, draw_seed}};
        for (std::size_t i = 0; i < campaign.squads.size(); ++i)
            all.push_back(hotspot(layout().squad(i, campaign.squads.size()), i,
                                  [this, i] { squad_ = run::SquadId(i); }));
        for (std::size_t i = 0; i < campaign.difficulties.size(); ++i)
            all.push_back(hotspot(layout().difficulty(i, campaign.difficulties.size()), i,
                                  [this, i] { difficulty_ = run::DifficultyId(i); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        const run::Campaign& campaign = world_->campaign;
        draw_backdrop(canvas, layout().size, palette::haze);
        draw_top_bar(
            canvas, {layout().size},
            {world_->title(), "Get the cargo across. Damage carries over, and defeat is final.",
             "A new run"});
        draw_caption(canvas, layout().squad(0, 1).moved({0, -caption_height}), "SQUAD");
        for (std::size_t i = 0; i < campaign.squads.size(); ++i) draw_squad(canvas, i);
        draw_caption(canvas, layout().difficulty(0, 1).moved({0, -caption_height}), "DIFFICULTY");
        for (std::size_t i = 0; i < campaign.difficulties.size(); ++i)
            draw_option(canvas, layout().difficulty(i, campaign.difficulties.size()),
                        campaign.difficulties[i], difficulty_.index() == i);
        draw_seed(canvas);
    }

    void draw_option(Canvas& canvas, const Rect& area, const Labelled& option,
                     bool is_chosen) const {
        panel(canvas, area, border(area, is_chosen));
        label(canvas, option.title(), area.at(16, 26),
              {type::heading, is_chosen ? palette::amber : palette::cream, Align::left,
               area.width - 64});
        if (is_chosen) icon(canvas, "check", area.at(area.width - 26, 26), 22, palette::amber);
        paragraph(canvas, option.description, {area.x + 16, area.y + 46, area.width - 32, 40},
                  {type::body, palette::muted});
    }

    void draw_squad(Canvas& canvas, std::size_t index) const {
        const run::Squad& squad = world_->campaign.squads[index];
        const Rect area = layout().squad(index, world_->campaign.squads.size());
        draw_option(canvas, area, squad, squad_.index() == index);
        for (std::size_t i = 0; i < squad.units.size(); ++i) {
            const Rect card =
                RunLayout::row({area.x + 10, area.y + 92, area.width - 20, area.height - 102}, i,
                               squad.units.size(), 4);
            const auto& abilities = (*world_)[squad.units[i]].abilities;
            draw_vehicle(canvas, card, *world_, {squad.units[i], abilities, {}},
                         std::max<std::size_t>(abilities.size(), 1), palette::rule.faded(0.4F));
        }
    }

    void draw_seed(Canvas& canvas) const {
        const Rect box = layout().seed();
        label(canvas, "Seed", box.at(-14, box.height / 2),
              {type::strong, palette::cream, Align::right});
        fill(canvas, platform::rounded(box, corner_radius), palette::ink);
        stroke_closed(canvas, platform::rounded(box, corner_radius), 1, palette::muted);
        const float width =
            label(canvas, seed_, box.at(14, box.height / 2), {type::strong, palette::amber});
        stroke(canvas, {box.at(17 + width, 13), box.at(17 + width, box.height - 13)}, 1.5F,
               palette::cream.faded(pulse(clock(), 1)));
        label(canvas, "Type a seed to play that run again.",
              layout().new_seed().at(166, box.height / 2), {type::body, palette::muted});
    }

    std::shared_ptr<const run::World> world_;
    run::SquadId squad_;
    run::DifficultyId difficulty_;
    std::string seed_;
    bool is_typed_ = false;
};

}  // namespace

std::unique_ptr<Screen> muster_screen(Host& host, std::shared_ptr<const run::World> world,
                                      std::uint64_t seed) {
    return std::make_unique<MusterScreen>(host, std::move(world), seed);
}

}  // namespace sortie::game
