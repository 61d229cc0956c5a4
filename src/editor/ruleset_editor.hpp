#pragma once

#include "editor/editor_context.hpp"
#include "editor/model/board_layout.hpp"
#include "editor/model/steps.hpp"
#include "editor/plan_preview.hpp"
#include "engine/play.hpp"
#include "engine/registry.hpp"
#include "lab/check_run.hpp"
#include "view/battle/demo.hpp"

namespace sortie::editor {

/// The tools for one ruleset's boards.
class BoardTools {
public:
    virtual ~BoardTools() = default;
    /// False if the open board is too much at fault to be drawn.
    virtual bool draw(EditorContext& context) = 0;
    virtual void put_tool_down() = 0;

    /// Takes a clip in hand, for a click to place. False if it is not for a board of these rules.
    virtual bool take_clip(const Node& clip) = 0;
    // For tools that can mark a part of the board. Nothing, or false, if none is marked.
    virtual void mark_all(EditorContext& /*context*/) {}
    virtual std::optional<Node> copy_marked(const EditorContext& /*context*/) const { return {}; }
    virtual bool clear_marked(EditorContext& /*context*/) { return false; }
};

/// A ruleset as the editor knows it. Without one, a pack is edited in the inspector and as text.
class RulesetEditor : public Registered<RulesetEditor> {
public:
    virtual std::unique_ptr<BoardTools> tools() const = 0;
    /// Fills the stage with the selection, if that is no board but has a picture. False if not.
    virtual bool draw_selection(EditorContext& /*context*/) const { return false; }
    virtual bool has_flat_view() const { return false; }
    /// The picture of a unit or an ability, which has one even without `art`. Otherwise nothing.
    virtual std::string portrait(const Pack& pack, const KeyPath& entry) const = 0;
    virtual model::Reasons reasons_for(const AnyBattle& battle) const = 0;
    virtual model::Steps steps_in(const AnyBattle& battle) const = 0;
    /// Up to the step at which it fails, if it does.
    virtual model::Steps steps_of_check(const Pack& pack, std::string_view check) const = 0;
    /// As it is used on dummies, with the content of this battle.
    virtual model::Steps steps_of_ability(const AnyBattle& battle,
                                          std::string_view ability) const = 0;

    // A `plan` is a `BoardPlan` of these rules.
    virtual std::any plan_in(const AnyBattle& battle,
                             const std::vector<std::string>& actions) const = 0;
    /// Where its actor stands afterwards, in cells or in metres.
    virtual Vec2 end_place(const std::any& plan) const = 0;
    virtual Vec2 to_screen(const PlanPreview& preview, const Rect& viewport, Vec2 place) const = 0;
    virtual void paint(ui::Canvas& canvas, const Rect& viewport, const PlanPreview& preview,
                       float clock) const = 0;

    /// Null if the open pack's ruleset has none.
    static const RulesetEditor* of(const EditorContext& context) {
        return find(context.project.reading()->pack->ruleset);
    }

protected:
    using Registered::Registered;
};

/// Keeps a layout of the open board, for as long as neither the pack nor the board changes.
template <class R>
class LayoutTools : public BoardTools {
public:
    using Layout = model::BoardLayout<R>;

    bool draw(EditorContext& context) final {
        const std::pair now(context.project.reading(), context.board());
        if (std::exchange(laid_out_, now) != now) {
            layout_ = layout_of(*now.first, now.second);
            foreseen_for_.clear();
        }
        if (layout_) draw_board(context, *layout_);
        return layout_.has_value();
    }

protected:
    /// The board as an edit would leave it. That is worked out again only when `what` differs.
    const Layout& foresee(const EditorContext& context, const std::string& what,
                          const model::Project::Edit& change) {
        if (std::exchange(foreseen_for_, what) != what) {
            Draft copy = context.project.draft();
            foreseen_ = change(copy) ? std::nullopt
                                     : layout_of(read_source(copy.source()), context.board());
        }
        return foreseen_ ? *foreseen_ : *layout_;
    }

private:
    virtual std::optional<Layout> layout_of(const PackReading& reading,
                                            const KeyPath& board) const = 0;
    virtual void draw_board(EditorContext& context, const Layout& layout) = 0;

