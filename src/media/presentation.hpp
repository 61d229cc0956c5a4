#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace sortie {

/// A picture, font, sound or translation of a pack's, in which no fault was found.
struct MediaFile {
    std::string path;  ///< From the pack's folder, as it is spelt on disk.
    std::string bytes;
    bool is_picture = false;
    bool is_svg = false;
    bool is_shipped = false;  ///< It is part of the program, and is drawn as the built-in art is.
    double width = 0;         ///< Of a picture, in its own units.
    double height = 0;
    double seconds = 0;  ///< Of a sound.
};

/// A landscape of a pack's own. What it leaves out is as in the built-in one that it is `like`.
struct OwnLandscape {
    std::string id;
    std::string like = "desert";
    std::string backdrop = {};
    std::string ground = {};
    std::string rock = {};
    std::string crag = {};
    std::string forest = {};
    std::string music = {};
};

/// A picture that is a grid of frames. They are numbered from 1, row by row.
struct SpriteSheet {
    std::string id;
    std::string picture = {};
    int columns = 1;
    int rows = 1;
    int fps = 8;
    std::vector<int> idle = {};
    std::vector<int> move = {};
    std::vector<int> attack = {};
    std::vector<int> die = {};
};

/// How a pack looks and sounds, where it brings its own. The rules read none of it.
struct Presentation {
    std::string tagline;
    std::string language = "en";            ///< The code of the one that its own text is in.
    std::vector<std::string> translations;  ///< Paths as they were written.

    // Paths as they were written, or empty.
    std::string logo;
    std::string icon;
    std::string backdrop;
    std::string floor;
    std::string font;
    std::string bold_font;
    std::string fallback_font;
    std::string music;
    std::string battle_music;
    std::map<std::string, std::string> sounds;  ///< By the name of the effect.
    std::map<std::string, std::string> icons;   ///< By the name of the built-in one.

    std::vector<OwnLandscape> landscapes;
    std::vector<SpriteSheet> sheets;
    std::map<std::string, std::string> text;  ///< By the key of the word or line that it replaces.

    /// By each path as it was written, those of `art` keys too. A file that has not changed on disk
    /// keeps its address from one reading to the next.
    std::map<std::string, std::shared_ptr<const MediaFile>> files;
};

}  // namespace sortie
