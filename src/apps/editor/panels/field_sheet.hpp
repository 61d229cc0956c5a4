#pragma once

#include "apps/editor/panels/value_box.hpp"
#include "base/text.hpp"

namespace sortie::editor {

/// Lays out a table's fields for one frame, with each diagnostic under the value that it is about.
class FieldSheet {
public:
    /// It shows only the fields that have the `filter` in their label or key. With `has_help_tips`,
    /// a label's tip has all of the field's help.
    FieldSheet(EditorContext& context, std::string_view filter, bool has_help_tips)
        : context_(context), filter_(folded(filter)), has_help_tips_(has_help_tips) {}

    /// Of the column of labels, in the current window.
    static float label_width();

    void draw(const Slot& table);
    /// The field under the pointer, or else the one that is being edited.
    const KeyPath& attended() const { return !pointed_.empty() ? pointed_ : edited_; }

private:
    bool is_sought(const Form& field, const KeyPath& path) const;
    void draw_fields(const Slot& table);
    void draw_field(const Slot& slot);
    void draw_line(const Slot& slot, std::string_view label);
    void draw_label(const Slot& slot, std::string_view label) const;
    void draw_script(const Slot& slot);
    void draw_table(const Slot& slot);
    void draw_list(const Slot& slot, std::string_view label);
    void draw_item(const Slot& item, std::size_t index);
    void draw_dictionary(const Slot& slot);
    void draw_unknown(const KeyPath& path, const Node& node);
    void draw_diagnostics(const KeyPath& path, bool includes_parts) const;
    void remove_button(const KeyPath& path, const std::string& tip);

    EditorContext& context_;
    std::string filter_;
    bool has_help_tips_;
    KeyPath pointed_;
    KeyPath edited_;
};

}  // namespace sortie::editor
