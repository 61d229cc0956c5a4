#pragma once

#include "apps/editor/panels/async_query.hpp"
#include "editor/ruleset_editor.hpp"

namespace sortie::editor {

/// Steps through what the selected ability or check does, or else the battle that was `played`.
class StepsPanel {
public:
    /// A battle that has a `title` is shown whatever is selected.
    PlanPreview draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played,
                     const std::string& title = "");
    void step(int by);
    std::size_t shown() const { return shown_; }
    bool is_busy() const { return query_.is_busy(); }

private:
    void draw_controls(EditorContext& context, const std::string& subject, std::size_t count);
    void draw_moments(EditorContext& context, const std::vector<model::Moment>& moments);

    AsyncQuery<model::Steps> query_;
    KeyPath about_;
    std::size_t shown_ = 0;
    bool must_scroll_ = false;
};

}  // namespace sortie::editor
