#pragma once

#include "view/browser.hpp"

namespace sortie::web {

/// Passes the game's requests on to `web/exchange.js`.
class Page final : public Browser {
public:
    void download(const std::string& file_name, const std::string& text) override;
    void choose_file() override;
    void share(const std::string& query) override;
    void set_link(const std::string& query) override;
    void set_full_screen(bool is_on) override;
};

}  // namespace sortie::web
