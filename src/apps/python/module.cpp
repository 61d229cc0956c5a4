#include <nlohmann/json.hpp>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "apps/python/batch.hpp"
#include "engine/pack_files.hpp"
#include "engine/protocol/server.hpp"
#include "lab/report/summary.hpp"
#include "lab/sim/simulation.hpp"
#include "run/format/picture.hpp"

// `sortie._engine`, which python/sortie/_engine.pyi describes.

namespace sortie::python {
namespace {

namespace py = pybind11;
using Text = std::optional<std::string>;
using WithoutGil = py::call_guard<py::gil_scoped_release>;

template <class T>
T value_of(Result<T> result) {
    if (result) return std::move(*result);
    const py::object kind = py::module_::import("sortie").attr("Error");
    PyErr_SetObject(kind.ptr(), kind(result.error().code, result.error().message).ptr());
    throw py::error_already_set();
}

/// A server that several Python threads may share.
struct Session {
    explicit Session(Server own = {}) : server(std::move(own)) {}

    Server server;
    std::mutex turn;
};

std::string picture_of(const Game& game) {
    const auto battle = battle_in(game);
    if (battle) return (*battle)->report().text();
    const auto& run = std::get<run::Run>(game);
    return run::picture(run.world(), run.journey());
}

std::string simulate(const std::string& pack, lab::Count games, bool is_of_runs,
                     const Text& encounter, const Text& squad, const Text& difficulty,
                     const std::string& bot, std::uint64_t seed,
                     const std::vector<std::string>& changes, unsigned threads) {
    lab::ExperimentRequest request;
    request.pack = pack;
    request.encounter = encounter;
    request.battles = games;
    request.seed = seed;
    request.party.squad = squad;
    request.party.difficulty = difficulty;
    if (is_of_runs) request.runs = RunChoice{squad, difficulty};
    const auto known = find_keyword<Bot>(bot);
    request.player.bot = value_of(
        known ? Result<Bot>(*known) : Error{"bad-request", "there is no bot " + in_quotes(bot)});
    for (const std::string& change : changes)
        request.overrides.push_back(value_of(lab::parse_override(change)));
    const lab::Experiment experiment = value_of(lab::prepare(request));

    std::atomic<bool> stop = false;
    lab::SimulationControl control{{}, threads > 0 ? threads : core_count(), stop};
    control.on_progress = [&](lab::Count /*done*/, lab::Count /*all*/) {
        const py::gil_scoped_acquire gil;
        if (!stop && PyErr_CheckSignals() != 0) stop = true;
    };
    const lab::Results results = [&] {
        const py::gil_scoped_release gil;
        return lab::simulate(experiment, control);
    }();
    if (stop) throw py::error_already_set();
    return json_text(lab::summary_json(results));
}

/// Gives Python one of a batch's arrays, which keeps the batch alive.
template <class Shown, class T>
void share(py::class_<Batch>& type, const char* name, std::vector<T> Batch::*member) {
    type.def_property_readonly(name, [member](const py::object& self) {
        std::vector<T>& values = self.cast<Batch&>().*member;
        return py::array(py::dtype::of<Shown>(), {values.size()}, {sizeof(T)}, values.data(), self);
    });
}

void define_batch(py::module_& module) {
    py::class_<Batch> type(module, "Batch");
    type.def(py::init([](const std::string& pack, const Text& encounter, bool is_run,
                         const Text& squad, const Text& difficulty, std::size_t slots,
                         std::size_t size, std::size_t most_steps, std::size_t threads) {
            const auto run = is_run ? std::optional(RunChoice{squad, difficulty}) : std::nullopt;
            const auto original =
                value_of(open_episode({value_of(load_pack(pack)), encounter, run, slots}));
            return std::make_unique<Batch>(*original, size, most_steps, threads);
        }))
        .def("reset", &Batch::reset, WithoutGil())
        .def("step", &Batch::step, WithoutGil())
        .def("text_of", &Batch::text_of, WithoutGil())
        .def(
            "picture",
            [](Batch& batch, std::size_t index) { return picture_of(batch.game(index)); },
            WithoutGil())
        .def(
            "session",
            [](Batch& batch, std::size_t index) {
                return std::make_unique<Session>(Server(batch.game(index)));
            },
            WithoutGil())
        .def_readonly("plane_names", &Batch::plane_names)
        .def_property_readonly("shape", [](const Batch& batch) {
            return std::tuple{batch.plane_names.size(), batch.shape.height, batch.shape.width};
        });
    share<std::int64_t>(type, "actions", &Batch::actions);
    share<std::int16_t>(type, "observations", &Batch::observations);
    share<bool>(type, "masks", &Batch::masks);
    share<double>(type, "rewards", &Batch::rewards);
    share<bool>(type, "terminated", &Batch::terminated);
    share<bool>(type, "truncated", &Batch::truncated);
    share<bool>(type, "illegal", &Batch::illegal);
    share<std::uint64_t>(type, "seeds", &Batch::seeds);
}

void define(py::module_& module) {
    module.attr("version") = SORTIE_VERSION;
    module.def("shipped_packs", shipped_pack_names)
        .def("simulate", simulate)
        .def("next_seed", next_seed);
    py::class_<Session>(module, "Session")
        .def(py::init())
        .def(
            "request",
            [](Session& session, const std::string& line) {
                const std::lock_guard lock(session.turn);
                return session.server.reply_to(line);
            },
            WithoutGil())
        .def(
            "copy",
            [](Session& session) {
                const std::lock_guard lock(session.turn);
                return std::make_unique<Session>(session.server);
            },
            WithoutGil());
    define_batch(module);
}

}  // namespace
}  // namespace sortie::python

PYBIND11_MODULE(_engine, module) {
    sortie::python::define(module);
}  // NOLINT: it is all pybind11's.
