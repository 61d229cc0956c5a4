#pragma once

#include "apps/editor/panels/balance_panel.hpp"
#include "apps/editor/panels/solver_panel.hpp"
#include "apps/editor/panels/steps_panel.hpp"
#include "apps/editor/panels/tune_panel.hpp"
#include "apps/editor/panels/why_panel.hpp"

namespace sortie::editor {

/// The tabs under the stage, which try the pack out.
class Drawer {
public:
    enum class Tab : std::uint8_t { faults, checks, steps, solver, why, balance, tune };

    Tab tab = Tab::faults;

    /// Returns what its open tab would have the stage show.
    PlanPreview draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played);
    void show_alternative(std::size_t index) { why_.show(index); }
    void step(int by) {
        if (tab == Tab::steps) steps_.step(by);
        if (tab == Tab::balance) balance_.step(by);
    }
    const StepsPanel& steps() const { return steps_; }
    bool takes_stage() const { return tab == Tab::steps || tab == Tab::solver || tab == Tab::why; }
    bool is_busy() const {
        return steps_.is_busy() || solver_.is_busy() || why_.is_busy() || balance_.is_busy() ||
               tune_.is_busy();
    }
    std::string win_rates() const { return balance_.headline(); }

private:
    void draw_tabs(EditorContext& context);

    StepsPanel steps_;
    SolverPanel solver_;
    WhyPanel why_;
    BalancePanel balance_;
    TunePanel tune_;
    std::string checks_score_;  ///< Kept while they run again, so that the tabs stay still.
    bool checks_fail_ = false;
    std::array<float, 2> tab_widths_{};  ///< In the last frame: with all their notes, and without.
};

}  // namespace sortie::editor
