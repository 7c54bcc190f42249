#include "app/gui/shell/window_layout.h"

#include "widgets/lessons/direction_sphere.h"
#include "widgets/lessons/lesson_panel.h"
#include "widgets/lessons/player_bar.h"
#include "widgets/panels/class_panel.h"
#include "widgets/panels/comparison_panel.h"
#include "widgets/panels/goal_panel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/method_panel.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/point_table.h"
#include "widgets/panels/progress_strip.h"
#include "widgets/panels/projection_panel.h"
#include "widgets/panels/section.h"
#include "widgets/panels/slider_panel.h"
#include "widgets/panels/straightening_panel.h"
#include "widgets/panels/summary_panel.h"
#include "widgets/panels/text.h"
#include "widgets/panels/threshold_panel.h"
#include "widgets/plots/count_sweep_plot.h"
#include "widgets/plots/depth_sweep_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/plots/sorted_plot.h"
#include "widgets/plots/stability_plot.h"
#include "widgets/scene/scene_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

namespace rpd {

namespace {

template <class Widget>
Widget* described(Widget* widget, const QString& name, const QString& title, const QString& help) {
    describe(*widget, name, title, help);
    return widget;
}

/// Widgets side by side or one under the other, each with its share of the room. A share of 0 takes what it needs.
QWidget* join(QBoxLayout::Direction direction, std::initializer_list<std::pair<QWidget*, int>> widgets) {
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const auto& [widget, share] : widgets) {
        layout->addWidget(widget, share);
    }
    return holder;
}

QWidget* makeSideBar(SideBar& side) {
    auto* goal = new GoalPanel;
    side = {goal,
            new SummaryPanel(goal),
            new SliderPanel,
            new ComparisonPanel,
            new ThresholdPanel,
            new MethodPanel,
            new StraighteningPanel,
            new ClassPanel};
    side.classSection = new Section("labelSection", tr("Labels"), tr("Which class is normal."), side.classes);
    side.projection = new ProjectionPanel;
    side.projectionSection = new Section("projectionSection", tr("View above 3-d"),
                                         tr("The axes, slice or shadow, and vertices."), side.projection);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->setSpacing(0);
    layout->addWidget(side.summary);
    layout->addSpacing(12);
    layout->addWidget(side.sliders);
    layout->addSpacing(10);
    layout->addWidget(side.projectionSection);
    layout->addWidget(
        new Section("thresholdSection", tr("Threshold"), tr("Which points are flagged as outliers."), side.threshold));
    layout->addWidget(new Section("straighteningSection", tr("Straightened columns"),
                                  tr("Which columns are put on a scale such as a logarithm."), side.straightening));
    layout->addWidget(
        new Section("methodSection", tr("Directions and centre"), tr("How the polytope is built."), side.method));
    layout->addWidget(side.classSection);
    layout->addWidget(new Section("comparisonSection", tr("Hull and RPD compared"), tr("The two bodies in figures."),
                                  side.comparison));
    layout->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumWidth(side.sliders->minimumSizeHint().width() + 20 +
                            scroll->verticalScrollBar()->sizeHint().width());
    return scroll;
}

QWidget* makeRankingPage(Pages& pages) {
    using Kind = RankingPlot::Kind;
    pages.roc = described(new RankingPlot(Kind::Roc), "rocPlot", tr("ROC"),
                          tr("Outliers found against false alarms, for every threshold."));
    pages.precisionRecall = described(new RankingPlot(Kind::PrecisionRecall), "precisionRecallPlot",
                                      tr("Precision and recall"), tr("Precision against recall, for every threshold."));
    pages.confusion = described(new TextTable, "confusion", tr("Confusion matrix"),
                                tr("The labels against what the threshold flags."));
    pages.confusion->fitHeightToRows();
    pages.rankingFigures = plainLabel("rankingFigures", nullptr);
    auto* figures = new QWidget;
    figures->setFixedWidth(figures->fontMetrics().horizontalAdvance(u'0') * 31);
    auto* layout = new QVBoxLayout(figures);
    layout->addWidget(pages.confusion);
    layout->addWidget(pages.rankingFigures);
    layout->addStretch();
    return join(QBoxLayout::LeftToRight, {{pages.roc, 1}, {pages.precisionRecall, 1}, {figures, 0}});
}

QWidget* makePages(Pages& pages) {
    pages.histogram = described(new HistogramPlot, "histogram", tr("Histogram"),
                                tr("The scaling distances. Drag the threshold's line, or drag elsewhere to select."));
    pages.sorted =
        described(new SortedPlot, "sortedPlot", tr("Sorted distances"),
                  tr("The scaling distances in order. Drag the threshold's line, or drag elsewhere to select."));
    pages.depthSweep = described(new DepthSweepPlot, "depthSweep", tr("Sweep of ℓ"), tr("Click to set ℓ."));
    pages.countSweep = described(new CountSweepPlot, "countSweep", tr("Sweep of m"), tr("Click to set m."));
    pages.stability = described(new StabilityPlot, "stabilityPlot", tr("Stability"),
                                tr("How many seeds flag each point. Click a bar to select its points."));
    pages.ranking = makeRankingPage(pages);
    pages.table = new PointTable;
    pages.tally = plainLabel("tally", nullptr);
    pages.tally->setWordWrap(false);
    pages.tally->setContentsMargins(4, 0, 8, 0);

    pages.tabs = new QTabWidget;
    pages.tabs->setObjectName("pages");
    pages.tabs->setDocumentMode(true);
    // A page that is squeezed is better than a window that outgrows the screen.
    pages.tabs->setMinimumWidth(360);
    pages.tabs->tabBar()->setObjectName("pageTabs");
    pages.tabs->tabBar()->setAccessibleName(tr("Plots and table"));
    const auto add = [&](QWidget* page, const QString& title, const QString& help) {
        pages.tabs->setTabToolTip(pages.tabs->addTab(page, title), help);
    };
    add(pages.histogram, tr("Histogram"), tr("How the scaling distances are distributed."));
    add(pages.sorted, tr("Sorted"), tr("The scaling distances in ascending order."));
    add(join(QBoxLayout::LeftToRight, {{pages.depthSweep, 1}, {pages.countSweep, 1}}), tr("Sweeps"),
        tr("What other values of ℓ and m would give."));
    add(pages.stability, tr("Stability"), tr("Whether other seeds flag the same points."));
    add(pages.ranking, tr("ROC"), tr("How well the distances agree with the labels."));
    add(pages.table, tr("Table"), tr("Every point, with its distance."));
    return pages.tabs;
}

/// Extra room goes to the widget at `stretched`.
QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second, int stretched,
                 const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(stretched, 1);
    splitter->setSizes(sizes);
    return splitter;
}

