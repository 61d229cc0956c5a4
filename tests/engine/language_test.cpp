#include "engine/language.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "base/plural_rule.hpp"
#include "base/translation.hpp"
#include "engine/pack_files.hpp"
#include "lab/translations.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr const char* polish_rule =
    "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";

TEST(PluralRule, FollowsTheGrammarOfC) {
    std::vector<std::uint64_t> forms;
    for (const int count : {0, 1, 2, 4, 5, 12, 22, 112, -1})
        forms.push_back(*plural_form(polish_rule, count));
    EXPECT_THAT(forms, ElementsAre(2, 0, 1, 1, 2, 2, 1, 2, 0));
    EXPECT_EQ(plural_form("n % 0", 5), 0U);
    for (const char* rule : {"", "n +", "(n", "n ? 1", "x"})
        EXPECT_EQ(plural_form(rule, 1), std::nullopt) << rule;
}

TEST(Catalogue, ReadsAFileAsATranslatorsToolSavesIt) {
    const auto catalogue = Catalogue::parse(
        "\xef\xbb\xbf# A comment.\r\nmsgid \"\"\r\nmsgstr \"\"\r\n\"Plural-Forms: nplurals=1; "
        "\"\r\n\"plural=0;\\n\"\r\n\r\n"
        "#: a.cpp:1\r\nmsgctxt \"verb\"\r\nmsgid \"\"\r\n\"Mo\"\r\n\"ve\"\r\nmsgstr \"Say "
        "\\\"go\\\"\\n\"\r\n"
        "#, fuzzy\r\n#| msgid \"Old\"\r\nmsgid \"New\"\r\nmsgstr \"Alt\"\r\n\r\n"
        "#, fuzzy\r\n#~ msgid \"Gone\"\r\n#~ msgstr \"Weg\"\r\n\r\nmsgid \"Last\"\r\nmsgstr "
        "\"Letzte\"");
    ASSERT_TRUE(catalogue) << catalogue.error().message;
    EXPECT_EQ(catalogue->plural_forms, 1U);
    EXPECT_THAT(catalogue->find("verb", "Move")->forms, ElementsAre("Say \"go\"\n"));
    EXPECT_THAT(catalogue->find("", "New")->forms, IsEmpty());
    EXPECT_THAT(catalogue->find("", "Last")->forms, ElementsAre("Letzte"));
    EXPECT_EQ(catalogue->entries.size(), 3U);
}

TEST(Catalogue, NamesTheLineOfAFault) {
    const auto fault_in = [](const char* text) {
        const auto catalogue = Catalogue::parse(text);
        return catalogue
                   ? ""
                   : std::to_string(catalogue.error().line) + ": " + catalogue.error().message;
    };
    EXPECT_THAT(fault_in("msgid \"a\"\nmsgstr “b”\n"),
                HasSubstr("2: expected a text between straight"));
    EXPECT_THAT(fault_in("msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"a\"\nmsgstr \"c\"\n"),
                HasSubstr("4: this message is also on line 1"));
    EXPECT_THAT(fault_in("msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\"\n"),
                HasSubstr("3: 'msgid' is not expected"));
    EXPECT_THAT(fault_in("msgid \"a\"\n"), HasSubstr("1: this 'msgid' has no 'msgstr'"));
    EXPECT_THAT(fault_in("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n+;\"\n"),
                HasSubstr("Plural-Forms"));
    EXPECT_THAT(fault_in("msgid \"\xe4\"\nmsgstr \"\"\n"), HasSubstr("not UTF-8"));
}

TEST(Language, IsFoundByItsWiderCode) {
    const std::vector<std::string> codes{"en", "de", "pt-br"};
    EXPECT_EQ(find_language(codes, "de_AT.UTF-8"), "de");
    EXPECT_EQ(find_language(codes, "PT-br"), "pt-br");
    EXPECT_EQ(find_language(codes, "fr"), std::nullopt);
    EXPECT_EQ(find_language(codes, ""), std::nullopt);
    EXPECT_EQ(usual_language({}, std::vector<std::string>{"fr-FR", "zh-Hans-CN", "de"}), "zh");
    EXPECT_EQ(usual_language({}, std::vector<std::string>{"C"}), "en");
}

