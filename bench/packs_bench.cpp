#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/edit/toml_writer.hpp"
#include "formats/pack_files.hpp"
#include "lab/warnings.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie::bench {
namespace {

/// Convoy with each of its things this many times, under new ids. A run has at most eight regions,
/// so those stay as they are.
formats::PackSource convoy_times(int copies) {
    formats::Node root = formats::parse_files(formats::find_pack("convoy")->files).root;
    for (formats::Node& table : root.children) {
        const formats::Form& form = *formats::pack_form("grid").find(table.key);
        if (form.type != formats::Form::Type::catalogue || same_word(table.key, "regions"))
            continue;
        const std::vector<formats::Node> originals = table.children;
        for (int copy = 2; copy <= copies; ++copy) {
            for (const formats::Node& thing : originals)
                table.children.emplace_back(thing).key += fmt::format("-copy{}", copy);
        }
    }
    return {{{"pack.toml", formats::edit::document_text(root)}}};
}

/// From text to a validated pack and its warnings.
void load_pack(benchmark::State& timer, int copies) {
    const formats::PackSource source = convoy_times(copies);
    for ([[maybe_unused]] auto lap : timer) {
        const formats::Reading reading = formats::read_source(source);
        SORTIE_ASSERT(reading.faults.empty());
        benchmark::DoNotOptimize(lab::find_warnings(reading));
    }
    timer.counters["bytes"] = static_cast<double>(source.files.front().text.size());
}

BENCHMARK_CAPTURE(load_pack, convoy, 1)->Repetitions(5);
BENCHMARK_CAPTURE(load_pack, ten_times, 10)->Repetitions(5);

}  // namespace
}  // namespace sortie::bench
