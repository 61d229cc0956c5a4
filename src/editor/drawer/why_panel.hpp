#pragma once

#include "editor/drawer/enquiry.hpp"
#include "editor/stage/exhibit.hpp"
#include "workshop/reasons.hpp"

namespace sortie::editor {

/// What each enemy weighed in its last turn, with every score weight by weight.
class WhyPanel {
public:
    /// It is about the battle that was `played`, or else the start of the desk's board.
    AnyExhibit draw(Desk& desk, const std::shared_ptr<const formats::Battle>& played);
    void show(std::size_t alternative) {
        alternative_ = alternative;
        must_scroll_ = true;
    }
    bool is_busy() const { return enquiry_.is_busy(); }

private:
    template <class R>
    AnyExhibit draw_reasons(Desk& desk, const std::shared_ptr<const workshop::Reasons<R>>& reasons);
    template <class R>
    void draw_table(Desk& desk, const std::vector<std::string_view>& weights,
                    const workshop::Decision<R>& decision, std::size_t shown);

    Enquiry<workshop::AnyReasons> enquiry_;
    std::shared_ptr<const void> answered_;
    std::size_t decision_ = 0;
    std::optional<std::size_t> alternative_;  ///< Nothing for the one that was chosen.
    bool must_scroll_ = false;
};

}  // namespace sortie::editor
