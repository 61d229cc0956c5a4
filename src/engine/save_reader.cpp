
#include "base/translation.hpp"
#include "engine/pack.hpp"
#include "engine/ruleset.hpp"
#include "engine/save.hpp"
#include "schema/checksum.hpp"
#include "schema/decimal.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie {
namespace {

std::int64_t format_of(const Node& save) {
    const auto written = Decimal::parse(save.text_at("format"));
    return written ? written->whole() : 0;
}

}  // namespace

Error damaged(std::string_view cause) {
    return {"bad-save", tr("the save is damaged: {reason}", {{"reason", cause}})};
}

bool is_newer_save(std::string_view text) {
    const auto save = parse_json(text);
    if (!save) return false;
    const std::string_view kind = save->text_at("sortie");
    return (kind == "battle" && format_of(*save) > save_format) ||
           (kind == "run" && format_of(*save) > run_save_format);
}

Result<Node> save_tree(std::string_view text) {
    if (trimmed(text).empty()) return damaged("it is empty");
    auto save = parse_json(text);
    if (save) return std::move(*save);
    // Nobody types a save, so where its syntax breaks is of no use to anyone.
    std::string start(text.substr(0, 200));
    std::erase_if(start, [](char byte) { return byte == ' ' || byte == '\n'; });
    constexpr std::string_view opening = R"({"sortie")";
    const bool was_a_save =
        start.find(opening.substr(1)) != std::string::npos || opening.starts_with(start);
    const bool is_syntax = save.error().starts_with("parse error");
    if (was_a_save)
        return damaged(is_syntax ? "it is cut short, or has been changed" : save.error());
    return Error{"bad-save", is_syntax ? tr("this is not a saved Sortie game")
                                       : tr("this is not a saved Sortie game: {reason}",
                                            {{"reason", save.error()}})};
}

std::optional<Error> check_save(const Node& save, std::string_view what, int format) {
    if (save.text_at("sortie") != what)
        return Error{"bad-save", what == "run" ? tr("this is not a saved Sortie run")
                                               : tr("this is not a saved Sortie battle")};
    if (const std::int64_t written = format_of(save); written > format) {
        return Error{"bad-save", tr("the save has format {format}, from a newer version of Sortie; "
                                    "this one reads format {known}",
                                    {{"format", written}, {"known", format}})};
    }
    if (!has_valid_checksum(save)) return damaged("its checksum does not match its content");
    return std::nullopt;
}

Result<LoadedBattle> read_battle(const Node& save) {
    for (const std::string_view key :
         {"format", "rules", "seed", "pack", "opening", "log", "state"}) {
        if (save.find(key) == nullptr) return damaged(in_quotes(key) + " is missing");
    }

    Reader reader;
    const auto seed = reader.seed(*save.find("seed"), "seed");
    Pack pack = read_pack(*save.find("pack"), reader);
    if (!seed || !reader.faults().empty()) return damaged(reader.faults().front().message);
    if (pack.boards("encounters").size() != 1) return damaged("it must hold exactly one encounter");
    return AnyRuleset::named(pack->ruleset).replay(save, pack, *seed);
}

Result<LoadedBattle> read_battle_save(const Node& save) {
    if (auto error = check_save(save, "battle", save_format)) return *error;
    return read_battle(save);
}

Result<LoadedBattle> parse_save(std::string_view text) {
    const auto save = save_tree(text);
    return save ? read_battle_save(*save) : save.error();
}

Result<LoadedBattle> load_battle(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    auto loaded = parse_save(*text);
    if (loaded) return loaded;
    return Error{loaded.error().code, printable(path) + ": " + loaded.error().message};
}

std::string divergence_notice(const std::string& divergence) {
    if (divergence.empty()) return "";
    return tr(
        // TRANSLATORS: {problem} is a clause such as "the log does not lead to the stored state".

        "the save was made under another version of the rules, and {problem}; the battle goes on "
        "from its last state, without undo",
        {{"problem", divergence}});
}

}  // namespace sortie
