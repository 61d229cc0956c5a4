#pragma once

#include "mechanics/format/pack_names.hpp"

// The parts of a rule that are read alike whatever its effects are.

namespace sortie {

constexpr std::size_t max_rules = 32;  ///< Triggers, or modifiers, of one holder.
constexpr std::size_t max_effects = 16;
constexpr std::size_t max_written_stacks = 64;  ///< That a piece starts with.

// What the `art` of a rule may name. A test holds these to `assets/art`.
inline constexpr auto built_in_icons =
    keyword_list("anchor", "armour", "arrive", "banner", "blast", "bolt", "broken-shield",
                 "crosshair", "dash", "eye", "fire", "flag", "frozen", "heart", "hourglass", "move",
                 "poison", "pull", "push", "repair", "shield", "silence", "skull", "smoke",
                 "speech", "star", "stun", "swap", "sword", "thorns", "throw", "webbed");

Codec<std::string> known_art(std::span<const std::string_view> built_in);

/// A fault on the table's `key`, or on the table if it lacks that.
void complain(const Node& table, std::string_view key, std::string message, Reader& reader);

/// Which of an expression's own words mean something where it stands.
struct Context {
    std::string_view place;  ///< For a message: `a trait's modifier`.
    bool self = false;
    bool other = false;
    bool it = false;
    bool stacks = false;
    bool amount = false;
    bool dealt = false;
    bool empty = false;
};

/// Reports a word of the table's expression `key` that can never mean anything there.
void test_words(const Expression& expression, const Context& context, const Node& table,
                std::string_view key, Reader& reader);

/// Tests a trigger but for its effects. Returns what its words can mean, with no `place`.
Context test_trigger_head(RuleSource::Kind holder, On on, const Scope& of, bool is_instant,
                          const Node& node, Reader& reader);

Table<Scope> scope_fields(const Vocabulary& vocabulary, std::string_view key,
                          std::string_view help);
Codec<std::vector<Modifier>> modifier_list(const PackNames& names, RuleSource::Kind holder);
Codec<std::vector<Counter>> counter_catalogue(const Vocabulary& vocabulary);

/// Reports the ids of a catalogue that expressions would take for one of their own `words`, and
/// any past the `most`. A `standard` id replaces that rule, and counts as neither.
void test_ids(const Node& catalogue, std::string_view what, const Lexicon::Words& words,
              Vocabulary::Ids standard, std::size_t most, Reader& reader);
/// Reports a status that is also a trait, and the one with the id `unfitted`, if there is one.
void test_status_ids(const Node& pack, std::string_view unfitted, Reader& reader);
/// Reports an encounter's counters that are too many beside the pack's, or have the same ids.
void test_own_counters(const std::vector<Counter>& shared, std::size_t own, const Node& encounter,
                       Reader& reader);

}  // namespace sortie
