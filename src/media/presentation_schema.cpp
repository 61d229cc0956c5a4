#include "media/presentation_schema.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "media/inspection.hpp"
#include "media/names.hpp"
#include "media/paths.hpp"
#include "schema/codecs.hpp"

namespace sortie {
namespace {

constexpr std::size_t max_path_characters = 400;

using TextsByKey = std::map<std::string, std::string>;

Form file_form(Medium medium, std::span<const std::string_view> words = {}) {
    Form form = Form::of_words(Form::Type::file, words);
    for (const std::string_view ending : endings_of(medium)) form.endings.emplace_back(ending);
    return form;
}

/// Only its text is judged here, as a save has paths and no files.
Codec<std::string> media_path(Medium medium) {
    Codec<std::string> codec = prose(max_path_characters);
    codec.form = always(file_form(medium));
    codec.read = [medium, read = codec.read](const Node& node, std::string_view key,
                                             std::string& path, Reader& reader) {
        if (!read(node, key, path, reader)) return false;
        if (const auto escape = escape_in(path))
            return reader.fault(node.place, in_quotes(path) + " " + *escape);
        const auto endings = endings_of(medium);
        return std::any_of(endings.begin(), endings.end(),
                           [&](std::string_view ending) { return has_ending(path, ending); }) ||
               reader.mismatch(node, key,
                               fmt::format("the path of a {} file", fmt::join(endings, " or ")));
    };
    return codec;
}

Field<TextsByKey> entry_field(std::string_view key, const Codec<std::string>& codec,
                              std::string_view help) {
    return {key,
            Need::optional,
            help,
            [=](const Node& node, const Node& /*table*/, TextsByKey& all, Reader& reader) {
                return codec.read(node, key, all[std::string(key)], reader);
            },
            [=](const TextsByKey& all) {
                const auto found = all.find(std::string(key));
                return found != all.end() ? codec.write(found->second) : Json();
            },
            [=](const TextsByKey& /*all*/) { return codec.form({}); }};
}

Codec<TextsByKey> effect_paths() {
    Table<TextsByKey> fields;
    for (const BuiltInName& effect : effect_names)
        fields.push_back(entry_field(effect.key, media_path(Medium::sound), effect.help));
    return sparse(table_of(fields));
}

Codec<TextsByKey> icon_paths() {
    Table<TextsByKey> fields;
    for (const BuiltInName& icon : themed_icons)
        fields.push_back(entry_field(icon.key, media_path(Medium::picture), icon.help));
    return sparse(table_of(fields));
}

Codec<TextsByKey> own_phrases() {
    Table<TextsByKey> fields;
    for (const Phrase& phrase : phrases) {
        const std::size_t most = phrase.key == phrase.usual ? 24 : 100;
        Codec<std::string> codec = prose(most);
        codec.form = always({Form::Type::text, 0, static_cast<std::int64_t>(most),
                             json_text(phrase.key == "convoy" ? neutral_convoy : phrase.usual)});
        fields.push_back(entry_field(phrase.key, codec, phrase.help));
    }
    return sparse(table_of(fields));
}

Codec<std::string> built_in_landscape() {
    Form form = Form::of_words(Form::Type::keyword, built_in_landscapes);
    form.usual = json_text(built_in_landscapes.front());
    return {[](const Node& node, std::string_view key, std::string& name, Reader& reader) {
                const auto index = reader.choice(node, key, built_in_landscapes);
                if (index) name = built_in_landscapes[*index];
                return index.has_value();
            },
            [](const std::string& name) { return Json(name); }, always(form)};
}

Codec<std::vector<OwnLandscape>> own_landscapes() {
    using L = OwnLandscape;
    const Codec<std::string> image = media_path(Medium::picture);
    const Table<L> fields{
        field("like", &L::like, built_in_landscape(), optional,
              "the built-in landscape that gives it its weather, and all that it leaves out"),
        field("backdrop", &L::backdrop, image, optional, "a picture to fill the window with"),
        field("ground", &L::ground, image, optional,
              "a square of ground seen from above, which is laid on each tile"),
        field("rock", &L::rock, image, optional, "a picture to stand on each cell of rock"),
        field("crag", &L::crag, image, optional, "one to stand on each crag"),
        field("forest", &L::forest, image, optional, "one to stand on each cell of forest"),
        field("music", &L::music, media_path(Medium::music), optional, "played there, in a loop"),
    };
    return sparse(catalogue_of("the landscape", table_of(fields)));
}

void test_frames(const Node& node, const SpriteSheet& sheet, Reader& reader) {
    const auto test = [&](const std::vector<int>& frames, std::string_view key) {
        for_each_written(frames, node, key, [&](int frame, const Node& item) {
            if (frame > sheet.columns * sheet.rows)
                reader.fault(item.place, fmt::format("there is no frame {} in a sheet of {} by {}",
                                                     frame, sheet.columns, sheet.rows));
        });
    };
    test(sheet.idle, "idle");
    test(sheet.move, "move");
    test(sheet.attack, "attack");
    test(sheet.die, "die");
}

Codec<std::vector<SpriteSheet>> sprite_sheets() {
    using S = SpriteSheet;
    constexpr int longest_side = 32;
    const Codec<std::vector<int>> frames = list_of(whole(1, longest_side * longest_side), 64);
    const Table<S> fields{
        field("picture", &S::picture, media_path(Medium::picture), optional,
              "the file that holds the frames. Each unit that has it as its 'art' is animated"),
        field("columns", &S::columns, whole(1, longest_side), optional, "the frames in each row"),
        field("rows", &S::rows, whole(1, longest_side), optional, "the rows of frames"),
        field("fps", &S::fps, whole(1, 60), optional, "the frames a second of 'idle' and 'move'"),
        field("idle", &S::idle, frames, optional,
              "the frames that loop at rest, numbered from 1, row by row"),
        field("move", &S::move, frames, optional, "those that loop as it moves"),
        field("attack", &S::attack, frames, optional, "those that play once as it attacks"),
        field("die", &S::die, frames, optional, "those that play once as it is destroyed"),
    };
    return sparse(catalogue_of("the sheet", tested(table_of(fields), test_frames)));
}

Table<Presentation> make_presentation_fields() {
    using P = Presentation;
    const auto file = [](std::string_view key, std::string P::*member, Medium medium,
                         std::string_view help) {
        return field<P>(key, member, media_path(medium), optional, help);
    };
    return {
        field("tagline", &P::tagline, prose(200), optional,
              "a line for the title screen, in place of the description"),
        file("logo", &P::logo, Medium::picture, "shown on the title screen, in place of the name"),
        file("icon", &P::icon, Medium::picture, "the window's icon"),
        file("backdrop", &P::backdrop, Medium::picture, "a picture behind the title and the menus"),
        file("floor", &P::floor, Medium::picture,
             "in a gridless pack, a seamless 8 m square of every arena's ground"),
        file("font", &P::font, Medium::font, "for all text; Inter has the letters that it lacks"),
        file("bold_font", &P::bold_font, Medium::font, "for headings and buttons"),
        file("fallback_font", &P::fallback_font, Medium::font,
             "only for the letters that no other font has"),
        file("music", &P::music, Medium::music, "played in a loop, wherever no other music is set"),
        file("battle_music", &P::battle_music, Medium::music,
             "played in a loop, in battles and on a run"),
        field("sounds", &P::sounds, effect_paths(), optional,
              "files to play in place of the game's sound effects"),
        field("icons", &P::icons, icon_paths(), optional,
              "white pictures to show in place of the game's icons"),
        field("text", &P::text, own_phrases(), optional,
              "words and lines to show in place of the game's"),
        field("landscapes", &P::landscapes, own_landscapes(), optional,
              "for the 'art' of a grid pack's encounters and regions"),
        field("sheets", &P::sheets, sprite_sheets(), optional,
              "sprite sheets, which animate units"),
    };
}

}  // namespace

Table<Presentation> presentation_fields() {
    static const Table<Presentation> fields = make_presentation_fields();
    return fields;
}

Codec<std::string> landscape_name() { return art_name(built_in_landscapes, "landscape"); }

Codec<std::string> art_name(std::span<const std::string_view> built_in, std::string_view source) {
    Form form = file_form(Medium::picture, built_in);
    form.source = source;
    const Codec<std::string> id = new_id();
    return {[id, path = media_path(Medium::picture)](const Node& node, std::string_view key,
                                                     std::string& art, Reader& reader) {
                const bool is_path = node.type == Node::Type::text && is_media_path(node.text);
                return (is_path ? path : id).read(node, key, art, reader);
            },
            id.write, always(form)};
}

}  // namespace sortie
