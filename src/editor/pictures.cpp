#include "editor/pictures.hpp"

#include <set>

#include "editor/model/outline.hpp"
#include "editor/ruleset_editor.hpp"
#include "media/paths.hpp"
#include "platform/own_media.hpp"
#include "system/system.hpp"
#include "view/landscape.hpp"

namespace sortie::editor {
namespace {

bool load_thumbnail(const std::string& name, const std::string& path) {
    auto bytes = read_file(path, max_media_file_bytes);
    if (!bytes) return false;
    MediaFile file{path, std::move(*bytes)};
    if (inspect(Medium::picture, file)) return false;
    const double aspect = file.is_svg ? std::clamp(file.width / file.height, 0.001, 1000.0) : 0;
    platform::add_thumbnail(name, {std::make_shared<const std::string>(std::move(file.bytes)),
                                   static_cast<float>(aspect)});
    return true;
}

/// A form does not say which folder its built-in pictures are in, so it is the one with the most.
std::string_view built_in_folder(const Form& field) {
    static std::map<const Form*, std::string_view> known;
    const auto [entry, is_new] = known.try_emplace(&field);
    if (!is_new) return entry->second;
    std::ptrdiff_t most = 0;
    for (const char* folder : {"icons/", "units/", "arena/", "tiles/mark-", "arena/ground-"}) {
        const auto count = std::count_if(
            field.words.begin(), field.words.end(),
            [&](const std::string& word) { return platform::has_image(folder + word); });
        if (count > most) entry->second = folder;
        most = std::max(most, count);
    }
    return entry->second;
}

std::string ground_picture(const std::string& landscape) {
    return landscape_named(landscape).tile("ground-1");
}

}  // namespace

std::string file_picture(const std::string& path) {
    const auto medium = model::medium_of(path);
    if (medium == Medium::music) return "icons/sound";
    if (medium == Medium::font) return "icons/font";
    if (medium != Medium::picture) return medium ? "icons/speech" : "icons/file";
    static std::set<std::string> damaged;
    std::string name = "thumbnails/" + path + " " + os::stamp_of(path);
    if (platform::has_image(name) || (!damaged.contains(name) && load_thumbnail(name, path)))
        return name;
    damaged.insert(name);
    return "icons/warning";
}

std::string entry_picture(const EditorContext& context, const KeyPath& entry) {
    const Node& root = context.project.root();
    const Form* form = form_at(root, entry);
    const RulesetEditor* ruleset = RulesetEditor::of(context);
    if (form == nullptr || entry.size() != 2 || ruleset == nullptr) return "";
    if (std::string own = ruleset->portrait(context.project.reading()->pack, entry); !own.empty())
        return own;
    if (model::key_at(entry, 0) == "landscapes") return ground_picture(model::key_at(entry, 1));
    for (const char* key : {"art", "picture", "ground"}) {
        const Form* field = form->find(key);
        if (field == nullptr) continue;
        if (field->source == "landscape") return ground_picture(model::landscape_of(root, entry));
        const std::string written = model::text_in(context.project.find(entry), key);
        if (!written.empty()) return value_picture(context, *field, written);
        return field->words.empty() || field->type == Form::Type::file
                   ? "icons/star"
                   : value_picture(context, *field, field->words.front());
    }
    return "";
}

std::string value_picture(const EditorContext& context, const Form& field,
                          const std::string& word) {
    if (field.type == Form::Type::reference)
        return entry_picture(context, model::entry_named(context.project.root(), field, word));
    if (field.type == Form::Type::file && is_media_path(word)) {
        const std::string& folder = context.project.draft().source().folder;
        const auto name = locate(folder, word);
        return name ? file_picture(folder + "/" + *name) : "icons/warning";
    }
    if (field.source == "landscape" || field.key == "like") return ground_picture(word);
    if (field.key != "art" && field.key != "ground") return "";
    if (field.key == "ground" && same_word(word, "quarry")) return "arena/floor";
    std::string name = std::string(built_in_folder(field)) + folded(word);
    return platform::has_image(name) ? name : "";
}

ChoiceLook look_of_choices(const EditorContext& context, const Form& field) {
    return {[&](const std::string& word) { return value_picture(context, field, word); },
            model::takes_file(field, ".svg")};
}

}  // namespace sortie::editor
