#include "app/study/class_view.h"

#include "app/document/point_list.h"
#include "core/descriptor/outline.h"
#include "core/geometry/scaling_distance.h"
#include "widgets/panels/text.h"

namespace rpd {
namespace {

Dataset pointsOfClasses(const Dataset& test, const QStringList& classes) {
    Labels labels;
    for (const QString& name : classes) {
        labels.names.push_back(name.toStdString());
    }
    std::vector<Index> rows;
    for (Index point = 0; point < test.size(); ++point) {
        const auto found = std::ranges::find(labels.names, test.labels->names[test.labels->classes[point]]);
        if (found != labels.names.end()) {
            rows.push_back(point);
            labels.classes.push_back(static_cast<int>(found - labels.names.begin()));
        }
    }
    if (rows.empty()) {
        throw InvalidInput(test.name + " has no point of this class.");
    }
    return {.points = test.points(rows, Eigen::placeholders::all), .columns = test.columns, .labels = labels};
}

} // namespace

ClassScene makeClassScene(const StudyResult& result, QStringList classes) {
    classes.removeDuplicates();
    const auto data = std::make_shared<const Dataset>(pointsOfClasses(result.embedding->test, classes));
    const StagePtr stage = makeStage({.input = loadInput(EmbeddedSource{data})});
    Scene scene{.data = {.cloud = stage->cloud, .labels = {data, &*data->labels}}, .axisNames = stage->axisNames};
    for (int i = 0; i < classes.size(); ++i) {
        if (const StudiedClass* studied = studiedClass(result.study, classes[i])) {
            const ClassPolytope& polytope = studied->polytope;
            scene.bodies.push_back({.mesh = std::make_shared<const Mesh>(outline(polytope.descriptor, stage->frame,
                                                                                 stage->extent(), polytope.threshold)),
                                    .classIndex = i});
        }
    }
    scene.caption =
        stage->frame.reduces()
            ? tr("%1 Each polytope is grown to its threshold and sliced through its centre.").arg(stage->axesCaption)
            : tr("Each polytope is grown to its threshold.");
    return {stage, scene};
}

const StudiedClass* studiedClass(const Study& study, const QString& name) {
    const auto found = std::ranges::find(study.classes, name.toStdString(), &StudiedClass::name);
    return found == study.classes.end() ? nullptr : &*found;
}

Vector distancesTo(const StudiedClass& studied, const Points& codes) {
    const Descriptor& descriptor = studied.polytope.descriptor;
    return scalingDistances(descriptor.polytope, descriptor.center, codes).distances;
}

ClassView::ClassView(QWidget* parent) : SceneView(parent) {
    setOptions({.arrangement = Arrangement::Overlay, .coloring = Coloring::ByClass, .showHull = false});
}

void ClassView::present(ClassScene classes) {
    stage_ = std::move(classes.stage);
    setScene(std::move(classes.scene));
}

void ClassView::showMessage(const QString& message) {
    present({.scene = {.caption = message}});
}

void ClassView::mark(std::vector<Index> circled, const Points& others, const QString& othersName) {
    Scene marked = scene();
    std::ranges::sort(circled);
    marked.data.selected = makePointList(std::move(circled));
    marked.second = {.name = othersName};
    if (others.rows() > 0) {
        marked.second.cloud = makeCloud(stage_->frame, std::make_shared<const Points>(others));
    }
    setScene(std::move(marked));
}

} // namespace rpd
