#include "core/gomoku/stone_set_up.h"

#include "core/game/state_text.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/unclaimed_fouls.h"

#include <sstream>

namespace zhanqi::gomoku {
namespace {

/// A set-up is the names of one colour's points with spaces between. A formation is four lines: the size, the first
/// mover and the two set-ups.
Start startFrom(const Formation& formation) {
    std::istringstream lines(formation);
    std::array<std::string, 4> parts;
    for (std::string& part : parts) {
        std::getline(lines, part);
    }
    Start start = game().blankStart({{kSize, parts[0]}});
    start.first = game().parseSeat(parts[1]);
    start.setUps = {parts[2], parts[3]};
    return start;
}

std::vector<std::string> namesOf(const std::vector<Point>& points) {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(), nameOf);
    return names;
}

class StoneSetUp final : public SetUp {
public:
    void draw(Start& start, Random& /*random*/) const override {
        if (const int handicap = start.options.number(kHandicap); handicap > 0) {
            // The second makes an open two, and the third another.
            const Point centre = pointAt(sizeOf(start) / 2, sizeOf(start) / 2);
            std::vector<Point> stones{centre, centre + kStride + 1, centre + kStride - 1};
            stones.resize(handicap);
            setStones(start, {stones, {}});
        }
    }
    std::vector<Seat> arrangers(const Start& /*start*/) const override { return {}; }
    bool isComposed(const Start& start) const override { return stonesOf(start) != Stones(); }

    void read(FieldReader& fields, Start& start) const override {
        start.first = fields.has("first") ? fields.seat("first") : Seat{Black};
        if (const std::string fouls = fields.has(kUnclaimedFouls) ? fields.text(kUnclaimedFouls) : ""; !fouls.empty()) {
            start.options.set(kUnclaimedFouls, fouls);
        }
        if (!fields.has("stones")) {
            return;
        }
        Stones stones;
        for (const auto& [colour, names] : fields.wordsBySeat("stones")) {
            for (const std::string& name : names) {
                if (pointNamed(name) == kNoPoint) {
                    throw Refusal(GomokuCode::OffTheBoard, {name, start.options[kSize]});
                }
                stones[colour].push_back(pointNamed(name));
            }
        }
        setStones(start, stones);
    }

    void write(FieldWriter& fields, const Start& start) const override {
        const Stones stones = stonesOf(start);
        fields.setWordsBySeat("stones", {{Black, namesOf(stones[Black])}, {White, namesOf(stones[White])}});
        fields.setSeat("first", start.first);
        if (!start.options[kUnclaimedFouls].empty()) {
            fields.setText(kUnclaimedFouls, start.options[kUnclaimedFouls]);
        }
    }

    Formation blank() const override { return formationOf(game().blankStart()); }
    std::optional<Reason> unfinished(const Formation& /*formation*/) const override { return std::nullopt; }

    /// Under the first rules that allow it, since six in a row have won under some and not under others.
    Snapshot picture(const Formation& formation, Seat /*seat*/) const override {
        Start start = startFrom(formation);
        std::optional<Reason> firstObjection;
        for (const std::string& rules : game().info().rules()) {
            try {
                start.options.set(kRules, rules);
                return game().begin(start)->snapshot(kReferee);
            } catch (const Refusal& refusal) {
                firstObjection = firstObjection.value_or(refusal.reason());
            }
        }
        throw Refusal(*firstObjection);
    }

    std::string summary(const Formation& formation) const override {
        const Snapshot snapshot = picture(formation, Black);
        return "position of " + std::to_string(snapshot.pieces.size()) + " stones, " + stateText(game(), snapshot);
    }

    std::vector<OwnedFormation> formationsIn(const Start& /*start*/, const Snapshot& shown) const override {
        return {{kNoSeat, formationOf(positionOf(shown))}};
    }

    void apply(const Formation& formation, Seat /*seat*/, Start& start) const override {
        const std::string rules = start.rules();
        start = startFrom(formation);
        start.options.set(kRules, rules);
    }

    std::optional<Start> startOf(const Formation& formation) const override { return startFrom(formation); }

    Formation readFormation(FieldReader& fields) const override {
        Start start = game().blankStart();
        if (fields.has(kSize)) {
            start.options.set(kSize, fields.number(kSize));
        }
        read(fields, start);
        Formation formation = formationOf(start);
        // Refuses stones that are off the board, on each other, or already five.
        picture(formation, Black);
        return formation;
    }

    void writeFormation(FieldWriter& fields, const Formation& formation) const override {
        const Start start = startFrom(formation);
        fields.setNumber(kSize, sizeOf(start));
        write(fields, start);
    }

    std::optional<Formation> recognise(const std::string& /*text*/) const override { return std::nullopt; }
};

} // namespace

Stones stonesOf(const Start& start) {
    Stones stones;
    for (const Colour colour : {Black, White}) {
        std::istringstream names(start.setUps[colour]);
        for (std::string name; names >> name;) {
            stones[colour].push_back(pointNamed(name));
        }
    }
    return stones;
}

void setStones(Start& start, const Stones& stones) {
    for (const Colour colour : {Black, White}) {
        start.setUps[colour].clear();
        for (const std::string& name : namesOf(stones[colour])) {
            start.setUps[colour] += name + ' ';
        }
    }
}

Start positionOf(const Snapshot& snapshot) {
    Start start = game().blankStart({{kSize, std::to_string(detailOf(snapshot).size)}});
    Stones stones;
    for (const SeenPiece& stone : snapshot.pieces) {
        stones[stone.seat].push_back(stone.point);
    }
    setStones(start, stones);
    start.first = snapshot.turn == kNoSeat ? start.first : snapshot.turn;
    return start;
}

Formation formationOf(const Start& start) {
    return start.options[kSize] + '\n' + game().info().seats[start.first] + '\n' + start.setUps[Black] + '\n' +
           start.setUps[White];
}

const SetUp& setUp() {
    static const StoneSetUp stones;
    return stones;
}

} // namespace zhanqi::gomoku
