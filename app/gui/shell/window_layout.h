#pragma once

class QLabel;
class QMainWindow;
class QSplitter;
class QTabWidget;
class QWidget;

namespace rpd {

class ClassPanel;
class ComparisonPanel;
class CountSweepPlot;
class DepthSweepPlot;
class DirectionSphere;
class GoalPanel;
class HistogramPlot;
class Inspector;
class LessonPanel;
class MethodPanel;
class NoticeBar;
class PlayerBar;
class PointTable;
class ProgressStrip;
class ProjectionPanel;
class RankingPlot;
class SceneView;
class Section;
class SliderPanel;
class SortedPlot;
class StabilityPlot;
class StraighteningPanel;
class SummaryPanel;
class TextTable;
class ThresholdPanel;

struct SideBar {
    GoalPanel* goal = nullptr;
    SummaryPanel* summary = nullptr;
    SliderPanel* sliders = nullptr;
    ComparisonPanel* comparison = nullptr;
    ThresholdPanel* threshold = nullptr;
    MethodPanel* method = nullptr;
    StraighteningPanel* straightening = nullptr;
    ClassPanel* classes = nullptr;
    Section* classSection = nullptr;
    ProjectionPanel* projection = nullptr;
    Section* projectionSection = nullptr;
};

struct Pages {
    QTabWidget* tabs = nullptr;
    /// How many points are flagged, in the status bar.
    QLabel* tally = nullptr;
    HistogramPlot* histogram = nullptr;
    SortedPlot* sorted = nullptr;
    DepthSweepPlot* depthSweep = nullptr;
    CountSweepPlot* countSweep = nullptr;
    StabilityPlot* stability = nullptr;
    QWidget* ranking = nullptr;
    RankingPlot* roc = nullptr;
    RankingPlot* precisionRecall = nullptr;
    TextTable* confusion = nullptr;
    QLabel* rankingFigures = nullptr;
    PointTable* table = nullptr;
};

/// The window's widgets, which it owns.
struct WindowLayout {
    NoticeBar* notices = nullptr;
    /// The side bar, the views and the pages.
    QWidget* explorer = nullptr;
    /// Between the views and the pages.
    QSplitter* plots = nullptr;
    SideBar side = {};
    SceneView* view = nullptr;
    PlayerBar* player = nullptr;
    LessonPanel* lesson = nullptr;
    DirectionSphere* sphere = nullptr;
    Pages pages = {};
    Inspector* inspector = nullptr;
    QLabel* thinning = nullptr;
    ProgressStrip* progress = nullptr;
};

/// Makes the widgets and puts them in their places, as the user last left them.
[[nodiscard]] WindowLayout layOut(QMainWindow& window);
/// Stores the window's size, its splitters and which sections are open.
void rememberLayout(const QMainWindow& window);

} // namespace rpd
