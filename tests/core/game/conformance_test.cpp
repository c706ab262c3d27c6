#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/options.h"
#include "tests/support/suite.h"
#include "tests/toy/toy_game.h"

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class ConformanceTest : public QObject {
    Q_OBJECT

    /// Runs `check` on seeded random games of every game, under every combination of its options.
    static void forEachMatch(const std::function<void(const Game&, const Match&)>& check) {
        constexpr int kFewestMatches = 16;
        for (const Game* game : allGames()) {
            std::vector<Options> allowed = allCombinations(*game);
            std::erase_if(allowed, [&](const Options& options) { return game->conflict(options).has_value(); });
            for (int seed = 0; seed < std::max<std::ptrdiff_t>(kFewestMatches, std::ssize(allowed)); ++seed) {
                const Options& options = allowed[seed % allowed.size()];
                check(*game, randomMatchWith(*game, options, seed).match);
                QVERIFY2(!QTest::currentTestFailed(),
                         (describe(*game, options) + ", seed " + std::to_string(seed)).c_str());
            }
        }
    }

    /// The same start, with other set-ups for the seats whose pieces `viewer` cannot see.
    static Start withOtherSecrets(const Game& game, const Start& start, Seat viewer) {
        Start drawn = start;
        Random random(viewer, 1);
        game.setUp().draw(drawn, random);
        Start other = start;
        for (const SeenPiece& piece : game.begin(start)->snapshot(viewer).pieces) {
            if (piece.seat != kNoSeat && piece.kind == kHiddenKind) {
                other.setUps[piece.seat] = drawn.setUps[piece.seat];
            }
        }
        return other;
    }

    /// Plays a move that is announced alike in both games and does not end them. False if there is none.
    static bool playAlike(Position& one, Position& other, std::vector<Move>& line, Random& random) {
        std::vector<Move> moves = one.legalMoves();
        random.shuffle(moves);
        for (const Move& move : moves) {
            const std::unique_ptr<Position> tried = one.clone();
            if (!other.objection(move) && tried->play(move) == other.clone()->play(move) && tried->turn() != kNoSeat) {
                one.play(move);
                other.play(move);
                line.push_back(move);
                return true;
            }
        }
        return false;
    }

private slots:
    void initTestCase() { addGame(toy::game()); }

    void aStartIsRefusedExactlyWhereItsOptionsConflict() {
        for (const Game* game : allGames()) {
            QVERIFY(!game->conflict(game->info().completed({})));
            for (const Options& options : allCombinations(*game)) {
                Random random(1);
                const Start start = game->randomStart(options, random);
                QCOMPARE(refusalOf([&] { game->begin(start); }),
                         game->conflict(options).value_or(Reason(AnyEnum())).code);
            }
            for (const Option& option : game->info().options) {
                if (option.isInStart()) {
                    Random random(1);
                    Start start = game->randomStart({}, random);
                    start.options.set(option.name, "999");
                    QVERIFY(option.unknown != AnyEnum());
                    QCOMPARE(refusalOf([&] { game->begin(start); }), option.unknown);
                }
            }
        }
    }

    void aMatchSurvivesItsFile() {
        forEachMatch([](const Game& game, const Match& match) {
            MatchRecord record(game, match.start);
            record.match = match;
            const Match read = std::get<MatchRecord>(parseOwnFile(matchBytes(record))).match;
            QCOMPARE(read.start, match.start);
            QCOMPARE(read.tree.mainLine(), match.tree.mainLine());
        });
    }

    void aChoiceIsAnnounced() {
        int choices = 0;
        forEachMatch([&](const Game& /*game*/, const Match& match) {
            const Referee referee = match.refereeAtEnd();
            for (const Ply& ply : referee.history()) {
                choices += ply.move.isChoice() ? 1 : 0;
                QCOMPARE(ply.all<Chose>(), ply.move.isChoice() ? (std::vector{Chose{ply.actor, ply.move.variant}})
                                                               : std::vector<Chose>());
            }
        });
        QVERIFY(choices > 0);
    }

    void aHiddenPieceIsShownOnlyWhenThatIsAnnounced() {
        forEachMatch([](const Game& game, const Match& match) {
            for (const Seat viewer : match.start.seats) {
                Referee referee(game, match.start);
                Snapshot before = referee.snapshot(viewer);
                Snapshot whole = referee.snapshot(kReferee);
                whole.viewpoint = viewer;
                QVERIFY(game.hidesPieces(match.start) || before == whole);
                for (const Move& move : match.tree.mainLine()) {
                    const std::vector<Revealed> announced = referee.play(move).all<Revealed>();
                    const Snapshot after = referee.snapshot(viewer);
                    for (PieceId piece = 0; piece < std::ssize(before.pieces) && !after.outcome; ++piece) {
                        QVERIFY(before.pieces[piece].kind == after.pieces[piece].kind ||
                                std::ranges::count(announced, piece, &Revealed::piece) > 0);
                    }
                    before = after;
                }
            }
        });
    }

    void gamesThatDifferOnlyInTheirSecretsLookAlike() {
        constexpr std::size_t kLongestLine = 150;
        std::map<const Game*, int> battles;
        forEachMatch([&](const Game& game, const Match& match) {
            for (const Seat viewer : match.start.seats) {
                const Start twin = withOtherSecrets(game, match.start, viewer);
                if (twin == match.start) {
                    continue;
                }
                const std::unique_ptr<Position> one = game.begin(match.start);
                const std::unique_ptr<Position> other = game.begin(twin);
                std::vector<Move> line;
                Random random(viewer);
                while (line.size() < kLongestLine && playAlike(*one, *other, line, random)) {
                    QCOMPARE(one->snapshot(viewer), other->snapshot(viewer));
                    QVERIFY(one->turn() != viewer || one->legalMoves() == other->legalMoves());
                }
                const Observation known = Referee(game, match.start, line).observe(viewer);
                QCOMPARE(Referee(game, twin, line).observe(viewer), known);
                QCOMPARE(known.options, match.start.options);
                battles[&game] += static_cast<int>(std::ranges::count_if(known.history, &Ply::find<Battle>));
            }
        });
        // The lines went far enough for secrets to matter.
        QVERIFY(battles.contains(&toy::game()) && battles.size() > 1);
        QVERIFY(std::ranges::all_of(battles, [](const auto& entry) { return entry.second > 0; }));
    }

    void randomGamesEndWithOneOutcomeAndNoMoves() {
        forEachMatch([](const Game& /*game*/, const Match& match) {
            const Referee referee = match.refereeAtEnd();
            QVERIFY(referee.isOver());
            QVERIFY(referee.legalMoves().empty());
            QCOMPARE(referee.objection(Move::resign())->code, Code::GameOver);
            QCOMPARE(*referee.history().back().find<Outcome>(), *referee.snapshot(kReferee).outcome);
            QCOMPARE(std::ranges::count_if(referee.history(), &Ply::find<Outcome>), 1);
            const Ply& last = referee.history().back();
            QVERIFY(last.find<Outcome>()->ending != Ending::EnemiesDefeated || last.find<Defeated>() != nullptr);
        });
    }

    void legalMovesAreDistinctUnopposedAndSurviveAsText() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee(game, match.start);
            for (const Move& played : match.tree.mainLine()) {
                std::set<std::string> texts;
                for (const Move& move : referee.legalMoves()) {
                    QVERIFY(texts.insert(game.moveText(move)).second);
                    QVERIFY(!referee.objection(move));
                    QCOMPARE(game.parseMove(game.moveText(move)), move);
                }
                referee.play(played);
            }
        });
    }

    void aMoveWithNoObjectionIsLegalOrLosesByRule() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee(game, match.start);
            Random random(1);
            for (const Move& played : match.tree.mainLine()) {
                const std::vector<Move> legal = referee.legalMoves();
                for (int attempt = 0; attempt < 20; ++attempt) {
                    Move move = random.pick(legal);
                    const Move other = match.tree.move(1 + random.below(match.tree.depth(match.tree.lineEnd())));
                    if (move.type == Move::Type::Play && other.type == Move::Type::Play) {
                        move.to = other.to;
                        const bool isLegal = std::ranges::count(legal, move) == 1;
                        QCOMPARE(!referee.objection(move),
                                 isLegal != game.forfeit(referee.snapshot(kReferee), move).has_value());
                    }
                }
                referee.play(played);
            }
        });
    }

    void rewindingGivesTheSameAsReplaying() {
        forEachMatch([](const Game& game, const Match& match) {
            const std::vector<Move> moves = match.tree.mainLine();
            Referee rewound = match.refereeAtEnd();
            rewound.rewind(moves.size() / 2);
            const Referee replayed(game, match.start, std::span(moves).first(moves.size() / 2));
            QCOMPARE(rewound.observe(rewound.turn()), replayed.observe(replayed.turn()));
        });
    }

    void everyPlayerMovesLegallyRepeatsItselfAndStopsWhenTold() {
        forEachMatch([](const Game& game, const Match& match) {
            Referee referee = match.refereeAtEnd();
            referee.rewind(referee.history().size() / 3);
            const Observation observation = referee.observe(referee.turn());
            std::stop_source stopped;
            stopped.request_stop();
            for (int level = 0; level <= kHighestLevel; ++level) {
                const auto player = level == 0 ? game.makeGreedyPlayer() : game.makePlayer({level});
                const SearchLimits limits{.nodes = 500, .seed = 7};
                const Move move = player->choose(observation, limits, {}).move;
                QCOMPARE(std::ranges::count(observation.legalMoves, move), 1);
                QCOMPARE(player->choose(observation, limits, {}).move, move);
                QVERIFY(!referee.objection(
                    player->choose(observation, {.time = std::chrono::hours(1)}, stopped.get_token()).move));
            }
        });
    }

    void anyGameCanBeDrawnOrAbandoned() {
        forEachMatch([](const Game& game, const Match& match) {
            QCOMPARE(*Referee(game, match.start).play(Move::draw()).find<Outcome>(), (Outcome{Ending::Agreed, {}}));
            QCOMPARE(*Referee(game, match.start).play(Move::abandon()).find<Outcome>(),
                     (Outcome{Ending::Abandoned, {}}));
        });
    }
};

ZHANQI_TEST(ConformanceTest)
#include "conformance_test.moc"
