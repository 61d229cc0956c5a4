#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sortie {

/// What a value of a pack may be, as its field table has it. The editor's inspector, the JSON
/// Schema and the reference page are all made from this.
struct Form {
    enum class Type : std::uint8_t {
        flag,
        whole,
        metres,
        seed,
        text,
        script,     ///< Actions or a check's steps, which name pieces and abilities.
        formula,    ///< An expression, or if `least` is below `most`, also a whole number.
        id,         ///< One that is being defined.
        keyword,    ///< One of `words`.
        reference,  ///< An id of the catalogue `source`, or one of `words`.
        file,       ///< A path with one of the `endings`, or one of `words`.
        cell,
        cells,
        map,
        pair,  ///< Its two `parts`, as a list.
        list,
        table,
        catalogue,  ///< A table whose keys are ids.
    };

    Type type = Type::flag;
    /// Of a number, with metres in millionths. Of a text's characters, or a list's items.
    std::int64_t least = 0;
    std::int64_t most = 0;
    /// The default, as TOML. Empty if there is none, or if it is nothing.
    std::string usual = {};
    std::vector<std::string> words = {};
    std::vector<std::string> endings = {};  ///< Such as `.svg`.
    /// For a reference or a catalogue, what one of its things is called: `unit`.
    std::string source = {};
    /// A table's fields or a pair's halves. For a list or a catalogue, the one form of its items.
    std::vector<Form> parts = {};

    bool has_fractions = false;  ///< Of a formula: whether its number may be any in metres.

    // As a field of a table.
    std::string key = {};
    std::string help = {};
    bool is_required = false;
    /// If set, the key of an earlier keyword that the next two depend on.
    std::string decided_by = {};
    std::vector<std::string> only_for = {};  ///< Empty for all.
    std::map<std::string, std::string> usual_for = {};

    const Form& item() const { return parts.front(); }
    /// A table's field, in any letter case, or null.
    const Form* find(std::string_view wanted) const;

    friend bool operator==(const Form&, const Form&) = default;

    template <class Words>
    static Form of_words(Type type, const Words& words) {
        Form form{type};
        for (const auto& word : words) form.words.emplace_back(word);
        return form;
    }
    static Form around(Type type, const Form& item, std::size_t most);
    static Form pair_of(Form first, std::string_view first_key, Form second,
                        std::string_view second_key);
};

}  // namespace sortie