class TranslatedPack : public ::testing::Test {
protected:
    ~TranslatedPack() override { set_translator(nullptr); }

    PackReading read(const std::string& keys, const std::string& code, const std::string& po) {
        folder.write(code + ".po", po);
        folder.write("pack.toml", "format = 1\nruleset = 'grid'\ntranslations = ['" + code +
                                      ".po']\n" + keys + R"(
[units.ogre]
name = "Cave Ogre"
hp = 3
[units.rat]
hp = 1
[encounters.den]
map = "..\n.."
pieces = [{ id = "me", unit = "ogre", side = "squad", at = "a1" }, { id = "foe", unit = "rat", side = "enemy", at = "b1" }]
)");
        return read_source(*find_pack(folder.path()));
    }
    void speak(const std::string& keys, const std::string& code, const std::string& po) {
        const PackReading reading = read(keys, code, po);
        ASSERT_THAT(fault_list(reading.faults), "");
        use_language(code, {{}, reading.pack});
    }

    ScratchFolder folder;
};

TEST_F(TranslatedPack, HasItsOwnNamesMessagesAndPluralsInALanguageThatSortieLacks) {
    speak("", "pl",
          std::string("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=") + polish_rule +
              R"(;\n"
msgctxt "pack"
msgid "Cave Ogre"
msgstr "Ogr {jaskiniowy}"
msgid "{who} has {count} life"
msgid_plural "{who} has {count} lives"
msgstr[0] "jedno życie ma {who}"
msgstr[1] "{count} życia ma {who}"
msgstr[2] "{count} żyć ma {who}"
)");
    const std::string ogre = Labelled{"ogre", "Cave Ogre", ""}.title();
    const auto lives = [&](int count) {
        return tr_plural("{who} has {count} life", "{who} has {count} lives", count,
                         {{"who", ogre}});
    };
    EXPECT_EQ(lives(1), "jedno życie ma Ogr {jaskiniowy}");
    EXPECT_EQ(lives(23), "23 życia ma Ogr {jaskiniowy}");
    EXPECT_EQ(lives(11), "11 żyć ma Ogr {jaskiniowy}");
    EXPECT_EQ(tr("Settings"), "Settings");
    std::thread([&] { EXPECT_EQ(lives(2), "Ogr {jaskiniowy} has 2 lives"); }).join();
}

TEST_F(TranslatedPack, ItsWordsChangeMessagesButNeverTheirArguments) {
    speak("text = { cargo = 'ore', shop = 'Bazaar' }", "en",
          "msgid \"Settings\"\nmsgstr \"Options\"\n");
    EXPECT_EQ(tr("CARGO: {cargo} guards the cargo of the convoy.", {{"cargo", "Cargo Cult"}}),
              "ORE: Cargo Cult guards the ore of the expedition.");
    EXPECT_EQ(tr("Trading post"), "Bazaar");
    EXPECT_EQ(tr("Settings"), "Options");
}

TEST_F(TranslatedPack, IsShownInASystemsLanguageOnlyIfItHasIt) {
    const std::vector<std::string> system{"es-MX", "de-DE"};
    EXPECT_EQ(usual_language({{}, read("", "de", "#\n").pack}, system), "de");
    EXPECT_EQ(usual_language({{}, read("", "fr", "#\n").pack}, system), "en");
    EXPECT_EQ(usual_language({{}, read("language = 'zh'", "fr", "#\n").pack}, system), "zh");
}

TEST_F(TranslatedPack, CheckTellsWhatIsMissingOrWrongAndPlayPassesOverIt) {
    const std::string po = R"(msgctxt "pack"
msgid "Cave Ogre"
msgstr "Höhlenoger"
msgid "{page} of {pages}"
msgstr "{seite} von {pages}"
msgid "Play {game}"
msgstr "Spielen"
msgid "No such message"
msgstr "Nichts"
)";
    EXPECT_THAT(fault_list(lab::translation_warnings(read("", "de", po))),
                AllOf(HasSubstr("de.po:4:1: error: this message has no argument '{seite}'"),
                      HasSubstr("de.po:6:1: error: this translation leaves out '{game}'"),
                      HasSubstr("de.po:8:1: error: neither the pack nor the game has this message"),
                      HasSubstr("2 of 3 messages have no translation: 'rat', 'den'")));
    speak("", "de", po);
    EXPECT_EQ(tr("{page} of {pages}", {{"page", 1}, {"pages", 2}}), "1 von 2");
    EXPECT_THAT(fault_list(read("", "de", "msgid 'a'\n").faults),
                HasSubstr("'de.po' has a fault on line 1"));
}

