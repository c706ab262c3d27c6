#pragma once

#include "core/formats/losses.h"
#include "views/style/limited_edits.h"

#include <QDialog>

/// Small modal questions and reports. All text is shown as plain text.
namespace zhanqi {

void tell(QWidget* parent, const QString& text, const QString& detail = {});
void complain(QWidget* parent, const QString& text, const QString& detail);
/// As tell, with a second button. True if that one is chosen.
bool tellAndOffer(QWidget* parent, const QString& text, const QString& offer);
/// After a save: says what the file lacks, if anything.
void warnOfLosses(QWidget* parent, const Losses& losses);
/// A report with a scrolling list of files and what is wrong with each.
void listProblems(QWidget* parent, const QString& text, const std::vector<FileProblem>& problems);
/// Runs the work. If it throws Refusal, says `failure` and why, and returns false.
bool attempt(QWidget* parent, const QString& failure, const QString& path, const std::function<void()>& work);
/// The same, for work that opens a file and for work that stores a change.
bool tryOpening(QWidget* parent, const QString& path, const std::function<void()>& read);
bool trySaving(QWidget* parent, const QString& path, const std::function<void()>& write);

/// The index of the chosen answer, or -1 for Cancel.
int choose(QWidget* parent, const QString& question, const QStringList& answers);
bool confirm(QWidget* parent, const QString& question, const QString& answer);
/// Offers Save, Discard and Cancel. True if the edits are saved or may go.
bool settleUnsaved(QWidget* parent, const QString& question, const std::function<bool()>& save);
std::optional<QString> askName(QWidget* parent, const QString& question, const QString& suggestion,
                               int longest = kLongestName);

/// Cancel, and a default button with this text that accepts the dialog.
QWidget* makeDialogButtons(QDialog& dialog, const QString& acceptText);
/// Says by which rule a move loses at once, and asks whether to play it all the same.
bool confirmForfeit(QWidget* parent, const Reason& rule);

} // namespace zhanqi
