#include "app/gui/exports/export_controller.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/save_controller.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/text.h"

#include <QMainWindow>
#include <QMenu>

namespace rpd {

namespace {

struct Entry {
    Product product;
    /// Ends the suggested file name, and names the command.
    const char* name;
    const char* title;
    const char* help;
    bool startsGroup = false;
};

constexpr std::array<Entry, 9> entries{{
    {Product::CleanedRows, "cleaned", "&Cleaned data…",
     "Write the rows that are neither flagged nor left out, with all their columns."},
    {Product::FlaggedRows, "flagged", "&Flagged rows…", "Write the outliers, with all their columns."},
    {Product::SelectedRows, "selected", "Se&lected rows…", "Write the selected rows, with all their columns."},
    {Product::Scores, "scores", "&Scores…", "Write each row's scaling distance and whether it is flagged.", true},
    {Product::ScoredPoints, "points", "&Points with scores…",
     "Write the coordinates together with the scaling distances."},
    {Product::SecondScores, "second-scores", "Scores of the secon&d file…",
     "Write the second file's scaling distances."},
    {Product::Descriptor, "rpd", "&RPD…", "Write the polytope as a mesh or as inequalities.", true},
    {Product::Hull, "hull", "&Hull…", "Write the exact hull as a mesh or as inequalities."},
    {Product::Model, "model", "&Model…", "Write the polytope and its threshold, for scoring with the rpd command."},
}};

} // namespace

ExportController::ExportController(const Context& context, QMenu& menu, Lane& writer)
    : Controller(context), writer_(writer) {
    QAction* pictures = menu.actions().front();
    for (const Entry& entry : entries) {
        if (entry.startsGroup) {
            menu.insertSeparator(pictures);
        }
        QAction* command = commands.add(QString("export_") + entry.name, tr(entry.title), tr(entry.help));
        menu.insertAction(pictures, Commands::scoped(Commands::Scope::ExplorerExport, command));
        connect(command, &QAction::triggered, this, [this, command, &entry] {
            const Input& input = *document.work().input;
            askWhereToSave(window, tr("Export: %1").arg(command->iconText().remove(u'…')),
                           stemOf(input) + "-" + entry.name, extensionsOf(entry.product, input),
                           std::bind_front(&ExportController::write, this, entry.product));
        });
        const auto enable = [this, command, &entry] { command->setEnabled(available(entry.product)); };
        connect(&results, &Results::fitChanged, this, enable);
        connect(&document, &Document::selectionChanged, this, enable);
        enable();
    }
}

void ExportController::write(Product product, const std::filesystem::path& file) {
    const ExportRequest request{
        product, file, document.work(), document.selection().points, results.currentFit(), results.ownHull()};
    writer_.submit([request](const Progress& progress) { return writeProduct(request, progress); },
                   [this, file](const std::vector<std::string>& remarks) {
                       QString text = tr("Wrote %1").arg(pathText(file));
                       mention(text);
                       if (!remarks.empty()) {
                           text += u'.';
                           for (const std::string& remark : remarks) {
                               text += u' ' + toQString(remark);
                           }
                           notices.post({"write", Notice::Tone::Information, text});
                       }
                   });
}

bool ExportController::available(Product product) const {
    const FitPtr& fit = results.fit();
    switch (product) {
    case Product::Hull:
        return document.work().input != nullptr;
    case Product::SelectedRows:
        return document.selection().points != nullptr;
    default:
        return fit && (fit->hasScores() || !needsScores(product)) && (product != Product::SecondScores || fit->second);
    }
}

} // namespace rpd
