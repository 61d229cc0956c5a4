#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "apps/cli/packs/manual.hpp"
#include "base/text.hpp"
#include "engine/pack.hpp"
#include "engine/ruleset.hpp"
#include "schema/form_text.hpp"

namespace sortie {
namespace {

constexpr std::string_view preface = R"(# Pack reference

Every key that a pack may have. [Packs](packs.md) says how files are read, and the [grid](grid.md)
and [gridless](gridless.md) rules say what the numbers do. `sortie schema --markdown` writes this
page from the tables that the loader follows, so change those and not this file.

A key with no default is simply absent unless it is written. `[]` in a heading stands for each item of
a list.
)";

/// The table that a field holds, alone or as the items of a list or catalogue.
const Form* table_in(const Form& field) {
    const bool has_items = field.type == Form::Type::list || field.type == Form::Type::catalogue;
    const Form& inner = has_items ? field.item() : field;
    return inner.type == Form::Type::table ? &inner : nullptr;
}

/// One ruleset's tables, each once however many places take it.
class Chapter {
public:
    std::string text(std::string_view ruleset) && {
        text_ = fmt::format("\n## {} packs\n", capitalised(std::string(ruleset)));
        write({"", &pack_form(ruleset)});
        return std::move(text_);
    }

private:
    struct Section {
        std::string path;
        const Form* table = nullptr;
    };

    void write(const Section& section) {
        text_ += section.path.empty() ? "\n### The top level\n\n"
                                      : fmt::format("\n### `{}`\n\n", section.path);
        const Section* base = base_of(*section.table);
        if (base != nullptr)
            text_ += fmt::format("It takes the keys of `{}`, with these added or changed.\n\n",
                                 base->path);
        text_ += "| Key | Meaning | Value | Default |\n|---|---|---|---|\n";
        const std::size_t first_new = sections_.size();
        for (const Form& field : section.table->parts) {
            if (base == nullptr || !has_same(*base->table, field)) add_row(section.path, field);
        }
        written_.push_back(section);
        for (std::size_t i = first_new, end = sections_.size(); i < end; ++i) write(sections_[i]);
    }

    static bool has_same(const Form& table, const Form& field) {
        return std::find(table.parts.begin(), table.parts.end(), field) != table.parts.end();
    }

    /// An earlier table that has no key which this one lacks, and is long enough to be worth
    /// citing.
    const Section* base_of(const Form& table) const {
        constexpr std::size_t least_keys = 8;
        for (const Section& earlier : written_) {
            const std::vector<Form>& fields = earlier.table->parts;
            const auto is_shared = [&](const Form& each) {
                return table.find(each.key) != nullptr;
            };
            if (fields.size() >= least_keys && std::all_of(fields.begin(), fields.end(), is_shared))
                return &earlier;
        }
        return nullptr;
    }

    void add_row(const std::string& owner, const Form& field) {
        std::string values = values_text(field, "`");
        if (const Form* table = table_in(field)) {
            if (field.type == Form::Type::catalogue) values = "a table for each id";
            values += fmt::format(": see `{}`", section_for(owner, field, *table));
        }
        const std::string condition = condition_text(field, "`");
        text_ += fmt::format("| `{}` | {}{} | {} | {} |\n", field.key, capitalised(field.help),
                             condition.empty() ? "" : "; " + condition, values,
                             default_text(field, "`"));
    }

    std::string section_for(const std::string& owner, const Form& field, const Form& table) {
        for (const Section& known : sections_) {
            if (known.table->parts == table.parts) return known.path;
        }
        std::string path = owner.empty() ? field.key : owner + "." + field.key;
        if (field.type == Form::Type::catalogue) path += ".ID";
        if (field.type == Form::Type::list) path += "[]";
        sections_.push_back({path, &table});
        return path;
    }

    std::deque<Section> sections_;  ///< Those that a row has named.
    std::vector<Section> written_;
    std::string text_;
};

}  // namespace

std::string reference_page() {
    std::string page(preface);
    for (const std::string_view ruleset : AnyRuleset::names()) page += Chapter().text(ruleset);
    return page;
}

}  // namespace sortie
