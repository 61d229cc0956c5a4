#include "apps/web/page.hpp"

// `imports.js` defines it. It calls the page's function of that name with the two texts.
extern "C" void sortie_tell_page(const char* request, const char* first, const char* second);

namespace sortie::web {

void Page::download(const std::string& file_name, const std::string& text) {
    sortie_tell_page("download", file_name.c_str(), text.c_str());
}

void Page::choose_file() { sortie_tell_page("chooseFile", "", ""); }

void Page::share(const std::string& query) { sortie_tell_page("share", query.c_str(), ""); }

void Page::set_link(const std::string& query) { sortie_tell_page("setLink", query.c_str(), ""); }

void Page::set_full_screen(bool is_on) { sortie_tell_page("setFullScreen", is_on ? "on" : "", ""); }

}  // namespace sortie::web