TEST_F(TranslatedPack, ItsTemplateHasItsTextAndTheMessagesThatItRewords) {
    const auto messages = [&](const std::string& keys, bool has_all) {
        return *Catalogue::parse(lab::message_template(read(keys, "de", "#\n"), has_all));
    };
    EXPECT_EQ(messages("", false).entries.size(), 3U);
    EXPECT_NE(messages("", true).find("", "Settings"), nullptr);
    const Catalogue reworded = messages("text = { squad = 'party', shop = 'Bazaar' }", false);
    EXPECT_NE(reworded.find("pack", "Bazaar"), nullptr);
    EXPECT_EQ(reworded.find("pack", "party"), nullptr);
    ASSERT_NE(reworded.find("", "lose none of the squad"), nullptr);
    EXPECT_THAT(reworded.find("", "lose none of the squad")->note,
                HasSubstr("lose none of the party"));
}

TEST(ShippedTranslations, AreWholeAndHaveTheRightArguments) {
    const PackReading starter = *read_sound_pack("starter");
    const Catalogue wanted = *Catalogue::parse(lab::message_template(starter, true));
    const Catalogue of_pack = *Catalogue::parse(lab::message_template(starter, false));
    for (const std::string code : {"de", "es", "zh"}) {
        for (const auto& [key, entry] : wanted.entries) {
            EXPECT_TRUE(of_pack.entries.contains(key) ||
                        built_in_catalogue(code)->entries.contains(key))
                << code << ": " << entry.id;
        }
    }
    for (const std::string& name : shipped_game_names()) {
        const PackReading reading = *read_sound_pack(name);
        EXPECT_THAT(
            reading.pack->presentation.translations,
            ::testing::IsSupersetOf({"languages/de.po", "languages/es.po", "languages/zh.po"}))
            << name;
        EXPECT_EQ(fault_list(lab::translation_warnings(reading)), "") << name;
    }
}

TEST(ShippedTranslations, KeepBarrowsWordForMoneyToBarrow) {
    const Pack barrow = shipped_pack("barrow");
    use_language("de", {{shipped_pack("convoy"), barrow}});
    EXPECT_EQ(translated("scrap"), "Schrott");
    use_language("de", {{}, barrow});
    EXPECT_EQ(translated("scrap"), "Gold");
    set_translator(nullptr);
}

TEST(ShippedTranslations, NameAPuzzleByItsNumber) {
    use_language("es", {});
    EXPECT_EQ(translated("Hard puzzle 20"), "Reto difícil 20");
    EXPECT_EQ(translated("Hard going 20"), "Hard going 20");
    set_translator(nullptr);
}

TEST(Language, ChangesWhatTheTerminalSaysButNotWhatIsTypedOrSaved) {
    const ScratchFolder folder;
    const auto play = [&](const std::string& code) {
        const std::string save = folder.path(code + ".json");
        const auto ran = run_sortie(
            {"play", "convoy", "powder-keg", "--text", "--language", code, "--save", save},
            "end\nquit\n");
        EXPECT_EQ(ran.status, 0) << ran.errors;
        return std::pair(ran.output, read_file(save));
    };
    const auto [english, english_save] = play("en");
    EXPECT_THAT(english, HasSubstr("Powder Keg"));
    for (const std::string code : {"de", "zh-CN", "pseudo"}) {
        const auto [output, save] = play(code);
        EXPECT_THAT(output, Not(HasSubstr("Powder Keg")));
        EXPECT_EQ(save, english_save);
    }
    EXPECT_THAT(run_sortie({"play", "convoy", "--text", "--language", "tlh"}).errors,
                HasSubstr("there is no language 'tlh': choose from en, de, es, zh"));
}

}  // namespace
}  // namespace sortie::testing
