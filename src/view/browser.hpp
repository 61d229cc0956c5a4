#pragma once

#include <string>

namespace sortie {

/// What a game in a web page may ask of that page.
class Browser {
public:
    virtual ~Browser() = default;

    virtual void download(const std::string& file_name, const std::string& text) = 0;
    /// Lets the player pick a file, which then comes to `App::open_file`.
    virtual void choose_file() = 0;
    /// Copies the page's address with this query, and tells the player so.
    virtual void share(const std::string& query) = 0;
    /// Puts the query in the page's address, in place of any other of the game's, for a reload.
    virtual void set_link(const std::string& query) = 0;
    /// The page answers with `App::follow_full_screen` if it cannot, and whenever that changes.
    virtual void set_full_screen(bool is_on) = 0;
};

}  // namespace sortie
