#pragma once

#include <QTest>

#include <filesystem>

namespace rpd::test {

/// The folder of public data sets named by RPD_TEST_DATA, with files/, cases/ and outliers/ in it; empty when there is
/// none.
inline std::filesystem::path realData() {
    return qEnvironmentVariable("RPD_TEST_DATA").toStdString();
}

} // namespace rpd::test

#define RPD_SKIP_WITHOUT_REAL_DATA()                                                                                   \
    if (rpd::test::realData().empty()) {                                                                               \
        QSKIP("RPD_TEST_DATA names no folder of real files");                                                          \
    }
