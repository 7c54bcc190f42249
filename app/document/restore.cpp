#include "app/document/restore.h"

#include <format>

namespace rpd {

namespace {

using Role = Mismatch::Role;

SavedSession::Data& dataIn(SavedSession& saved, Role role) {
    return role == Role::Second ? *saved.second : saved.data;
}

std::optional<Mismatch> findMismatch(const SavedSession::Data& data, Role role, const Progress& progress) {
    const auto* source = std::get_if<FileSource>(&data.source);
    if (source == nullptr) {
        return {};
    }
    for (const std::filesystem::path& file : source->files()) {
        if (std::error_code error; !is_regular_file(file, error)) {
            return Mismatch{Mismatch::Kind::Missing, role == Role::Data && file != source->file ? Role::Labels : role,
                            file};
        }
    }
    if (!data.checksum.empty() && checksum(*source, progress) != data.checksum) {
        return Mismatch{Mismatch::Kind::Changed, role, source->file};
    }
    return {};
}

} // namespace

std::string Mismatch::message() const {
    const char* what = role == Role::Data ? "data file" : (role == Role::Labels ? "label file" : "second file");
    return kind == Kind::Missing
               ? std::format("The session's {} is no longer at {}.", what, file.string())
               : std::format("The session's {} {} has changed since the session was saved.", what, file.string());
}

std::variant<Session, Mismatch> restore(const SavedSession& saved, const Progress& progress) {
    if (const auto mismatch = findMismatch(saved.data, Role::Data, progress.part(0, 0.15))) {
        return *mismatch;
    }
    if (const auto mismatch =
            saved.second ? findMismatch(*saved.second, Role::Second, progress.silent()) : std::nullopt) {
        return *mismatch;
    }
    Session session{.view = saved.view, .camera = saved.camera};
    Work& work = session.work;
    work.input = loadInput(saved.data.source, progress.part(0.15, 1));
    const Dataset& data = *work.input->data;
    if (saved.second) {
        work.second = loadMatchingInput(std::get<FileSource>(saved.second->source), data, progress.silent());
    }
    work.settings = saved.settings;
    work.normalClass = saved.normalClass;
    if (!chosenNormalClass(work)) {
        work.normalClass = work.settings.normalClass = std::nullopt;
    }
    work.leftOut = makePointList(pointsOfRows(data, saved.leftOutRows));
    session.selection = {makePointList(pointsOfRows(data, saved.selectedRows)), saved.selectedFacet};
    return session;
}

SavedSession relocated(SavedSession saved, Role role, const std::filesystem::path& file) {
    auto& source = std::get<FileSource>(dataIn(saved, role).source);
    if (role == Role::Labels) {
        source.options.labelFile = file;
    } else {
        source.file = file;
    }
    return saved;
}

SavedSession overlooking(SavedSession saved, const Mismatch& mismatch) {
    dataIn(saved, mismatch.role).checksum.clear();
    if (mismatch.role == Role::Second) {
        if (mismatch.kind == Mismatch::Kind::Missing) {
            saved.second.reset();
        }
        return saved;
    }
    if (mismatch.role == Role::Labels) {
        ReadOptions& options = std::get<FileSource>(saved.data.source).options;
        options = {.columns = options.columns, .measurementsOnly = options.measurementsOnly};
    }
    saved.leftOutRows.clear();
    saved.selectedRows.clear();
    saved.camera.reset();
    return saved;
}

} // namespace rpd
