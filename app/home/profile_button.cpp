#include "app/home/profile_button.h"

#include "views/prompts/prompts.h"
#include "views/style/widgets.h"

namespace zhanqi {
namespace {

QString profileName(const Profiles::Profile& profile) {
    return !profile.name.isEmpty() ? profile.name : profile.id.isEmpty() ? Tr::tr("First profile") : Tr::tr("No name");
}

QString asEntry(QString name) {
    return name.replace('&', "&&");
}

} // namespace

ProfileButton::ProfileButton(Workspace& workspace) : workspace_(workspace) {
    setObjectName("profile");
    setProperty("role", "badge");
    setPopupMode(InstantPopup);
    setMenu(menu_);
    bindText(this, "toolTip", Tr::later("Each person can have their own games, ratings and puzzles"));
    connect(menu_, &QMenu::aboutToShow, this, &ProfileButton::fillMenu);
}

void ProfileButton::refresh() {
    const bool isAlone = workspace_.profiles().otherFolders(workspace_.profile()).empty();
    setText((isAlone ? Tr::tr("Profiles")
                     : asEntry(profileName({workspace_.profile(), workspace_.preferences().playerName()}))) +
            " ▾");
}

void ProfileButton::fillMenu() {
    menu_->clear();
    qDeleteAll(menu_->findChildren<QMenu*>());
    auto* removals = new QMenu(Tr::tr("Remove a profile"), menu_);
    for (const Profiles::Profile& profile : workspace_.profiles().all()) {
        const bool isOpen = profile.id == workspace_.profile();
        QAction* entry = menu_->addAction(asEntry(profileName(profile)));
        entry->setCheckable(true);
        entry->setChecked(isOpen);
        if (!isOpen) {
            connect(entry, &QAction::triggered, this, [this, profile] { emit chosen(profile.id); });
        }
        if (!isOpen && !profile.id.isEmpty()) {
            removals->addAction(entry->text(), this, [this, profile] { removeProfile(profile); });
        }
    }
    menu_->addSeparator();
    menu_->addAction(Tr::tr("New profile…"), this, &ProfileButton::addProfile);
    menu_->addMenu(removals)->setVisible(!removals->isEmpty());
}

void ProfileButton::addProfile() {
    const QString name = askName(this, Tr::tr("Name of the new player"), {}, Preferences::kLongestPlayerName)
                             .value_or(QString())
                             .simplified();
    if (name.isEmpty()) {
        return;
    }
    const std::vector<Profiles::Profile> all = workspace_.profiles().all();
    if (std::ranges::count(all, name, &Profiles::Profile::name) > 0) {
        tell(this, Tr::tr("There is a profile of that name already."));
    } else if (QString id;
               trySaving(this, {}, [&] { id = workspace_.profiles().add(name, workspace_.preferences()); })) {
        emit chosen(id);
    }
}

void ProfileButton::removeProfile(const Profiles::Profile& profile) {
    const QString question =
        Tr::tr("Remove “%1”, with all of their games, formations, ratings and puzzle results? This cannot be undone.");
    if (confirm(this, question.arg(profileName(profile)), Tr::tr("Remove"))) {
        trySaving(this, {}, [&] { workspace_.profiles().remove(profile.id); });
        refresh();
    }
}

} // namespace zhanqi
