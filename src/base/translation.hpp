#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sortie/parts/labelled.hpp"

// Every sentence that a player sees passes through here, whole. `tools/messages` gathers them for
// translators, with any comment before one that starts with `TRANSLATORS:`. A pack's own text goes
// through `translated`, beside `Labelled`. Until a thread is given a `Translator`, all of it stays
// as it is written, so the protocol and the checks never change with language.

namespace sortie {

/// A sentence of the game's own, in English, with each argument's `{name}` in it.
struct Message {
    /// Only from a literal, as nothing else can be gathered.
    template <std::size_t Size>
    constexpr Message(const char (&text)[Size]) : id(text, Size - 1) {}  // NOLINT(*-c-arrays)

    std::string_view id;
    std::string_view context = {};  ///< It tells apart messages that are alike only in English.
    std::string_view plural = {};
};

/// Marks a message that is kept in a table, and given to `tr` later.
constexpr Message tr_noop(Message message) { return message; }
constexpr Message tr_noop_in(std::string_view context, Message message) {
    message.context = context;
    return message;
}

struct Argument {
    Argument(std::string_view key, std::string_view value) : name(key), text(value) {}
    template <std::integral Number>
    Argument(std::string_view key, Number value) : name(key), text(std::to_string(value)) {}

    std::string_view name;
    std::string text;
};
using Arguments = std::initializer_list<Argument>;

/// `tr("{piece} takes {amount} damage.", {{"piece", name}, {"amount", 2}})`
std::string tr(Message message, Arguments arguments = {});
std::string tr_in(std::string_view context, Message message, Arguments arguments = {});
/// The count is also the argument `{count}`.
std::string tr_plural(Message one, Message many, std::int64_t count, Arguments arguments = {});

/// From a table that has a message for each value of an enum.
template <class Enum, std::size_t Size>
std::string tr_of(Enum value, const std::array<Message, Size>& messages, Arguments arguments = {}) {
    return tr(messages.at(static_cast<std::size_t>(value)), arguments);
}

// These leave out the parts that are empty.
std::string list_text(const std::vector<std::string>& parts);      ///< `a, b, c`
std::string and_list_text(const std::vector<std::string>& parts);  ///< `a, b and c`
std::string or_list_text(const std::vector<std::string>& parts);   ///< `a, b or c`
/// Whole sentences, one after another.
std::string passage_text(const std::vector<std::string>& sentences);

/// One language, as one pack speaks it.
class Translator {
public:
    virtual ~Translator() = default;

    /// With its arguments not yet filled in.
    virtual std::string pattern_for(const Message& message, std::int64_t count) const = 0;
    /// Of a pack's own name or text. Nothing leaves it as it is.
    virtual std::optional<std::string> translation_of(const std::string& text) const = 0;
};

/// For this thread alone. Null goes back to what is written.
void set_translator(std::unique_ptr<const Translator> translator);

/// While it lasts, this thread has no translator.
class Untranslated {
public:
    Untranslated();
    ~Untranslated() { set_translator(std::move(set_aside_)); }
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;

private:
    std::unique_ptr<const Translator> set_aside_;
};

}  // namespace sortie
