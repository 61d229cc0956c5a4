#pragma once

#include <tuple>

#include "apps/editor/panels/steps_panel.hpp"
#include "editor/model/balance.hpp"

namespace sortie::editor {

/// How often a bot wins, before and after the edits, and why. Once opened, it keeps up with them.
class BalancePanel {
public:
    void follow(const EditorContext& context);
    /// Returns the game that is being watched, if one is.
    PlanPreview draw(EditorContext& context);
    void step(int by) { steps_.step(by); }
    /// `41% → 58%`, or empty.
    std::string headline() const;
    bool is_busy() const { return task_.is_busy() || replay_.is_busy() || steps_.is_busy(); }

private:
    using SharedReading = std::shared_ptr<const PackReading>;

    void draw_options(EditorContext& context, const model::Balance* balance);
    void draw_findings(EditorContext& context, const model::Balance& balance);
    PlanPreview draw_watched(EditorContext& context);

    bool is_wanted_ = false;
    SharedReading before_;
    std::string scope_;
    std::string bot_ = "greedy";
    std::string battles_ = "200";
    std::string runs_ = "50";
    std::tuple<SharedReading, SharedReading, std::string> simulated_;
    model::BackgroundTask<model::Balance> task_;
    std::string view_;     ///< The short title of the table that is shown, if one is.
    std::string watched_;  ///< Which game is being watched, if one is.
    model::BackgroundTask<Result<AnyBattle>> replay_;
    StepsPanel steps_;
};

}  // namespace sortie::editor
