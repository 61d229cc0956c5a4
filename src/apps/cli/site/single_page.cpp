#include "apps/cli/site/single_page.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "base/data_url.hpp"
#include "base/text.hpp"

namespace sortie::site {
namespace {

std::string address_of(File file) {
    static const std::map<std::string, const char*> types{{".js", "text/javascript"},
                                                          {".css", "text/css"},
                                                          {".svg", "image/svg+xml"},
                                                          {".txt", "text/plain;charset=utf-8"}};
    const auto type = types.find(file.name.substr(file.name.rfind('.')));
    // Nothing is relative to a `data:` address, so scripts name each other as the map does.
    if (file.name.ends_with(".js")) replace_all(file.bytes, R"(from "./)", R"(from ")");
    return data_url(type != types.end() ? type->second : "application/octet-stream", file.bytes);
}

}  // namespace

std::string single_page(const std::vector<File>& files) {
    std::string page;
    Json addresses;
    for (const File& file : files) {
        if (file.name == "index.html") {
            page = file.bytes;
        } else {
            addresses[file.name] = address_of(file);
        }
    }
    for (const auto& [name, address] : addresses.items()) {
        for (const std::string attribute : {" href=", " src="})
            replace_all(page, attribute + json_text(name), attribute + json_text(address));
    }
    // Last, so that the cover is on screen while a large map is read.
    page.insert(page.rfind(R"(<script type="module")"),
                R"(<script type="importmap">)" + json_text({{"imports", addresses}}) + "</script>");
    return page;
}

std::optional<std::string> read_from_page(std::string_view page, const std::string& name) {
    const std::size_t at = page.find(json_text(name) + R"(:"data:)");
    if (at == std::string_view::npos) return std::nullopt;
    return bytes_of_data_url(page.substr(at));
}

}  // namespace sortie::site