void recallLayout(QMainWindow& window) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("layout/window").toByteArray())) {
        const QSize frame(8, 48);
        window.resize(QSize(1280, 800).boundedTo(window.screen()->availableSize() - frame));
    }
    for (QSplitter* splitter : window.centralWidget()->findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
    for (Section* section : window.findChildren<Section*>()) {
        section->setOpen(settings.value("layout/" + section->name(), section->isOpen()).toBool());
    }
}

} // namespace

WindowLayout layOut(QMainWindow& window) {
    WindowLayout parts{.notices = new NoticeBar};
    parts.lesson = new LessonPanel;
    QWidget* side = join(QBoxLayout::TopToBottom, {{parts.lesson, 4}, {makeSideBar(parts.side), 3}});
    parts.lesson->hide();
    parts.view = new SceneView;
    parts.view->setObjectName("sceneView");
    parts.view->setAccessibleName(tr("The hull and the RPD in 3D"));
    QWidget* pages = makePages(parts.pages);
    parts.inspector = new Inspector;
    parts.player = new PlayerBar;
    parts.sphere = new DirectionSphere;
    parts.sphere->setAutoFillBackground(true);
    parts.sphere->setBackgroundRole(QPalette::Base);
    QWidget* scene = join(QBoxLayout::LeftToRight, {{parts.view, 2}, {parts.sphere, 1}});
    parts.sphere->hide();

    // The details open beside the plots, so that a click in a view never moves what was clicked.
    QSplitter* lower = split("details", Qt::Horizontal, pages, parts.inspector, 0, {600, 380});
    parts.inspector->hide();
    parts.plots = split("plots", Qt::Vertical, join(QBoxLayout::TopToBottom, {{scene, 1}, {parts.player, 0}}), lower, 0,
                        {480, 220});
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parts.notices);
    parts.explorer = split("sideBar", Qt::Horizontal, side, parts.plots, 1, {290, 990});
    layout->addWidget(parts.explorer, 1);
    window.setCentralWidget(central);

    parts.thinning = quietLabel("thinning", nullptr);
    parts.thinning->setWordWrap(false);
    parts.progress = new ProgressStrip;
    QStatusBar& status = *window.statusBar();
    for (QWidget* widget : std::initializer_list<QWidget*>{parts.thinning, parts.progress, parts.pages.tally}) {
        status.addPermanentWidget(widget);
    }
    status.setFixedHeight(status.fontMetrics().height() + 10);
    recallLayout(window);
    return parts;
}

void rememberLayout(const QMainWindow& window) {
    QSettings settings;
    settings.setValue("layout/window", window.saveGeometry());
    for (const QSplitter* splitter : window.centralWidget()->findChildren<QSplitter*>()) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
    for (const Section* section : window.findChildren<Section*>()) {
        settings.setValue("layout/" + section->name(), section->isOpen());
    }
}

} // namespace rpd
