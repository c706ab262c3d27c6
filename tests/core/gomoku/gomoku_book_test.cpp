#include "core/formats/files.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/symmetry.h"
#include "core/match/book_page.h"
#include "core/match/tree_edit.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuBookTest : public QObject {
    Q_OBJECT

    static Match bookOf(const QByteArray& sgf) { return parseMatch({"a.sgf", sgf}).match; }

    static std::vector<Move> lineOf(const QString& moves) { return matchOf(gomokuJson(moves)).match.tree.mainLine(); }

    static BookPage pageAfter(Match& book, const QString& moves) {
        TreeEdit{TreeEdit::Type::AddLine, lineOf(moves)}.applyTo(book);
        BookPage page = bookPageAt(book, lineOf(moves));
        addTransposingMoves(page, book.game->symmetries().movesInto(book.start, book.tree, lineOf(moves)));
        return page;
    }

    static QString names(const std::vector<Move>& moves) {
        QStringList all;
        for (const Move& move : moves) {
            all += QString::fromStdString(game().moveText(move));
        }
        all.sort();
        return all.join(' ');
    }

    /// Lines on the nine points of the centre, so that many of them meet.
    static Match randomBook(Random& random) {
        Match book = matchOf(gomokuJson("")).match;
        std::vector<Move> moves = lineOf("g7 g8 g9 h7 h8 h9 i7 i8 i9");
        for (int line = 0; line < 60; ++line) {
            random.shuffle(moves);
            const auto node =
                TreeEdit{TreeEdit::Type::AddLine, {moves.begin(), moves.begin() + 1 + random.below(5)}}.applyTo(book);
            book.tree.setComment(node, std::to_string(random.below(3)));
            book.tree.setLabel(node, {moves.back().to, "a"});
        }
        return book;
    }

    static std::set<std::pair<Point, int>> stonesAfter(const std::vector<Move>& line, int symmetry) {
        std::set<std::pair<Point, int>> stones;
        for (const Move& move : line) {
            stones.emplace(imageOf(move.to, symmetry, kRenjuSize), stones.size() % 2);
        }
        return stones;
    }

