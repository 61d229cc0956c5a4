#pragma once

#include <tuple>

#include "editor/editor_context.hpp"
#include "editor/model/balance.hpp"

namespace sortie::editor {

/// How often a bot wins, before and after the edits. Once opened, it keeps up with them.
class BalancePanel {
public:
    void follow(const EditorContext& context);
    void draw(EditorContext& context);
    /// `41% → 58%`, or empty.
    std::string headline() const;
    bool is_busy() const { return task_.is_busy(); }

private:
    using SharedReading = std::shared_ptr<const PackReading>;

    void draw_options(EditorContext& context);

    bool is_wanted_ = false;
    SharedReading before_;
    std::string scope_;
    std::string bot_ = "greedy";
    std::string battles_ = "200";
    std::string runs_ = "50";
    std::tuple<SharedReading, SharedReading, std::string> simulated_;
    model::BackgroundTask<model::Balance> task_;
};

}  // namespace sortie::editor
