#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "schema/edit/toml_writer.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie::bench {
namespace {

/// Plain Convoy, as ten copies of the shipped one would pass the limits of a pack. It has each of
/// its things this many times, under new ids. A run has at most eight regions, so those stay as
/// they are.
PackSource convoy_times(int copies) {
    Node root = parse_files(find_pack(SORTIE_PLAIN_CONVOY)->files).root;
    for (Node& table : root.children) {
        const Form& form = *pack_form("grid").find(table.key);
        if (form.type != Form::Type::catalogue || same_word(table.key, "regions")) continue;
        const std::vector<Node> originals = table.children;
        for (int copy = 2; copy <= copies; ++copy) {
            for (const Node& thing : originals)
                table.children.emplace_back(thing).key += fmt::format("-copy{}", copy);
        }
    }
    return {{{"pack.toml", edit::document_text(root)}}};
}

/// From text to a validated pack and its warnings.
void load_pack(benchmark::State& timer, int copies) {
    const PackSource source = convoy_times(copies);
    for ([[maybe_unused]] auto lap : timer) {
        const PackReading reading = read_source(source);
        SORTIE_ASSERT(reading.faults.empty());
        benchmark::DoNotOptimize(lab::find_warnings(reading));
    }
    timer.counters["bytes"] = static_cast<double>(source.files.front().text.size());
}

BENCHMARK_CAPTURE(load_pack, convoy, 1)->Repetitions(5);
BENCHMARK_CAPTURE(load_pack, ten_times, 10)->Repetitions(5);

}  // namespace
}  // namespace sortie::bench
