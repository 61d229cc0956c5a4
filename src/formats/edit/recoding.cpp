#include "formats/edit/recoding.hpp"

#include <algorithm>
#include <map>

#include "formats/edit/origins.hpp"
#include "formats/edit/spans.hpp"
#include "formats/encoding.hpp"

namespace sortie::formats::edit {
namespace {

/// Each with its line break.
std::vector<std::string_view> whole_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, line_end(text, 0)));
    return lines;
}

bool is_inside_character(std::string_view text, std::size_t at) {
    return at < text.size() && static_cast<unsigned char>(text[at]) / 64 == 2;
}

class Recoder {
public:
    explicit Recoder(std::string_view bytes)
        : bytes_(bytes),
          encoding_(encoding_of(bytes)),
          text_(decode_text(bytes)),
          offsets_(byte_offsets(bytes)),
          line_break_(commonest_line_break()) {}

    std::string with_fewest_changes(std::string_view text) const {
        const auto old = whole_lines(text_);
        const auto wanted = whole_lines(text);
        const Origins origins =
            find_origins(old.size(), wanted.size(),
                         [&](std::size_t from, std::size_t to) { return old[from] == wanted[to]; });
        std::string bytes = mark();
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const std::string line = origins[index]
                                         ? changed_line(old[*origins[index]], wanted[index])
                                         : encoded(wanted[index]);
            // A lone CR and then an empty line's LF would read as one line end.
            if (bytes.ends_with(carriage_return_) && line == line_feed_) bytes += carriage_return_;
            bytes += line;
        }
        return bytes.append(bytes_.substr(offsets_.back()));
    }

private:
    std::string mark() const { return std::string(bytes_.substr(0, offsets_.front())); }

    std::string bytes_of(std::size_t begin, std::size_t end) const {
        return Span{offsets_[begin], offsets_[end]}.of(bytes_);
    }

    std::string commonest_line_break() const {
        std::map<std::string, std::size_t> counts{{line_feed_, 0}};
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (text_[at] == '\n') ++counts[bytes_of(at, at + 1)];
        }
        const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
        return std::max_element(counts.begin(), counts.end(), is_rarer)->first;
    }

    /// A part of one line.
    std::string encoded(std::string_view part) const {
        const bool has_break = part.ends_with('\n');
        if (has_break) part.remove_suffix(1);
        return encode_text(part, encoding_).value_or("") + (has_break ? line_break_ : "");
    }

    std::string changed_line(std::string_view old, std::string_view wanted) const {
        const std::size_t shorter = std::min(old.size(), wanted.size());
        std::size_t head = 0;
        while (head < shorter && old[head] == wanted[head]) ++head;
        while (head > 0 && is_inside_character(old, head)) --head;
        std::size_t tail = 0;
        while (head + tail < shorter &&
               old[old.size() - 1 - tail] == wanted[wanted.size() - 1 - tail]) {
            ++tail;
        }
        while (is_inside_character(old, old.size() - tail)) --tail;

        const auto begin = static_cast<std::size_t>(old.data() - text_.data());
        const std::size_t end = begin + old.size();
        return bytes_of(begin, begin + head) +
               encoded(wanted.substr(head, wanted.size() - head - tail)) +
               bytes_of(end - tail, end);
    }

    std::string_view bytes_;
    Encoding encoding_;
    std::string text_;
    std::vector<std::size_t> offsets_;
    std::string line_feed_ = encode_text("\n", encoding_).value_or("");
    std::string carriage_return_ = encode_text("\r", encoding_).value_or("");
    std::string line_break_;
};

}  // namespace

std::optional<std::string> recode_text(std::string_view old_bytes, std::string_view text) {
    std::string bytes = Recoder(old_bytes).with_fewest_changes(text);
    if (decode_text(bytes) != text) return std::nullopt;
    return bytes;
}

}  // namespace sortie::formats::edit
