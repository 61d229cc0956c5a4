#pragma once

#include "editor/editor_context.hpp"
#include "editor/model/tuning.hpp"

namespace sortie::editor {

/// Looks for the smallest change that gives a win rate, and applies it with a click.
class TunePanel {
public:
    void draw(EditorContext& context);
    bool is_busy() const { return task_.is_busy(); }

private:
    void draw_options(EditorContext& context);
    void start(EditorContext& context, lab::TuneRequest::Task task);
    void draw_suggestion(EditorContext& context, const lab::Tuning& tuning, std::size_t index);
    void draw_result(EditorContext& context, const lab::Tuning& tuning);

    std::string scope_;
    std::string bot_ = "greedy";
    std::string wins_ = "40%";
    std::string vary_;
    std::shared_ptr<const PackReading> tuned_;  ///< The pack as it was when the search began.
    float started_at_ = 0;
    float applied_at_ = -1;
    model::BackgroundTask<model::TuningProgress> task_;
};

}  // namespace sortie::editor
