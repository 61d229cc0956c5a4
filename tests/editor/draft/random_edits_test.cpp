#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "editor/draft/drafts.hpp"

namespace sortie::testing {
namespace {

constexpr const char* awkward_layouts = R"(# A heading
format=1
top . "dotted".x = 1 # after
top.dotted.y = [ 1 , 2 , ]
braces = {a.b=1,c={},a.d=[{e='f'},[]]}
  [ units . 'one' ]   # indented
	hp = 0x10
	map = '''
# .
# .'''
	text = """\
	   joined \u00e9 "" \
	""""
	wrapped = ["a", "b", # two
	   "c"
	   , "]#"]
# glued
[[units.one.list]]
[units.one.list.sub]
k = { l = [
  # above
  1, # beside

  2
] }
[other.deep.er]
[[units.one.list]]
n.o = 1e3
[[units.one.list.inner]]
# below

[[units.one.list.inner]]
p = true


[units]
"t\u0077o".hp = 2
three = { hp = 3 }
two.move = 1
[[items]]
[[items]]
last = "no line break")";

/// With keys sorted and folded. An empty top-level table may go with its last entry.
std::string tree_outline(const Node& node, bool is_root = true) {
    std::vector<std::string> parts;
    for (const Node& child : node.children) {
        if (is_root && child.type == Node::Type::table && child.children.empty()) continue;
        parts.push_back(folded(child.key) + "=" + tree_outline(child, false) + "\n");
    }
    if (node.type == Node::Type::table) std::sort(parts.begin(), parts.end());
    std::string outline = std::to_string(static_cast<int>(node.type)) + node.text + "(";
    for (const std::string& part : parts) outline += part;
    return outline + ")";
}

/// Makes each edit both in a draft and in a plain copy of its tree.
class RandomEditor {
public:
    RandomEditor(Draft& draft, unsigned seed) : draft_(draft), random_(seed) {}

    void edit() {
        tree = draft_.root();
        Node* parent = &tree;
        KeyPath path;
        while (!parent->children.empty()) {
            const std::size_t index = below(parent->children.size());
            Node& child = parent->children[index];
            path.push_back(parent->type == Node::Type::list ? Key(index) : child.key);
            if (child.children.empty() || below(path.size() == 1 ? 12 : 3) == 0)
                return edit_child(*parent, index, path);
            parent = &child;
        }
        add(tree, path);
    }

    Node tree;

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    std::string new_key() { return (below(4) == 0 ? "é k." : "k") + std::to_string(++keys_); }

    Node value(int depth = 0) {
        const std::size_t kind = below(depth < 3 ? 4 : 2);
        if (kind == 0) return Node::of(Node::Type::number, std::to_string(below(5)));
        const std::vector<std::string> bits{"a", " ",  "\n", "\"", "\"\"",
                                            "'", "\\", "#",  "車", "é"};
        Node node = Node::of(Node::Type::text);
        if (kind > 1) node.type = kind == 2 ? Node::Type::list : Node::Type::table;
        for (std::size_t left = below(4); left > 0; --left) {
            if (kind == 1) node.text += bits[below(bits.size())];
            if (kind > 1) node.children.push_back(value(depth + 1));
            if (kind == 3) node.children.back().key = new_key();
        }
        return node;
    }

    void vary(Node& node) {
        if (node.type == Node::Type::text) node.text.insert(0, below(2) == 0 ? "\"" : " ");
        std::erase_if(node.children, [&](const Node&) { return below(5) == 0; });
        for (Node& child : node.children) {
            if (below(3) == 0) vary(child);
        }
        if (node.type == Node::Type::list) {
            const auto at = static_cast<std::ptrdiff_t>(below(node.children.size() + 1));
            node.children.insert(node.children.begin() + at, value());
        }
    }

    void add(Node& parent, KeyPath path) {
        const bool is_list = parent.type == Node::Type::list;
        Node& added = parent.children.emplace_back(value());
        if (!is_list) added.key = new_key();
        path.push_back(is_list ? Key(parent.children.size() - 1) : added.key);
        must(draft_.set(path, added));
    }

    void edit_child(Node& parent, std::size_t index, const KeyPath& path) {
        auto& siblings = parent.children;
        const auto place = siblings.begin() + static_cast<std::ptrdiff_t>(index);
        const KeyPath outer(path.begin(), path.end() - 1);
        Node child = *place;
        const std::size_t choice = below(7);
        if (choice == 0) {
            siblings.erase(place);
            must(draft_.erase(path));
        } else if (choice == 1) {
            add(parent, outer);
        } else if (choice == 2) {
            *place = value();
            place->key = child.key;
            must(draft_.set(path, *place));
        } else if (choice <= 4) {
            vary(*place);
            must(draft_.set(path, *place));
        } else if (parent.type == Node::Type::list) {
            const std::size_t to = below(siblings.size());
            siblings.erase(place);
            siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(to), child);
            must(draft_.move(outer, index, to));
        } else if (choice == 5) {
            must(draft_.rename(path, place->key = new_key()));
        } else {
            must(draft_.duplicate(path, siblings.emplace_back(child).key = new_key()));
        }
    }

    Draft& draft_;
    std::mt19937 random_;
    int keys_ = 0;
};

void check_random_edits(const std::vector<SourceFile>& files, unsigned seeds, int edits) {
    const ScratchFolder folder;
    for (const auto& file : files) folder.write(file.path, file.text);
    Draft draft = open_draft(folder.path(files[0].path.substr(0, files[0].path.find('/'))));
    // Under `--gtest_shuffle`, these are other edits each time.
    const int shuffle =
        GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        RandomEditor editor(draft, static_cast<unsigned>(shuffle) * seeds + seed);
        for (int count = 0; count < edits; ++count) {
            SCOPED_TRACE(draft.source().files.front().text);
            ASSERT_NO_THROW(editor.edit()) << "seed " << seed << ", edit " << count;
            ASSERT_EQ(tree_outline(draft.root()), tree_outline(editor.tree));
            draft.commit("Edit");
        }
        if (seed == 0) must(draft.save());
        while (draft.undo()) {
        }
        must(draft.save());
        for (const auto& file : files) ASSERT_EQ(read_file(folder.path(file.path)), file.text);
    }
}

TEST(DraftRandomEdits, MatchTheTreeInTheShippedPacks) {
    for (const std::string& name : shipped_pack_names())
        check_random_edits(find_pack(name)->files, 1, 40);
}

TEST(DraftRandomEdits, MatchTheTreeInAwkwardLayouts) {
    check_random_edits({{"awkward.toml", awkward_layouts}}, 60, 15);
}

TEST(DraftRandomEdits, MatchTheTreeWithMixedLineEnds) {
    const std::vector<std::string> ends{"\r\n", "\r", "\r\n", "\n", "\n"};
    std::string bytes = "\ufeff# é";
    std::size_t count = 0;
    for (const std::string_view line : split_lines(awkward_layouts))
        bytes.append(ends[count++ % ends.size()]).append(line);
    check_random_edits({{"awkward.toml", bytes}}, 20, 15);
}

}  // namespace
}  // namespace sortie::testing
