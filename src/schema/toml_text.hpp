#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// TOML as text: what is done to it before the parser sees it.

namespace sortie {

/// Of a whole pack. A value takes a hundred times the memory that its text can.
constexpr std::size_t max_pack_values = 1'000'000;
std::string too_many_values();

/// Whether a string or a comment starts with this.
bool starts_literal(char next);
/// The offset just past the string or comment that starts at `at`.
std::size_t skip_literal(std::string_view source, std::size_t at);

/// TOML as people type it, made into TOML as it is specified. Outside strings and comments, any
/// space becomes a plain one, `True` becomes `true`, a typeset minus becomes `-`, a key in another
/// script gets quotes, and a whole number too large for the parser gets `widening`.
class StrictToml {
public:
    static constexpr std::string_view widening = "e0";

    explicit StrictToml(std::string_view typed);

    const std::string& text() const { return text_; }
    /// The column in the typed text. Lines are the same in both.
    int typed_column(int line, int column) const;

    /// Where the typed text passes a limit that keeps the parser safe and quick, and which.
    struct Excess {
        std::size_t offset = 0;
        std::string message;
    };
    const std::optional<Excess>& excess() const { return excess_; }

private:
    void take_word(std::string_view word, std::string_view rest);
    void take_sign(std::string_view character);
    void keep(std::string_view text);
    void insert(std::string_view text);

    std::string text_;
    std::vector<std::pair<int, int>> insertions_;  ///< The line and column of each new character.
    std::optional<Excess> excess_;
    int line_ = 1;
    int column_ = 1;
    int brackets_ = 0;
    int dots_ = 0;  ///< Since the last key or value began.
    std::size_t tables_ = 0;
    std::size_t values_ = 0;
    bool is_in_value_ = false;
};

}  // namespace sortie
