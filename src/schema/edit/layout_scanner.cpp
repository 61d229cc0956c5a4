#include <algorithm>
#include <map>

#include "schema/edit/layout.hpp"
#include "schema/toml_text.hpp"

namespace sortie::edit {
namespace {

std::string key_name(const std::string& written) {
    if (written.size() < 2 || (written[0] != '"' && written[0] != '\'')) return written;
    if (written.find('\\') == std::string::npos) return written.substr(1, written.size() - 2);
    const auto parsed = parse_toml("key = " + written, "");
    return parsed ? parsed->children.front().text : written;
}

class LayoutScanner {
public:
    explicit LayoutScanner(std::string_view text) : text_(text) {}

    Layout scan() {
        Layout layout(1);
        for (std::size_t gap = skip_gap(); at_ < text_.size(); gap = skip_gap()) {
            if (peek() == '[') {
                layout.push_back(read_header(gap));
            } else {
                layout.back().children.push_back(read_entry(layout.back(), gap));
            }
        }
        return layout;
    }

private:
    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void advance(std::size_t count = 1) { at_ = std::min(at_ + count, text_.size()); }

    /// Takes the mark if it comes next after any blanks.
    bool take(char mark) {
        if (next_mark(text_, at_) != mark) return false;
        at_ = after_blanks(text_, at_) + 1;
        return true;
    }

    /// Returns where the gap began.
    std::size_t skip_gap() {
        const std::size_t begin = at_;
        while (at_ < text_.size() && ends_line(text_, at_)) at_ = line_end(text_, at_);
        at_ = after_blanks(text_, at_);
        return begin;
    }

    /// A string, or whatever stands before the first of `stops`.
    Span read_token(std::string_view stops) {
        const std::size_t begin = at_ = after_blanks(text_, at_);
        if (peek() == '"' || peek() == '\'') {
            at_ = skip_literal(text_, at_);
        } else {
            advance();
            at_ = before_blanks(text_, std::min(text_.find_first_of(stops, at_), text_.size()));
        }
        return {begin, at_};
    }

    void read_key(Entry& entry) {
        entry.keys.resize(entry.path.size());
        entry.keys.push_back(read_token(".=]\n"));
        entry.path.emplace_back(key_name(entry.keys.back().of(text_)));
    }

    Entry read_header(std::size_t gap) {
        Entry section;
        section.gap_begin = gap;
        section.span.begin = at_;
        advance();
        const bool is_item = take('[');
        for (read_key(section); take('.'); read_key(section)) {
            const auto list = list_sizes_.find(section.path);
            if (list != list_sizes_.end()) section.path.emplace_back(list->second - 1);
        }
        if (is_item) section.path.emplace_back(list_sizes_[section.path]++);
        section.keys.resize(section.path.size());
        take(']');
        take(']');
        section.span.end = at_;
        return section;
    }

    Entry read_entry(const Entry& parent, std::size_t gap) {
        Entry entry;
        entry.path = parent.path;
        entry.gap_begin = gap;
        entry.span.begin = at_;
        if (parent.shape == Entry::Shape::list) {
            entry.path.emplace_back(parent.children.size());
        } else {
            read_key(entry);
            while (take('.')) read_key(entry);
            take('=');
        }
        entry.keys.resize(entry.path.size());
        read_value(entry);
        entry.span.end = at_;
        return entry;
    }

    void read_value(Entry& entry) {
        entry.value.begin = at_ = after_blanks(text_, at_);
        const bool may_nest = entry.path.size() < max_depth;
        if (may_nest && (peek() == '[' || peek() == '{')) {
            entry.shape = peek() == '[' ? Entry::Shape::list : Entry::Shape::inline_table;
            read_children(entry);
        } else {
            entry.shape = Entry::Shape::scalar;
            read_token(",]}#\n");
        }
        entry.value.end = at_;
    }

    void read_children(Entry& parent) {
        advance();
        for (std::size_t gap = skip_gap(); at_ < text_.size(); gap = skip_gap()) {
            if (peek() == ']' || peek() == '}') break;
            if (peek() == ',' && !parent.children.empty()) {
                parent.children.back().comma = at_++;
            } else {
                parent.children.push_back(read_entry(parent, gap));
            }
        }
        advance();
    }

    /// Text is scanned between the steps of an edit, before the reader has limited its nesting.
    static constexpr std::size_t max_depth = std::size_t{max_nesting} * max_nesting;

    std::string_view text_;
    std::size_t at_ = 0;
    std::map<KeyPath, std::size_t> list_sizes_;  ///< Of each `[[list]]`, so far.
};

}  // namespace

Layout scan_layout(std::string_view text) { return LayoutScanner(text).scan(); }

}  // namespace sortie::edit