private slots:
    void movesLabelsMarksAndCommentsComeTurnedToFit() {
        Match book = bookOf("(;B[hh];W[ig];B[ji]C[Sound]LB[ii:A]TR[kk](;W[ii])(;W[jg]))");
        const BookPage page = pageAfter(book, "f7 g9 h8");
        QCOMPARE(names(page.moves), "f9 g7");
        QCOMPARE(page.labels, (std::vector<Label>{{pointNamed("g7"), "A"}}));
        QCOMPARE(page.markup.at(0).point, pointNamed("e5"));
        QCOMPARE(book.tree.comment(page.commented), "Sound");
    }

    void aSymmetricalPositionShowsAMoveEveryWayAndALetterOnce() {
        Match book = bookOf("(;B[hh]LB[ig:w][aa:A];W[ig])");
        const BookPage page = pageAfter(book, "h8");
        QCOMPARE(names(page.moves), "g7 g9 i7 i9");
        QCOMPARE(names(page.distinctMoves), "i9");
        QCOMPARE(page.labels.size(), 5U);
        QVERIFY(!page.branches);
    }

    void aMoveThatLeadsIntoTheBookIsShownThoughThePositionIsNotInIt() {
        Match book = bookOf("(;B[hh];W[ig];B[ji];W[kf];B[aa])");
        QCOMPARE(names(pageAfter(book, "h8 k10 j7").moves), "i9");
    }

    void theSameStonesWithTheOtherSideToMoveAreAnotherPosition() {
        Match book = bookOf("(;B[hh];W[ig];B[ji];W[aa])");
        QCOMPARE(pageAfter(book, "h8 i9 j7 pass").twins.size(), 1U);
    }

    void setUpStonesMustFitToo() {
        const Match book = bookOf("(;AB[aa]PL[B];B[hg])");
        QCOMPARE(game().symmetries().twinsOf(book.start, book.tree, lineOf("g8")).size(), 1U);
        QCOMPARE(game().symmetries().twinsOf(book.start, book.tree, lineOf("h7")).size(), 0U);
    }

    void aLookUpFindsWhatComparingEveryNodeWould() {
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            const Match book = randomBook(random);
            const std::vector<Move> line = randomBook(random).tree.mainLine();
            std::set<std::pair<int, int>> expected;
            for (auto node = MoveTree::kRoot; node != MoveTree::kNone; node = book.tree.nextInPreorder(node)) {
                for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
                    if (stonesAfter(book.tree.movesTo(node), symmetry) == stonesAfter(line, 0)) {
                        expected.emplace(node, symmetry);
                    }
                }
            }
            std::set<std::pair<int, int>> found;
            for (const auto& [node, symmetry] : game().symmetries().twinsOf(book.start, book.tree, line)) {
                found.emplace(node, symmetry);
            }
            QCOMPARE(found, expected);
        }
    }

    void turningTakesStonesAndNotesAlong() {
        Match book = bookOf("(;AB[aa]PL[W]LB[ba:A];W[ca])");
        TreeEdit{.type = TreeEdit::Type::Turn, .number = static_cast<int>(Turning::Clockwise)}.applyTo(book);
        const Match expected = bookOf("(;AB[oa]PL[W]LB[ob:A];W[oc])");
        QCOMPARE(outline(book), outline(expected));
        QCOMPARE(book.start, expected.start);
    }

    void mergingAddsWhatIsNewAndKeepsWhatWasThere() {
        Match book = bookOf("(;B[hh]C[one]LB[ig:A];W[ig]C[same])");
        mergeInto(book, bookOf("(;B[hh]C[two]LB[ig:B][hg:C]CR[aa](;W[hg])(;W[ig]C[same];B[ji]))"));
        QCOMPARE(outline(book),
                 outline(bookOf("(;B[hh]C[one\ntwo]LB[ig:A][hg:C]CR[aa](;W[ig]C[same];B[ji])(;W[hg]))")));
        QVERIFY(refusalOf([&] { mergeInto(book, bookOf("(;SZ[19];B[hh])")); }) == Code::StartsDiffer);
    }

    void anyRunOfEditsIsTakenBackAndMadeAgainExactly() {
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Match book = randomBook(random);
            std::vector<QStringList> states{outline(book)};
            std::vector<MoveTree::Change> changes(20);
            for (MoveTree::Change& change : changes) {
                const Match other = randomBook(random);
                const TreeEdit edit{static_cast<TreeEdit::Type>(random.below(5)), other.tree.mainLine(), "new",
                                    pointNamed("h8")};
                book.tree.record(change,
                                 [&] { random.below(6) == 0 ? mergeInto(book, other) : void(edit.applyTo(book)); });
                states.push_back(outline(book));
            }
            for (std::size_t step = changes.size(); step-- > 0;) {
                book.tree.revert(changes[step]);
                QCOMPARE(outline(book), states[step]);
            }
            for (std::size_t step = 0; step < changes.size(); ++step) {
                book.tree.revert(changes[step]);
                QCOMPARE(outline(book), states[step + 1]);
            }
        }
    }

    void editsThatFailHalfWayLeaveNothing() {
        Match book = bookOf("(;B[hh])");
        const QStringList before = outline(book);
        MoveTree::Change change;
        const auto edits = [&] {
            mergeInto(book, bookOf("(;B[hh]C[new];W[aa])"));
            throw Refusal(Code::TooManyMoves);
        };
        QVERIFY(refusalOf([&] { book.tree.record(change, edits); }) == Code::TooManyMoves);
        QCOMPARE(outline(book), before);
    }
};

ZHANQI_TEST(GomokuBookTest)
#include "gomoku_book_test.moc"
