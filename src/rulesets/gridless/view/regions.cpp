#include "rulesets/gridless/view/regions.hpp"

#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

/// Fills between each pair of points and the next, in one call.
void fill_strip(Canvas& canvas, const Path& pairs, Colour colour) {
    std::vector<platform::Vertex> vertices;
    std::vector<int> indices;
    for (const Vec2 point : pairs) {
        const auto last = static_cast<int>(vertices.size());
        vertices.push_back({point, colour});
        if (last >= 2) indices.insert(indices.end(), {last - 2, last - 1, last});
    }
    canvas.triangles(vertices, indices);
}

/// It counts work and not time, so that a screenshot is the same on any machine.
void search_on(ReachSearch& search) {
    constexpr int attempts = 8;
    Allowance allowance;
    for (int i = 0; i < attempts; ++i) allowance.attempt([&] { return search.advance(allowance); });
}

}  // namespace

const Region& Regions::reach(const State& state, const Piece& piece, Point from, Length budget) {
    constexpr std::size_t most_kept = 6;
    if (std::exchange(state_, state) != state) reaches_.clear();
    const auto kept = std::find_if(reaches_.begin(), reaches_.end(), [&](const Reach& each) {
        return each.id == piece.id && each.from == from && each.budget == budget;
    });
    if (kept != reaches_.end()) {
        std::rotate(reaches_.begin(), kept, kept + 1);
    } else {
        if (reaches_.size() == most_kept) reaches_.pop_back();
        reaches_.insert(reaches_.begin(), {piece.id, from, budget,
                                           reach_search(scenario_, state, piece, from, budget)});
        search_on(*reaches_.front().search);
    }
    return reaches_.front().search->region();
}

ReachSearch* Regions::unfinished() const {
    constexpr std::size_t most_in_a_frame = 4;
    for (std::size_t i = 0; i < std::min(reaches_.size(), most_in_a_frame); ++i) {
        if (!reaches_[i].search->is_finished()) return reaches_[i].search.get();
    }
    return nullptr;
}

void Regions::advance() {
    if (ReachSearch* search = unfinished()) search_on(*search);
}

const Region& Regions::sight(Point from) {
    const Setup& setup = scenario_.setup;
    if (!sight_ || sight_->first != from)
        sight_.emplace(from, visible_region(setup, from, distance({}, setup.arena)));
    return sight_->second;
}

void draw_region(Canvas& canvas, const ArenaProjection& view, const Region& region, Colour inside,
                 float width, Colour outline) {
    for (const Region::Fan& fan : region.fans) {
        Path pairs;
        for (const Region::Ray& ray : fan)
            pairs.insert(pairs.end(), {view.to_screen(ray.from), view.to_screen(ray.to)});
        fill_strip(canvas, pairs, inside);
    }
    for (const Region::Fan& fan : region.fans) {
        std::vector<Point> border;
        for (const Region::Ray& ray : fan) {
            if (ray.is_border) border.push_back(ray.to);
            if (ray.is_border && &ray != &fan.back()) continue;
            stroke(canvas, view.to_screen(border), width, outline);
            border.clear();
        }
    }
    for (const std::vector<Point>& line : region.obstacle_edges)
        stroke(canvas, view.to_screen(line), width, outline);
}

void shade_unseen(Canvas& canvas, const ArenaProjection& view, const Region& sight) {
    const Colour shade = palette::abyss.faded(0.36F);
    if (sight.fans.empty()) return fill(canvas, platform::rounded(view.window(), 0), shade);
    const float far = 1.1F * in_metres(view.arena()).length();
    for (const Region::Fan& fan : sight.fans) {
        Path pairs;
        for (const Region::Ray& ray : fan) {
            const Vec2 beyond = in_metres(ray.from) + in_metres(ray.to - ray.from).unit() * far;
            if (ray.to != ray.from)
                pairs.insert(pairs.end(), {view.to_screen(ray.to), view.to_screen(beyond)});
        }
        fill_strip(canvas, pairs, shade);
    }
}

}  // namespace sortie::gridless
