#include "app/gui/exports/figure_file.h"
#include "app/gui/main_window.h"
#include "app/options/options.h"

#include <CLI/ExtraValidators.hpp>

#include <QApplication>

#include <format>
#include <iostream>
#include <map>

namespace {

using namespace rpd;

/// Without this test Qt would abort, with advice about its plug-ins.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv) {
    CLI::App program("Shows a Random Polytope Descriptor beside the exact convex hull, with live sliders.",
                     "rpd-explorer");
    std::string file;
    std::string figure;
    std::pair<int, int> size = {1920, 1080};
    AnimationOptions animation;
    std::string motion;
    const std::map<std::string, Motion> motions = {{"turntable", Motion::Turntable},
                                                   {"m", Motion::SweepCount},
                                                   {"l", Motion::SweepDepth},
                                                   {"planes", Motion::Planes}};
    FitSettings parsed;
    Launch launch;
    program.set_version_flag("--version", RPD_VERSION);
    program.add_option("FILE", file, "A data file, or a session (.rpd).")->option_text(" ");
    CLI::Option* exporting =
        program.add_option("--export", figure, "Write the scene as a picture, with no window and no display.")
            ->option_text("FIGURE.png");
    CLI::Option* animating =
        program
            .add_option("--animate", motion,
                        "Export an animated WebP image: a turntable, a sweep of m or l, or the sliding planes.")
            ->check(CLI::IsMember(motions))
            ->option_text("turntable|m|l|planes")
            ->needs(exporting);
    program
        .add_option("--seconds", animation.seconds,
                    std::format("The animation's length. Default: {}.", animation.seconds))
        ->check(CLI::Range(1, AnimationOptions::longest))
        ->option_text("N")
        ->needs(animating);
    program
        .add_option("--quality", animation.quality,
                    std::format("From 1, for the smallest animation, to 100. Default: {}.", animation.quality))
        ->check(CLI::Range(1, 100))
        ->option_text("N")
        ->needs(animating);
    const CLI::Option* sizing =
        program
            .add_option("--size", size,
                        std::format("The size in pixels. Default: {}x{}, and {}x{} for an animation.", size.first,
                                    size.second, animation.size.width(), animation.size.height()))
            ->delimiter('x')
            ->option_text("WxH")
            ->needs(exporting);
    const auto given = addFitOptions(program, parsed);
    addInputOptions(program, launch.readOptions);
    addThreadsOption(program);
    if (const auto status = parseArguments(program, argc, argv)) {
        return *status;
    }
    launch.file = file;
    // Only the options that were given, so that a session keeps its other settings.
    launch.adjust = [given](FitSettings& settings) { applySettings(settings, *given); };

    // Qt gets none of the arguments: they have all been read.
    int qtArgumentCount = 1;
    if (exporting->count() > 0) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QGuiApplication application(qtArgumentCount, argv);
        try {
            if (animating->count() > 0) {
                animation.motion = motions.at(motion);
                animation.size = sizing->count() > 0 ? QSize(size.first, size.second) : animation.size;
                exportAnimation(launch, figure, animation);
            } else {
                exportFigure(launch, figure, {size.first, size.second});
            }
        } catch (const std::exception& error) {
            std::cerr << "rpd-explorer: " << error.what() << '\n';
            return Failed;
        }
        std::cout << "Wrote " << figure << '\n';
        return Done;
    }
    if (lacksDisplay()) {
        std::cerr << "rpd-explorer: there is no display. Use --export FIGURE.png to write the scene to a file.\n";
        return Failed;
    }

    const QApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName("rpd-explorer");
    QApplication::setApplicationName("rpd-explorer");
    QApplication::setApplicationVersion(RPD_VERSION);
    QApplication::setDesktopFileName("rpd-explorer");
    MainWindow window(launch);
    window.show();
    return QApplication::exec();
}
