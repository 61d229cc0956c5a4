#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace sortie {

/// A pack's `[text]`, which changes lines and words of the game's own English.
class Rewording {
public:
    /// It changes nothing.
    Rewording() = default;
    explicit Rewording(const std::map<std::string, std::string>& text);

    /// The pack's line in place of this whole message.
    std::optional<std::string> line_for(std::string_view message) const;
    /// The pack's word in place of this one.
    std::optional<std::string> word_for(std::string_view word) const;
    /// A word keeps the capitals of the one that it replaces. Arguments stay as they are.
    std::string with_own_words(std::string_view message) const;

private:
    std::map<std::string, std::string, std::less<>> lines_;
    std::map<std::string, std::string, std::less<>> words_;
};

}  // namespace sortie