    std::pair<std::shared_ptr<const PackReading>, KeyPath> laid_out_;
    std::optional<Layout> layout_;
    std::string foreseen_for_;
    std::optional<Layout> foreseen_;
};

template <class R, class Tools>
class EditorOf : public RulesetEditor {
public:
    EditorOf() : RulesetEditor(R::name) {}

    std::unique_ptr<BoardTools> tools() const final { return std::make_unique<Tools>(); }

    std::string portrait(const Pack& pack, const KeyPath& entry) const final {
        const auto& own = *pack.as<PackOf<R>>();
        const std::string id = model::key_at(entry, 1);
        if (model::key_at(entry, 0) == "abilities") {
            const auto ability = find_by_id("ability", own.content.abilities, id);
            // In a pack with faults, an effect may name a status where there is none.
            auto content = own.content.statuses.empty() ? std::optional(own.content) : std::nullopt;
            if (content) model::fill_gaps(*content);
            if (!ability) return "";
            return "icons/" + std::string(icon_of(content ? *content : own.content,
                                                  own.content.abilities[*ability]));
        }
        if (model::key_at(entry, 0) != "units") return "";
        const auto index = find_by_id("unit", own.content.units, id);
        if (!index) return "";
        for (const auto& encounter : own.encounters) {
            for (const auto& piece : encounter.pieces) {
                if (piece.unit == UnitId(*index))
                    return picture_of(own.content, piece.unit, piece.side);
            }
        }
        return picture_of(own.content, UnitId(*index), {});
    }

    std::any plan_in(const AnyBattle& battle, const std::vector<std::string>& actions) const final {
        Match<R> match = *battle.as<R>();
        Plan plan{std::make_shared<const typename R::Scenario>(match.scenario()), match.state()};
        for (const std::string& text : actions) {
            plan.actions.push_back(*legal_action(match, text));
            static_cast<void>(match.act(plan.actions.back()));
        }
        return plan;
    }

    model::Steps steps_in(const AnyBattle& battle) const final {
        return model::steps_in(*battle.as<R>());
    }

    model::Steps steps_of_check(const Pack& pack, std::string_view id) const final {
        const auto& own = *pack.as<PackOf<R>>();
        const auto index = find_by_id("check", own.checks, id);
        if (!index) return {};
        const Check<R>& check = own.checks[*index];
        const auto opening = lab::leading_replies(check.steps);
        auto match = lab::open_match<R>({own.content, check.setup}, opening);
        if (!match) return {};
        lab::CheckRun<R> run(std::move(*match), nullptr);
        run.run(std::span(check.steps).subspan(opening.size()));
        return model::steps_in(run.match());
    }

    model::Steps steps_of_ability(const AnyBattle& battle, std::string_view id) const final {
        typename R::Scenario scenario = battle.as<R>()->scenario();
        const auto index = find_by_id("ability", scenario.content.abilities, id);
        if (!index || scenario.content.units.empty()) return {};
        const AbilityId ability(*index);
        auto& units = scenario.content.units;
        auto user = std::find_if(units.begin(), units.end(), [&](const auto& unit) {
            return std::count(unit.abilities.begin(), unit.abilities.end(), ability) > 0;
        });
        if (user == units.end()) (user = units.begin())->abilities = {ability};
        const UnitId unit(static_cast<std::size_t>(user - units.begin()));
        model::Steps steps{R::name};
        for (AbilityDemo<R>& demo : demos_of(scenario, unit, ability)) {
            const Plan plan{std::make_shared<const typename R::Scenario>(demo.scenario), demo.start,
                            demo.actions};
            model::add_moments(steps, demo.title, plan, std::move(demo.events));
        }
        return steps;
    }

protected:
    using Plan = model::BoardPlan<R>;
    using Side = decltype(typename R::Setup().pieces.front().side);

    virtual std::string picture_of(const typename R::Content& content, UnitId unit,
                                   Side side) const = 0;
    virtual std::vector<AbilityDemo<R>> demos_of(const typename R::Scenario& scenario, UnitId unit,
                                                 AbilityId ability) const = 0;
};

}  // namespace sortie::editor
