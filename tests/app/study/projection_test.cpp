#include "app/results/compose_scene.h"
#include "core/geometry/convex_hull.h"
#include "tests/app/window_driver.h"
#include "widgets/scene/scene_view.h"

#include <QListWidget>

#include <format>

using namespace rpd;
using namespace rpd::test;

namespace {

constexpr Index dimension = 6;

/// Three clusters in the columns a to f, each moved along another column.
std::filesystem::path writeClusters(Profile& profile) {
    const Dataset data = generate({.size = 600, .dimension = dimension, .outlierShare = 0.01});
    std::string text = "a,b,c,d,e,f,label\n";
    for (Index point = 0; point < data.size(); ++point) {
        for (Index column = 0; column < dimension; ++column) {
            text += std::format("{},", data.points(point, column) + (column == point % 3 ? 6 : 0));
        }
        text += std::format("kind{}\n", point % 3);
    }
    return profile.put("clusters.csv", text);
}

struct Window : WindowDriver {
    explicit Window(const std::filesystem::path& file)
        : WindowDriver({file, {}, [](FitSettings& settings) { settings = {}; }}) {
        click("projectionSection");
    }

    [[nodiscard]] const Scene& scene() const { return find<SceneView>("sceneView").scene(); }
    [[nodiscard]] const Descriptor& descriptor() const { return fit().fit.descriptor; }

    /// Clicks the point that is farthest outside, and gives the one that the click selected.
    Index selectFarthest() {
        Index farthest = 0;
        fit().fit.scores.distances.maxCoeff(&farthest);
        auto& view = find<SceneView>("sceneView");
        click(view, view.pixelOf(scene().data.cloud->position(farthest)));
        return selected().at(0);
    }

    void tickClass(int row) const {
        auto& list = find<QListWidget>("classPolytopes");
        const QRect item = list.visualItemRect(list.item(row));
        click(*list.viewport(), QPointF(item.left() + 10, item.center().y()));
    }
};

/// How far the farthest of `points` lies outside the body.
double excess(const Mesh& body, const Points& points) {
    const HalfSpaces facets = convexHull(body.vertices).facets;
    double worst = -1e300;
    for (Index point = 0; point < points.rows(); ++point) {
        worst = std::max(worst, -facets.slacks(points.row(point)).minCoeff());
    }
    return worst;
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT
private slots:
    void theControlsAreHiddenUpToThreeDimensions() {
        const Profile profile;
        const WindowDriver driver;
        QVERIFY(!driver.find<QWidget>("projectionSection").isVisible());
    }

    void threeColumnsAreShownAsTheyAre() {
        Profile profile;
        Window window(writeClusters(profile));
        QVERIFY(window.scene().caption.contains("principal axes"));
        const Vector distances = *window.scene().data.values;
        window.choose("viewAxes", "Three columns");
        window.choose("viewColumn1", "f");
        window.choose("viewColumn3", "b");
        QCOMPARE(window.scene().axisNames, QStringList({"f", "c", "b"}));
        const Points expected = window.fit().data().points(Eigen::placeholders::all, std::array{5, 2, 1});
        QVERIFY(window.scene().data.cloud->points() == expected);
        QVERIFY(*window.scene().data.values == distances);
        QCOMPARE(window.window.results().shownHull()->hull->volume, convexHull(expected).volume);
    }

    void theDecidingFacetShowsThePointOutside() {
        Profile profile;
        Window window(writeClusters(profile));
        window.choose("viewAxes", "Deciding facet");
        QVERIFY(window.scene().caption.contains("Select one point"));
        const Index point = window.selectFarthest();
        for (const char* body : {"Shadow", "Slice"}) {
            window.choose("viewBody", body);
            window.type("mBox", body == QString("Slice") ? "150" : "90");
            const double distance = window.fit().fit.scores.distances[point];
            QVERIFY(distance > 1);
            const double reach = window.scene().descriptorMesh()->vertices.col(0).maxCoeff();
            QVERIFY(std::abs(window.scene().data.cloud->position(point).x() / reach - distance) < 1e-6);
        }
        window.press(Qt::Key_Escape);
        QVERIFY(window.scene().caption.contains("principal axes"));
    }

    void theShadowHoldsWhatIsInside() {
        Profile profile;
        Window window(writeClusters(profile));
        const Mesh slice = *window.scene().descriptorMesh();
        window.choose("viewBody", "Shadow");
        QCOMPARE(window.scene().descriptorText.title, "RPD shadow");
        QVERIFY(window.scene().caption.contains("its shadow"));
        const Mesh& shadow = *window.scene().descriptorMesh();
        QVERIFY(measures(shadow).volume > measures(slice).volume);
        // More than the first round can find.
        QVERIFY(shadow.vertices.rows() > 32);
        std::vector<Index> inside;
        for (Index point = 0; point < window.fit().data().size(); ++point) {
            if (window.fit().fit.scores.distances[point] < 0.95) {
                inside.push_back(point);
            }
        }
        QVERIFY(excess(shadow, window.scene().data.cloud->points()(inside, Eigen::placeholders::all)) < 0);

        window.type("mBox", "4");
        QCOMPARE(window.scene().descriptorText.title, "RPD slice");
        QVERIFY(window.scene().descriptorText.message.contains("unbounded"));
    }

    void sampledVerticesAreShownAndExported() {
        Profile profile;
        Window window(writeClusters(profile));
        window.click("moreVertices");
        window.click("moreVertices");
        QCOMPARE(window.scene().second.cloud->size(), 20);
        window.click("exportVertices");
        window.answerFileDialog(profile / "vertices.csv");
        const Dataset vertices = readPoints(profile / "vertices.csv");
        QCOMPARE(vertices.columns, window.fit().data().columns);
        QCOMPARE(vertices.size(), 20);
        for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
            const Vector slacks = window.descriptor().polytope.slacks(vertices.points.row(vertex));
            QVERIFY(slacks.minCoeff() > -1e-6);
            QVERIFY((slacks.array() < 1e-6).count() >= dimension);
        }
        window.click("noVertices");
        QVERIFY(!window.scene().second.cloud);
    }

    void classesAreShownTogetherAndASessionKeepsTheView() {
        Profile profile;
        ViewSettings saved;
        {
            Window window(writeClusters(profile));
            window.choose("viewAxes", "Three columns");
            window.click("moreVertices");
            window.click("labelSection");
            window.tickClass(0);
            window.tickClass(2);
            std::vector<int> classes;
            for (const Body& body : window.scene().bodies) {
                if (body.role == Body::Role::Descriptor) {
                    classes.push_back(body.classIndex.value());
                    Index movedAlong = 0;
                    body.mesh->vertices.colwise().mean().maxCoeff(&movedAlong);
                    QCOMPARE(movedAlong, classes.back());
                }
            }
            QCOMPARE(classes, std::vector({0, 2}));
            window.choose("viewColumn2", "e");
            window.choose("viewBody", "Shadow");
            window.press(QKeySequence::Save);
            window.answerFileDialog(profile / "view.rpd");
            saved = window.window.document().view();
        }
        Window again(profile / "view.rpd");
        QVERIFY(again.window.document().view() == saved);
        QCOMPARE(again.scene().axisNames, QStringList({"a", "e", "c"}));
        QCOMPARE(again.scene().second.cloud->size(), 10);
        const Session& session = again.window.document().session();
        QCOMPARE(composeScene(session, sceneParts(session)).caption, again.scene().caption);
    }
};

QTEST_MAIN(ProjectionTest)
#include "projection_test.moc"
