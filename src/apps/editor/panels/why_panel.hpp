#pragma once

#include "apps/editor/panels/async_query.hpp"
#include "editor/ruleset_editor.hpp"

namespace sortie::editor {

/// What each enemy weighed in its last turn, with every score weight by weight.
class WhyPanel {
public:
    /// It is about the battle that was `played`, or else the start of the open board.
    PlanPreview draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played);
    void show(std::optional<std::size_t> alternative) {
        alternative_ = alternative;
        must_scroll_ = true;
    }
    bool is_busy() const { return query_.is_busy(); }

private:
    PlanPreview draw_reasons(EditorContext& context, std::string_view ruleset,
                             const model::Reasons& reasons);
    void draw_table(EditorContext& context, const std::vector<std::string_view>& weights,
                    const model::Decision& decision, std::size_t shown);

    AsyncQuery<std::pair<std::string_view, model::Reasons>> query_;  ///< With their ruleset.
    std::shared_ptr<const void> answered_;
    std::size_t decision_ = 0;
    std::optional<std::size_t> alternative_;  ///< Nothing for the one that was chosen.
    bool must_scroll_ = false;
};

}  // namespace sortie::editor
