#pragma once

#include "core/library/formation_library.h"
#include "core/library/library.h"
#include "core/session/background_job.h"
#include "core/session/new_match.h"
#include "views/panels/message_box.h"

#include <QComboBox>
#include <QDialog>

namespace zhanqi {

/// Asks where each computer's army comes from: the computer itself, the library, or the games of an imported player.
class OtherArmiesDialog : public QDialog {
public:
    /// `seen` is the start as the person will see it. Keeps the reference to the library.
    OtherArmiesDialog(const std::vector<Seat>& seats, const Snapshot& seen, const FormationLibrary& library,
                      Library matches, const ArmySources& chosen, QWidget* parent);

    /// Once it has been accepted.
    const ArmySources& sources() const { return sources_; }
    void accept() override;

private:
    void offerPlayers(const QStringList& keys);
    /// Throws Refusal.
    std::vector<Formation> formationsFor(const QVariant& choice) const;

    const FormationLibrary& library_;
    Library matches_;
    std::map<Seat, QComboBox*> boxes_;
    ArmySources sources_;
    MessageBox* message_ = new MessageBox;
    BackgroundJob listingPlayers_;
};

} // namespace zhanqi
