#include "app/study/entanglement_page.h"

#include "app/study/class_view.h"
#include "app/study/network.h"
#include "core/descriptor/shadow.h"
#include "widgets/study/heat_map.h"
#include "widgets/study/image_strip.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace rpd {
namespace {

constexpr int verticesAtOnce = 6;

QPoint mostEntangled(const ShareMatrix& matrix) {
    QPoint cell;
    double greatest = -1;
    for (int row = 0; row < matrix.rows.size(); ++row) {
        for (int column = 0; column < matrix.columns.size(); ++column) {
            if (matrix.rows[row] != matrix.columns[column] && matrix.shares[row][column] > greatest) {
                greatest = matrix.shares[row][column];
                cell = {column, row};
            }
        }
    }
    return cell;
}

/// Of the polytope grown to its threshold, as it is shown.
Points classVertices(const StudyResult& result, const StudiedClass& studied, int first, const Progress& progress) {
    const Dataset& train = result.embedding->train;
    const TrainingSet training =
        sampleClass(train, train.labels->find(studied.name), 0, 0).training(train, result.study.settings.fit);
    Descriptor grown = studied.polytope.descriptor;
    grown.polytope = grown.polytope.scaled(grown.center, studied.polytope.threshold);
    return sampleVertices(grown, training, first, verticesAtOnce, progress);
}

} // namespace

EntanglementPage::EntanglementPage(const StudyModel& model, Jobs& jobs)
    : StudyPage(model, jobs),
      map_(namedWidget<HeatMap>("entanglement", tr("Entanglement"),
                                tr("The percentage of a column's test points that are inside a row's class. Click a "
                                   "cell, or use the arrow keys, to see those two classes."))),
      view_(new ClassView), pair_(pageHeading({})), details_(plainLabel("codeDetails", this)),
      images_(namedWidget<ImageStrip>("codeImages", tr("Decoded images"), tr("What the network decodes them to."))),
      sample_(button("sampleClassVertices", tr("Sample vertices"),
                     tr("Find a few more corners of the row's polytope, and decode them."), this)),
      sceneLane_(addLane(tr("Preparing the classes"), [this](const QString& why) { view_->showMessage(why); })),
      imageLane_(addLane(tr("Decoding"), [this](const QString& why) { images_->showMessage(why); })) {
    view_->setObjectName("pairView");
    view_->setAccessibleName(tr("The two classes in 3D"));
    pair_->setObjectName("pairHeading");
    auto* layout = new QGridLayout(this);
    layout->addWidget(pageHeading(tr("Percentage of each class's test points inside each class")), 0, 0);
    layout->addWidget(map_, 1, 0, 3, 1);
    layout->addWidget(pair_, 0, 1, 1, 2);
    layout->addWidget(view_, 1, 1, 1, 2);
    layout->addWidget(details_, 2, 1);
    layout->addWidget(sample_, 2, 2);
    layout->addWidget(images_, 3, 1, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setHorizontalSpacing(12);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(map_, &HeatMap::cellChosen, this, &EntanglementPage::showPair);
    connect(view_, &SceneView::pointPicked, this, &EntanglementPage::showPoint);
    connect(view_, &SceneView::secondPointPicked, this, &EntanglementPage::showVertex);
    connect(sample_, &QPushButton::clicked, this, &EntanglementPage::sampleMore);
}

void EntanglementPage::clear(const QString& why) {
    map_->showMessage(why);
    view_->showMessage({});
    images_->showMessage({});
    pair_->clear();
    details_->clear();
    sample_->setEnabled(false);
}

void EntanglementPage::present(const StudyPtr& result) {
    const Study& study = result->study;
    ShareMatrix matrix{tr("polytope's class"), tr("test points' class"), classNames(study)};
    for (const std::string& name : study.testClasses) {
        matrix.columns << toQString(name);
    }
    for (const auto row : study.entanglement.rowwise()) {
        matrix.shares.emplace_back(row.begin(), row.end());
    }
    map_->setShares(matrix, mostEntangled(matrix));
    showPair();
}

const StudiedClass& EntanglementPage::rowClass() const {
    return model().result()->study.classes[map_->chosen().y()];
}

void EntanglementPage::showPair() {
    const StudyPtr result = model().result();
    const QPoint cell = map_->chosen();
    const QStringList classes{toQString(rowClass().name), toQString(result->study.testClasses[cell.x()])};
    sample_->setEnabled(false);
    sceneLane_.submit([result, classes](const Progress&) { return makeClassScene(*result, classes); },
                      [this, classes, share = result->study.entanglement(cell.y(), cell.x())](ClassScene made) {
                          imageLane_.cancel();
                          view_->present(std::move(made));
                          pair_->setText(tr("%1 of “%2” is inside “%3”").arg(shareText(share), classes[1], classes[0]));
                          details_->setText(tr("Click a point to see its distance and its decoded image."));
                          images_->showMessage({});
                          sample_->setEnabled(true);
                          sampled_ = 0;
                      });
}

void EntanglementPage::showPoint(Index point) {
    const Dataset& shown = *view_->points();
    const Points code = shown.points.row(point);
    const double distance = distancesTo(rowClass(), code)[0];
    const double threshold = rowClass().polytope.threshold;
    details_->setText(tr("A point of “%1”, %2 “%3”: distance %4, threshold %5.")
                          .arg(toQString(shown.labels->names[shown.labels->classes[point]]),
                               distance <= threshold ? tr("inside") : tr("outside"), toQString(rowClass().name),
                               roundedText(distance), roundedText(threshold)));
    view_->mark({point}, {}, {});
    decode(code);
}

void EntanglementPage::sampleMore() {
    imageLane_.submit(
        [result = model().result(), studied = &rowClass(), first = sampled_](const Progress& progress) {
            return classVertices(*result, *studied, first, progress);
        },
        [this, name = toQString(rowClass().name)](Points found) {
            vertices_ = std::move(found);
            sampled_ += verticesAtOnce;
            details_->setText(tr("Vertices %1 to %2 of “%3”.")
                                  .arg(countText(sampled_ - verticesAtOnce + 1), countText(sampled_), name));
            view_->mark({}, vertices_, tr("vertices"));
            decode(vertices_);
        });
}

void EntanglementPage::showVertex(Index vertex) {
    details_->setText(
        tr("Vertex %1 of “%2”.").arg(countText(sampled_ - verticesAtOnce + vertex + 1), toQString(rowClass().name)));
    decode(vertices_.row(vertex));
}

void EntanglementPage::decode(const Points& codes) {
    const std::filesystem::path& network = model().chosen()->files.network;
    images_->showMessage(network.empty() ? tr("Open the codes with their network to see images.") : tr("Decoding…"));
    if (!network.empty()) {
        imageLane_.submit(
            [network, codes](const Progress& progress) { return decodeThrough(network, codes, progress); },
            [this](const Decoded& decoded) { images_->setImages(decoded.images); });
    }
}

} // namespace rpd
