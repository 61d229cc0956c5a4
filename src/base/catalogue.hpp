#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sortie/parts/result.hpp"

namespace sortie {

/// The translations of one gettext `.po` file.
struct Catalogue {
    struct Entry {
        std::string context;
        std::string id;
        std::string plural = {};              ///< Empty unless it has plural forms.
        std::vector<std::string> forms = {};  ///< Empty if it is not translated, or is fuzzy.
        std::string note = {};                ///< For the translator.
        int line = 0;
    };
    struct Fault {
        int line = 0;
        std::string message;
    };

    static std::string key_of(std::string_view context, std::string_view id);
    static Result<Catalogue, Fault> parse(std::string_view text);

    const Entry* find(std::string_view context, std::string_view id) const;
    /// The number of the plural form for a count.
    std::size_t form_for(std::int64_t count) const;

    std::map<std::string, Entry> entries;  ///< By `key_of`. The header is not among them.
    std::size_t plural_forms = 2;
    std::string plural_rule = "n != 1";
};

/// The names between braces in a message.
std::set<std::string> arguments_in(std::string_view message);

/// The entry as a `.po` file has it, with a blank line before.
std::string po_text(const Catalogue::Entry& entry);

}  // namespace sortie
