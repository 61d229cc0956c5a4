#include "editor/model/imports.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/draft/disk.hpp"
#include "editor/model/additions.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/starting_values.hpp"
#include "engine/foreign_toml.hpp"
#include "engine/language.hpp"
#include "engine/pack_folder.hpp"
#include "lab/translations.hpp"
#include "media/paths.hpp"

namespace sortie::editor::model {
namespace {

/// Empty if a pack can use it.
std::string objection_to_text(const Import& file) {
    if (first_non_utf8(*file.bytes)) return std::string(not_utf8);
    const std::string text = normalised_text(*file.bytes);
    const auto root = parse_toml(text, file.source);
    if (!root)
        return fmt::format("has a fault on line {}: {}", root.error().place.line,
                           root.error().message);
    if (root->find("ruleset") != nullptr && root->find("name") != nullptr)
        return "is a pack of its own; open it, and copy and paste what you need";
    return is_foreign_toml(text) ? "holds nothing that belongs in a pack" : "";
}

/// Reads it on the way. Empty if a pack can use it.
std::string objection_to_import(Import& file) {
    std::error_code error;
    if (std::filesystem::is_directory(file.source, error))
        return "is a folder; drop the files that are in it";
    const std::uintmax_t size = std::filesystem::file_size(file.source, error);
    if (error) return "cannot be read: " + error.message();
    const auto medium = medium_of(file.source);
    if (!medium && !is_toml_file(file.source))
        return "is not of a kind that a pack can use: SVG or PNG, WAV, Ogg or MP3, a TrueType or "
               "OpenType font, PO or TOML";
    const std::size_t most = has_ending(file.source, ".svg") ? max_svg_bytes : max_media_file_bytes;
    if (size > most) return fmt::format("is over the limit of {} MB", most / megabyte);
    auto bytes = read_file(file.source, most);
    if (!bytes) return "cannot be read: " + bytes.error().message;
    file.bytes = std::make_shared<const std::string>(*bytes);
    if (!medium) return objection_to_text(file);
    MediaFile media{file.source, std::move(*bytes)};
    if (auto objection = inspect(*medium, media)) return *objection;
    file.seconds = media.seconds;
    if (media.seconds <= max_music_seconds) return "";
    return fmt::format("lasts {:.0f} seconds, over the limit of {}", media.seconds,
                       max_music_seconds);
}

/// Where the pack has such files already, or else the usual place. It is empty or ends in a slash.
std::string folder_for(const Draft& draft, std::optional<Medium> medium) {
    if (!medium) return "";
    for (const std::string& name : media_files_in(draft.source().folder)) {
        if (medium_of(name) == medium) return name.substr(0, name.find('/') + 1);
    }
    if (medium == Medium::picture) return "art/";
    if (medium == Medium::font) return "fonts/";
    return medium == Medium::music ? "sounds/" : "languages/";
}

/// Without what a pack would skip, or could not write as a path.
std::string usable_stem(const std::filesystem::path& path) {
    std::string stem = printable(trimmed(path.stem().string()));
    std::replace_if(
        stem.begin(), stem.end(), [](char each) { return each == '\\' || each == ':'; }, '-');
    stem.erase(0, stem.find_first_not_of(".~#"));
    return stem.empty() ? "file" : stem;
}

/// What the pack has, or is about to have, by that name. Null if it is free.
edit::Bytes bytes_named(const Draft& draft, const std::vector<Import>& others, std::string& name) {
    for (const Import& other : others) {
        if (same_word(other.name, name)) return other.bytes;
    }
    const std::vector<std::string> texts = text_file_names(draft);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (same_word(texts[i], name))
            return std::make_shared<const std::string>(draft.source().files[i].text);
    }
    const std::string& folder = draft.source().folder;
    if (const auto spelt = locate(folder, name)) name = *spelt;
    const auto bytes = edit::read_bytes(folder + "/" + name, max_media_file_bytes);
    return bytes ? *bytes : std::make_shared<const std::string>();
}

void choose_name(const Draft& draft, const std::vector<Import>& others, Import& file) {
    const std::filesystem::path source = file.source;
    const auto medium = medium_of(file.source);
    const std::string start = folder_for(draft, medium) + usable_stem(source);
    const std::string text = medium ? "" : normalised_text(*file.bytes);
    for (int number = 1;; ++number) {
        file.name = start + (number > 1 ? fmt::format("-{}", number) : "");
        file.name += source.extension().string();
        const edit::Bytes there = bytes_named(draft, others, file.name);
        file.is_in_pack = there && (*there == *file.bytes || (!medium && *there == text));
        if (!there || file.is_in_pack) return;
        if (medium != Medium::translation) continue;
        // Its name is its language, so no other will do.
        file.refusal = "is not the " + in_quotes(file.name) + " that the pack has already";
        return;
    }
}

bool is_language_code(std::string_view code) {
    const std::size_t first = std::min(code.find('-'), code.size());
    return first >= 2 && first <= 3 && code.size() <= 16 && !code.ends_with('-') &&
           code.find_first_not_of("abcdefghijklmnopqrstuvwxyz") >= first &&
           code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

/// The translation that the pack lists for the language of this file, or empty.
std::string listed_translation(const Node& root, std::string_view name) {
    const Node* listed = root.find("translations");
    for (std::size_t i = 0; i < size_of(listed); ++i) {
        if (language_code(listed->children[i].text) == language_code(name))
            return listed->children[i].text;
    }
    return "";
}

void add_fields(const Node& root, const KeyPath& table, const std::string& owner,
                const Import& file, std::vector<ImportUse>& uses) {
    const Form* form = form_at(root, table);
    if (form == nullptr || (table == KeyPath{"sounds"} && file.seconds > max_sound_seconds)) return;
    for (const Form& field : form->parts) {
        if (!takes_file(field, file.name)) continue;
        const std::string old = text_in(find_node(root, table), field.key);
        const bool replaces = !old.empty() && old != file.name;
        uses.push_back({fmt::format("{}: {}{}", owner, label_of(table / field.key),
                                    replaces ? ", in place of " + old : ""),
                        table / field.key});
    }
}

/// An id that any expression can name.
std::string id_after(const std::string& name) {
    std::string id;
    for (const char each : folded(std::filesystem::path(name).stem().string())) {
        const bool is_kept =
            (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9' && !id.empty());
        if (is_kept || (!id.empty() && id.back() != '-')) id += is_kept ? each : '-';
    }
    id.resize(std::min<std::size_t>(id.size(), 24));
    if (id.ends_with('-')) id.pop_back();
    return id.empty() ? "new-unit" : id;
}

Result<KeyPath> add_and_use(Draft& draft, const Import& file, KeyPath use) {
    const auto medium = medium_of(file.name);
    if (!file.is_in_pack && medium)
        draft.attach(draft.source().folder + "/" + file.name, file.bytes);
    if (!file.is_in_pack && !medium) {
        if (auto error = draft.add_file(file.name, *file.bytes)) return *error;
    }
    Node value = Node::of_text(file.name);
    if (medium == Medium::translation && listed_translation(draft.root(), file.name).empty()) {
        use = {"translations", size_of(draft.root().find("translations"))};
    } else if (use == KeyPath{"units"}) {
        use.emplace_back(free_id(draft.root(), use, id_after(file.name)));
        value = starting_value(draft.root(), use);
        put(value, "art", Node::of_text(file.name));
    }
    if (auto error = use.empty() ? std::nullopt : draft.set(use, value)) return *error;
    return use;
}

}  // namespace

Import read_import(const Draft& draft, const std::string& path, const std::vector<Import>& others) {
    Import file{path};
    const std::string& folder = draft.source().folder;
    const std::string inner = std::filesystem::path(real_path(path))
                                  .lexically_relative(real_path(folder))
                                  .generic_string();
    const std::vector<std::string> own =
        medium_of(path) ? media_files_in(folder) : text_file_names(draft);
    file.is_in_pack = std::find(own.begin(), own.end(), inner) != own.end();
    if (file.is_in_pack) file.name = inner;
    if (!file.is_in_pack || medium_of(path)) file.refusal = objection_to_import(file);
    if (file.refusal.empty() && medium_of(path) == Medium::translation &&
        !is_language_code(language_code(path)))
        file.refusal = "must be named after its language's code, as de.po and pt-BR.po are";
    if (file.refusal.empty() && !file.is_in_pack) choose_name(draft, others, file);
    return file;
}

Result<Import> new_translation(const Draft& draft, std::string_view language) {
    const std::string typed(trimmed(language));
    const std::string code = language_code(typed);
    if (!is_language_code(code) || code.size() != typed.size())
        return Error{"bad-name", in_quotes(typed) + " is no language's code, as de and pt-BR are"};
    if (const std::string listed = listed_translation(draft.root(), code); !listed.empty())
        return Error{"key-taken", "the pack has " + in_quotes(listed) + " already"};
    const PackReading reading = read_source(draft.source());
    if (!reading.faults.empty())
        return Error{"bad-pack", "the pack has faults to mend before it can be translated"};
    const Catalogue* built_in = built_in_catalogue(code);
    std::string text = lab::message_template(reading, built_in == nullptr && code != "en");
    if (constexpr std::string_view blank = "INTEGER; plural=EXPRESSION"; built_in != nullptr)
        text.replace(text.find(blank), blank.size(),
                     fmt::format("{}; plural={}", built_in->plural_forms, built_in->plural_rule));
    Import file{typed + ".po", "", std::make_shared<const std::string>(std::move(text))};
    choose_name(draft, {}, file);
    if (file.refusal.empty()) return file;
    return Error{"key-taken", "the pack's folder has " + in_quotes(file.name) +
                                  " already; import that file to list it"};
}

std::vector<ImportUse> uses_for(const Node& root, const KeyPath& selection,
                                const std::vector<Import>& files) {
    std::vector<Import> usable = files;
    std::erase_if(usable, [](const Import& file) { return !file.refusal.empty(); });
    const auto is_picture = [](const Import& file) {
        return medium_of(file.name) == Medium::picture;
    };
    const bool are_pictures =
        !usable.empty() && std::all_of(usable.begin(), usable.end(), is_picture);
    std::vector<ImportUse> uses;
    if (usable.size() != 1) {
        uses.push_back({"Nothing yet"});
        if (are_pictures) uses.push_back({"A new unit for each", {"units"}});
        return uses;
    }
    const std::string unit = text_in(find_node(root, selection), "unit");
    const KeyPath entry = unit.empty() ? first_keys(selection, 2) : KeyPath{"units", unit};
    const auto add_entry = [&] {
        const std::string name = text_in(find_node(root, entry), "name");
        if (entry.size() == 2 && find_node(root, entry) != nullptr)
            add_fields(root, entry, name.empty() ? key_at(entry, 1) : name, usable.front(), uses);
    };
    // Some board is selected most of the time, so that says little of what a picture is for.
    if (!is_board(root, entry)) add_entry();
    uses.push_back({"Nothing yet"});
    if (are_pictures) uses.push_back({"A new unit", {"units"}});
    if (is_board(root, entry)) add_entry();
    add_fields(root, {}, "Pack", usable.front(), uses);
    add_fields(root, {"sounds"}, "Sound effect", usable.front(), uses);
    add_fields(root, {"icons"}, "Icon", usable.front(), uses);
    return uses;
}

Result<KeyPath> import_files(Draft& draft, const std::vector<Import>& files, const KeyPath& use) {
    KeyPath last;
    for (const Import& file : files) {
        if (!file.refusal.empty()) continue;
        auto written = add_and_use(draft, file, use);
        if (!written) return written;
        if (!written->empty()) last = *written;
    }
    return last;
}

}  // namespace sortie::editor::model
