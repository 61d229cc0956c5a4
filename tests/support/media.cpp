#include "support/media.hpp"

#include <initializer_list>
#include <map>

namespace sortie::testing {
namespace {

std::string high_first(std::size_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
    return text;
}

std::string low_first(std::size_t value, int bytes) {
    const std::string text = high_first(value, bytes);
    return {text.rbegin(), text.rend()};
}

std::string png_chunk(const std::string& name, const std::string& data) {
    std::uint32_t sum = ~0U;
    for (const char byte : name + data) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xedb88320U);
    }
    return high_first(data.size(), 4) + name + data + high_first(~sum, 4);
}

/// A zlib stream whose blocks are not compressed.
std::string stored_stream(const std::string& data) {
    constexpr std::size_t most = 0xffff;
    std::string stream = "\x78\x01";
    for (std::size_t at = 0; at < data.size(); at += most) {
        const std::string block = data.substr(at, most);
        stream += low_first(at + most >= data.size() ? 1 : 0, 1);
        stream += low_first(block.size(), 2) + low_first(~block.size(), 2) + block;
    }
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : data) {
        low = (low + static_cast<unsigned char>(byte)) % 65'521;
        high = (high + low) % 65'521;
    }
    return stream + high_first(high, 2) + high_first(low, 2);
}

std::string font_words(std::initializer_list<int> values) {
    std::string text;
    for (const int value : values) text += high_first(static_cast<std::uint16_t>(value), 2);
    return text;
}

std::string font_with(char32_t letter, std::map<std::string, std::string> tables) {
    // There are 1,000 units to the em. Glyph 0 is empty, and glyph 1 is the block.
    const std::string block = font_words({1, 0, 0, 2'000, 700, 3, 0, 0x0101, 0x0101}) +
                              font_words({0, 0, 2'000, 0, 0, 700, 0, -700});
    tables.insert({
        {"cmap", font_words({0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1}) +
                     high_first(letter, 4) + high_first(letter, 4) + high_first(1, 4)},
        {"glyf", block},
        {"head", font_words({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1'000}) + std::string(16, '\0') +
                     font_words({0, 0, 2'000, 700, 0, 8, 2, 0, 0})},
        {"hhea", font_words({1, 0, 800, -200, 0, 2'000, 0, 0, 2'000, 1, 0, 0, 0, 0, 0, 0, 0, 2})},
        {"hmtx", font_words({500, 0, 2'000, 0})},
        {"loca", font_words({0, 0, static_cast<int>(block.size()) / 2})},
        {"maxp", font_words({1, 0, 2, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0})},
    });
    std::string directory = font_words({1, 0, static_cast<int>(tables.size()), 64, 2, 48});
    std::string body;
    for (const auto& [name, table] : tables) {
        directory += name + high_first(0, 4);
        directory += high_first(12 + 16 * tables.size() + body.size(), 4);
        directory += high_first(table.size(), 4);
        body += table + std::string(table.size() % 4, '\0');
    }
    return directory + body;
}

}  // namespace

std::string png_of(std::uint32_t width, std::uint32_t height, const PngKind& kind,
                   const std::string& row) {
    std::string rows;
    for (std::uint32_t y = 0; y < height; ++y) rows += '\0' + row;
    const std::string format{static_cast<char>(kind.bits), static_cast<char>(kind.colour_type), 0,
                             0, 0};
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", high_first(width, 4) + high_first(height, 4) + format) +
           (kind.palette.empty() ? "" : png_chunk("PLTE", kind.palette)) +
           (kind.transparency.empty() ? "" : png_chunk("tRNS", kind.transparency)) +
           png_chunk("IDAT", stored_stream(rows)) + png_chunk("IEND", "");
}

std::string plain_png(std::uint32_t width, std::uint32_t height, std::uint32_t colour) {
    std::string row;
    for (std::uint32_t x = 0; x < width; ++x) row += high_first(colour, 3);
    return png_of(width, height, {}, row);
}

std::string svg_with(const std::string& markup) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50">)" + markup + "</svg>";
}

std::string level_wav(std::uint32_t samples, std::int16_t level) {
    std::string body = "WAVEfmt " + low_first(16, 4) + low_first(1, 2) + low_first(1, 2) +
                       low_first(8'000, 4) + low_first(16'000, 4) + low_first(2, 2) +
                       low_first(16, 2) + "data" + low_first(std::size_t{2} * samples, 4);
    const std::string sample = low_first(static_cast<std::uint16_t>(level), 2);
    for (std::uint32_t i = 0; i < samples; ++i) body += sample;
    return "RIFF" + low_first(body.size(), 4) + body;
}

std::string one_letter_font(char32_t letter) { return font_with(letter, {}); }

std::string variable_font(char32_t letter) {
    std::string styles = font_words({1, 0, 16, 2, 1, 20, 4, 8}) + "wght" +
                         font_words({100, 0, 100, 0, 900, 0, 0, 256});
    for (const int weight : {100, 400, 700, 900}) styles += font_words({257, 0, weight, 0});
    // At weight 900, the block's right corners and its advance move 2,000 units to the right.
    const std::string moves =
        std::string("\0\x47", 2) + font_words({0, 0, 2'000, 2'000, 0, 2'000, 0, 0}) + "\x87" + '\0';
    const std::string glyph = font_words({1, 10, 19, 0xa000, 0x4000}) + moves;
    const std::string changes =
        font_words({1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, static_cast<int>(glyph.size()) / 2});
    return font_with(
        letter, {{"fvar", styles}, {"gvar", changes + glyph}, {"name", font_words({0, 0, 6})}});
}

}  // namespace sortie::testing
