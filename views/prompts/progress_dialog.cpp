#include "views/prompts/progress_dialog.h"

#include "core/game/reason.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

#include <future>

namespace zhanqi {
namespace {

using namespace std::chrono_literals;

constexpr auto kWaitBeforeDialog = 200ms;
constexpr auto kPollInterval = 30ms;
constexpr int kSteps = 1000;

/// Unlike QProgressDialog it stays up after Cancel, and so keeps the window blocked, until the work has really ended.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& label, std::stop_source stop, Cancelling cancelling)
        : QDialog(parent), stop_(std::move(stop)), mayCancel_(cancelling == Cancelling::Offered) {
        setObjectName("progress");
        setWindowTitle(Tr::tr("Zhanqi"));
        setMinimumWidth(380);
        bar_->setRange(0, 0);
        bar_->setAccessibleName(label);
        buttons_->setVisible(mayCancel_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        setLayout(vbox({makeLabel([label] { return label; }), bar_, buttons_}));
    }

    /// The bar only shows activity until there is a share, and never runs backwards.
    void showShare(double share) {
        if (share > 0) {
            bar_->setMaximum(kSteps);
            bar_->setValue(std::max(bar_->value(), static_cast<int>(share * kSteps)));
        }
    }

    void reject() override {
        if (mayCancel_) {
            stop_.request_stop();
            buttons_->setEnabled(false);
        }
    }

private:
    std::stop_source stop_;
    bool mayCancel_;
    QProgressBar* bar_ = new QProgressBar;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
};

void runBehindDialog(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work,
                     Cancelling cancelling) {
    std::atomic<double> share = 0;
    std::stop_source stop;
    const Progress progress{[&](double done) { share.store(done, std::memory_order_relaxed); }, stop.get_token()};
    std::future<void> ending = std::async(std::launch::async, [&] { work(progress); });
    if (ending.wait_for(kWaitBeforeDialog) != std::future_status::ready) {
        ProgressDialog dialog(parent, label, stop, cancelling);
        QTimer poll;
        poll.callOnTimeout(&dialog, [&] {
            dialog.showShare(share);
            if (ending.wait_for(0s) == std::future_status::ready) {
                dialog.accept();
            }
        });
        poll.start(kPollInterval);
        dialog.exec();
        // The dialog also ends when the program is told to quit.
        stop.request_stop();
    }
    ending.get();
}

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work,
                     Cancelling cancelling) {
    try {
        runBehindDialog(parent, label, work, cancelling);
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& exception) {
        throw Refusal(reasonFor(exception));
    }
}

} // namespace zhanqi
