#pragma once

#include <QAction>

namespace rpd {

/// Every command of the window with its name, words and key. Controllers give them their effects.
class Commands : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    QAction* add(const QString& name, const QString& title, const QString& help, const QKeySequence& key = {});
    /// What a command acts on, which tells what becomes of it while the study is on show.
    enum class Scope {
        /// It brings the explorer back, since none may act on it unseen.
        Explorer,
        /// It is hidden, since it would seem to export what is on show.
        ExplorerExport,
        Anywhere
    };
    /// A command has the scope Explorer until it is given another.
    static QAction* scoped(Scope scope, QAction* command);
    [[nodiscard]] static Scope scopeOf(const QAction& command);

    /// A command that is on or off.
    QAction* addSwitch(const QString& name, const QString& title, const QString& help, const QKeySequence& key = {});

    QAction* open = add("open", tr("&Open…"), tr("Open a table, an array, a scan or a session."), QKeySequence::Open);
    QAction* paste = add("paste", tr("&Paste cells"), tr("Open cells copied from a spreadsheet."), QKeySequence::Paste);
    QAction* generate =
        add("generate", tr("&Generate…"), tr("Make points of a chosen shape, with outliers."), {"Ctrl+G"});
    QAction* gallery = add("gallery", tr("&Gallery…"), tr("Choose a sample by its picture."));
    QAction* columns = add("columns", tr("Choose &columns…"), tr("Choose the coordinates and the labels."), {"Ctrl+K"});
    QAction* reload = add("reload", tr("Re&load"), tr("Read the file again and keep the settings."), {"F5"});
    QAction* autoReload = addSwitch("autoReload", tr("Reload a&utomatically"), tr("Reload whenever the file changes."));
    QAction* openSecond = add("openSecond", tr("Score a secon&d file…"),
                              tr("Score another file against this polytope and show it too."), {"Ctrl+Shift+O"});
    QAction* closeSecond = add("closeSecond", tr("Close the second &file"), tr("Stop showing the second file."));
    QAction* save =
        add("save", tr("&Save session"), tr("Save the settings, view, selection and edits."), QKeySequence::Save);
    QAction* saveAs =
        add("saveAs", tr("Save session &as…"), tr("Save the session under a new name."), {"Ctrl+Shift+S"});
    QAction* quit = scoped(Scope::Anywhere, add("quit", tr("&Quit"), tr("Close the window."), {"Ctrl+Q"}));

    QAction* undo = add("undo", tr("&Undo"), tr("Take back the last change."), QKeySequence::Undo);
    QAction* redo = add("redo", tr("&Redo"), tr("Make the change again."), {"Ctrl+Shift+Z"});
    QAction* reshuffle =
        add("nextSeed", tr("Re&shuffle"), tr("Draw other directions, with the next seed."), {"Ctrl+R"});
    QAction* lasso =
        addSwitch("lasso", tr("Lass&o"), tr("Drag in a view to select points. Shift and a drag do so too."), {"L"});
    QAction* selectFlagged = add("selectFlagged", tr("Select &flagged points"), tr("Select the outliers."), {"Ctrl+F"});
    QAction* selectNone = add("selectNone", tr("&Clear selection"), tr("Select nothing."), {"Esc"});
    QAction* leaveOut = add("leaveOutSelected", tr("&Leave selection out of the fit"),
                            tr("Fit without the selected points. They are still scored."), {"Del"});
    QAction* putAllBack = add("putAllBack", tr("Put all points &back"), tr("Fit to every point again."), {"Shift+Del"});
    QAction* editPoints =
        addSwitch("editPoints", tr("&Edit points"), tr("Add, drag and delete points in the views."), {"E"});
    QAction* deletePoints = add("deletePoints", tr("&Delete selected points"),
                                tr("Take the selected points out of the data. No file is changed."), {"Backspace"});

    QAction* sideBySide =
        addSwitch("sideBySide", tr("&Side by side"), tr("Show hull and RPD in two views."), {"Ctrl+1"});
    QAction* overlay = addSwitch("overlay", tr("&Overlay"), tr("Show hull and RPD in one view."), {"Ctrl+2"});
    QAction* frameAll = add("frameAll", tr("Frame &all"), tr("Bring every point into view."), {"A"});
    QAction* frameDescriptor = add("frameRpd", tr("Frame &RPD"), tr("Fill the view with the RPD."), {"F"});
    QAction* largerPoints = add("largerPoints", tr("Lar&ger points"), tr("Draw the points larger."), {"Ctrl+."});
    QAction* smallerPoints = add("smallerPoints", tr("S&maller points"), tr("Draw the points smaller."), {"Ctrl+,"});
    QAction* probe = addSwitch("probe", tr("Pro&be"),
                               tr("Show a point to drag, with its scaling distance and deciding facet."), {"P"});
    QAction* planes =
        addSwitch("planes", tr("Sl&iding planes"), tr("Watch the RPD being cut, one half-space after another."), {"S"});
    QAction* present =
        scoped(Scope::Anywhere,
               addSwitch("present", tr("&Present"), tr("Fill the screen, with large type and thick lines."), {"F11"}));

    QAction* openLesson = add("openLesson", tr("&Open a lesson…"), tr("Open a lesson file of your own."));
    QAction* nextStep = add("nextStep", tr("&Next step"), tr("Go on in the lesson."), {"PgDown"});
    QAction* previousStep = add("previousStep", tr("P&revious step"), tr("Go back in the lesson."), {"PgUp"});
    QAction* leaveLesson = add("leaveLesson", tr("&Leave the lesson"), tr("Return to your work."), {"Ctrl+W"});

    QAction* exportAnimation =
        scoped(Scope::ExplorerExport, add("exportAnimation", tr("&Animation…"),
                                          tr("Save a turntable, a sweep or the sliding planes as an animated image.")));
    QAction* exportView = scoped(
        Scope::ExplorerExport, add("exportView", tr("&View as PNG…"), tr("Save the 3D view at any size."), {"Ctrl+E"}));
    QAction* copyView = scoped(Scope::ExplorerExport, add("copyView", tr("Copy vie&w"),
                                                          tr("Put the 3D view on the clipboard."), {"Ctrl+Shift+C"}));

    QAction* manual =
        scoped(Scope::Anywhere, add("manual", tr("&Manual"), tr("Read the manual, beginning with a tour."), {"F1"}));
    QAction* shortcuts =
        scoped(Scope::Anywhere, add("shortcuts", tr("&Keys and mouse"), tr("List the shortcuts."), {"Ctrl+/"}));
    QAction* about = scoped(Scope::Anywhere, add("about", tr("&About RPD Explorer"), tr("Say what this program is.")));
};

} // namespace rpd
