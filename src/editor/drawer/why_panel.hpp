#pragma once

#include "editor/drawer/async_query.hpp"
#include "editor/model/reasons.hpp"
#include "editor/stage/exhibit.hpp"

namespace sortie::editor {

/// What each enemy weighed in its last turn, with every score weight by weight.
class WhyPanel {
public:
    /// It is about the battle that was `played`, or else the start of the open board.
    AnyExhibit draw(EditorContext& context, const std::shared_ptr<const formats::Battle>& played);
    void show(std::size_t alternative) {
        alternative_ = alternative;
        must_scroll_ = true;
    }
    bool is_busy() const { return query_.is_busy(); }

private:
    template <class R>
    AnyExhibit draw_reasons(EditorContext& context,
                            const std::shared_ptr<const model::Reasons<R>>& reasons);
    template <class R>
    void draw_table(EditorContext& context, const std::vector<std::string_view>& weights,
                    const model::Decision<R>& decision, std::size_t shown);

    AsyncQuery<model::AnyReasons> query_;
    std::shared_ptr<const void> answered_;
    std::size_t decision_ = 0;
    std::optional<std::size_t> alternative_;  ///< Nothing for the one that was chosen.
    bool must_scroll_ = false;
};

}  // namespace sortie::editor
