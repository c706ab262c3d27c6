#pragma once

#include "core/library/match_search.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace zhanqi {

/// The choices by which to filter the library's games. It offers only values that there are.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Keeps the choices that are still on offer. It does not emit `changed`.
    void setFacets(const Facets& facets);
    MatchFilter filter() const;
    /// Null for any.
    const Game* game() const;
    /// Empty for anyone.
    QString playerName() const;
    bool isClear() const;
    /// These two do not emit `changed` either.
    void clear();
    void chooseGame(const Game& game);

signals:
    void changed();

private:
    void offerChoices();
    void offerResults();
    QString chosenPlayer() const;
    /// Those of the chosen game, or all.
    std::vector<Facets::OfGame> gamesInView() const;

    Facets facets_;
    QComboBox* game_ = new QComboBox;
    QComboBox* rules_ = new QComboBox;
    QComboBox* opening_ = new QComboBox;
    QComboBox* player_ = new QComboBox;
    QComboBox* result_ = new QComboBox;
    QLineEdit* from_ = new QLineEdit;
    QLineEdit* to_ = new QLineEdit;
    QSpinBox* fewest_ = new QSpinBox;
    QSpinBox* most_ = new QSpinBox;
};

/// The first and last day of a year, a month or a day, typed as 2019, 2019-5 or 2019/5/31. Invalid for other text.
std::pair<QDate, QDate> periodOf(const QString& typed);

} // namespace zhanqi
