#pragma once

#include "app/gui/shell/controller.h"
#include "app/lessons/samples.h"

#include <QImage>
#include <QPointer>

class QMenu;

namespace rpd {

class FigureRenderer;
class GalleryDialog;
class OpenController;

/// The samples, as a menu and as a gallery whose thumbnails are drawn when it is first opened.
class GalleryController : public Controller {
    Q_OBJECT
public:
    GalleryController(const Context& context, QMenu& menu, OpenController& opener);
    ~GalleryController() override;

private:
    void openSample(const Sample& sample);
    void showGallery();
    void drawNextThumbnail();

    OpenController& opener_;
    Lane& lane_;
    std::vector<Sample> samples_ = samples();
    std::vector<QImage> thumbnails_;
    std::unique_ptr<FigureRenderer> renderer_;
    QPointer<GalleryDialog> dialog_;
};

} // namespace rpd
