#pragma once

#include "apps/editor/panels/value_box.hpp"

namespace sortie::editor {

/// Lays out a table's fields for one frame, with each diagnostic under the value that it is about.
class FieldSheet {
public:
    explicit FieldSheet(EditorContext& context) : context_(context) {}

    void draw(const Slot& table);
    /// The field under the pointer, or else the one that is being edited.
    const Form* attended() const { return pointed_ != nullptr ? pointed_ : edited_; }

private:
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
    const Form* pointed_ = nullptr;
    const Form* edited_ = nullptr;
};

}  // namespace sortie::editor
