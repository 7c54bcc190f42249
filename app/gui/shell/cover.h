#pragma once

#include <QPointer>
#include <QWidget>

namespace rpd {

/// Hides a part of the window for as long as it lives. With several, the part comes back when the last one ends, so
/// the study and presenting can begin and end in any order.
class Cover {
public:
    explicit Cover(QWidget& part) : part_(&part) { count(1); }
    ~Cover() { count(-1); }
    Cover(const Cover&) = delete;
    Cover& operator=(const Cover&) = delete;

private:
    void count(int change) {
        if (part_) {
            const int covers = part_->property("covers").toInt() + change;
            part_->setProperty("covers", covers);
            part_->setVisible(covers == 0);
        }
    }

    QPointer<QWidget> part_;
};

} // namespace rpd
