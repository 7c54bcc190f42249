#pragma once

#include "app/gui/files/launch.h"

#include <QMainWindow>

#include <memory>

namespace rpd {

class Document;
class Jobs;
class Results;

/// The program's window. It only joins the document, the jobs, the widgets and a controller for each feature.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Launch& launch = {});
    ~MainWindow() override;

    [[nodiscard]] Document& document();
    [[nodiscard]] const Results& results() const;
    [[nodiscard]] const Jobs& jobs() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    bool mayClose_ = false;
};

} // namespace rpd
