#pragma once

#include "core/io/readers/load_dataset.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"
#include "core/io/snapshot.h"

namespace rpd::io {

/// Opens the snapshot's file and has `load` make a data set of the table. Refusals get the file's name.
template <class Load>
[[nodiscard]] Dataset readTable(const Snapshot& snapshot, const Progress& progress, const Load& load) {
    return naming(snapshot.source().name().string(), [&] {
        const Progress opening = progress.part(0, openingShare);
        const Input input = snapshot.open(opening.part(0, 0.5));
        Dataset data =
            load(*openTable(input, opening.part(input.file.empty() ? 0.5 : 0, 1)), progress.part(openingShare, 1));
        snapshot.requireUntouched();
        return data;
    });
}

} // namespace rpd::io
