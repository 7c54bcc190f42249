#!/usr/bin/env bash
# Drives a copy of ./run on a mock machine: its PATH holds only basic utilities and recording stand-ins, and
# micromamba's release is served from a folder on the loopback address.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(cd "$(mktemp -d)" && pwd -P)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
project="$scratch/my project"
calls=$scratch/calls
output=$scratch/output

if ! command -v curl >/dev/null; then
    echo "Skipped: curl is not installed."
    exit 77
fi

# mock FILE [BODY]: a program that records its name and arguments.
mock() {
    printf '#!/usr/bin/env bash\necho "%s $*" >>"%s"\n%s\n' "${1##*/}" "$calls" "${2:-}" >"$1"
    chmod +x "$1"
}

mkdir "$scratch/release" "$scratch/stock"
mock "$scratch/stock/ctest"
mock "$scratch/stock/rpd-explorer"
mock "$scratch/stock/xvfb-run"
mock "$scratch/stock/cmake" "mkdir -p '$project/build/bin'; : >'$project/build/build.ninja'
cp '$scratch/stock/rpd-explorer' '$project/build/bin'
[[ \$1 == --build ]] ||
    echo XVFB_RUN:FILEPATH=\"\$(command -v xvfb-run || echo XVFB_RUN-NOTFOUND)\" >'$project/build/CMakeCache.txt'"
create="mkdir -p '$project/.env/build/'{bin,conda-meta}; cp '$scratch'/stock/c* '$project/.env/build/bin'"
mock "$scratch/release/micromamba-linux-64" "$create"
checksum=$(sha256sum <"$scratch/release/micromamba-linux-64")

exec 3< <(exec python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$scratch/release" 2>/dev/null)
server=$!
read -r _ _ _ _ _ port _ <&3

fresh_machine() {
    echo "$1"
    rm -rf "$project" "${scratch:?}/bin"
    mkdir -p "$project/tools" "$scratch/bin"
    cp "$source_folder"/{run,environment.yml} "$project"
    sed -e "s|^micromamba_release=.*|micromamba_release=http://127.0.0.1:$port|" \
        -e "s|^micromamba_sha256_x86_64=.*|micromamba_sha256_x86_64=${2:-${checksum%% *}}|" \
        "$source_folder/tools/setup.sh" >"$project/tools/setup.sh"
    lacks "$project/tools/setup.sh" "https://"
    for utility in bash cat chmod cp curl dirname env getconf mkdir mv nproc realpath rm sha256sum; do
        ln -s "$(command -v "$utility")" "$scratch/bin"
    done
    mock "$scratch/bin/uname" "echo Linux x86_64"
    mock "$scratch/bin/id" "echo 0"
}

# exits STATUS [VARIABLE=VALUE...] COMMAND...
exits() {
    local status=0
    : >"$calls"
    (cd "$project" && env -i PATH="$scratch/bin" "${@:2}") >"$output" 2>&1 || status=$?
    ((status == $1)) || failure "exit status $status, not $1"
}

failure() {
    echo "FAIL at line ${BASH_LINENO[1]}: $1"
    cat "$output" "$calls"
    exit 1
}
holds() { grep -qF -- "$2" "$1" || failure "no \"$2\" in ${1##*/}"; }
lacks() { ! grep -qF -- "$2" "$1" || failure "\"$2\" in ${1##*/}"; }
absent() { [[ ! -e $1 ]] || failure "$1 exists"; }

fresh_machine "With no package manager, micromamba is fetched; with no display, a picture is written"
exits 0 ./run "my points.csv" -m 50
holds "$calls" "micromamba-linux-64 env create --prefix $project/.env/build --file $project/environment.yml"
holds "$calls" "--preset release"
holds "$calls" "rpd-explorer --export $project/build/scene.png my points.csv -m 50"
holds "$output" "written to $project/build/scene.png"

echo "A second start only builds and opens the window"
exits 0 DISPLAY=:1 ./run points.csv
holds "$calls" "rpd-explorer points.csv"
lacks "$calls" micromamba
lacks "$calls" --preset

echo "A changed environment file is applied"
echo "  - zstd" >>"$project/environment.yml"
exits 0 ./run test -R model
holds "$calls" "env update"
holds "$calls" --fresh
holds "$calls" "ctest --preset release"
holds "$calls" "-R model"
holds "$output" "need Xvfb"
lacks "$output" Fetching

echo "An environment that was moved is made anew"
echo /elsewhere >"$project/.env/build/home.stamp"
exits 0 ./run build
holds "$calls" "env create"

fresh_machine "A download with another checksum is deleted and never run" "$(printf '0%.0s' {1..64})"
exits 1 ./run
holds "$output" checksum
lacks "$calls" micromamba
absent "$project/.env/micromamba/bin/micromamba"
absent "$project/.env/micromamba/bin/micromamba.part"

fresh_machine "A missing download is reported"
mock "$scratch/bin/uname" "echo Linux aarch64"
exits 1 ./run
holds "$output" "Could not fetch micromamba"

for manager in micromamba mamba conda; do
    fresh_machine "An installed $manager is used"
    mock "$scratch/bin/$manager" "$create"
    exits 0 ./run
    holds "$calls" "$manager env create"
    absent "$project/.env/micromamba"
done

fresh_machine "A set-up that broke off starts again"
mock "$scratch/bin/conda" "$create; exit 1"
exits 1 ./run
lacks "$calls" cmake
mock "$scratch/bin/conda" "$create"
exits 0 ./run
holds "$calls" "conda env create"

fresh_machine "On Debian only the missing packages are installed, and that is said first"
mock "$scratch/bin/dpkg-query" "[[ \$3 == xvfb ]] || echo install ok installed"
mock "$scratch/bin/apt-get" "echo apt-get runs"
exits 0 ./run test
holds "$calls" "apt-get install --yes --no-install-recommends xvfb"
lacks "$calls" "recommends libgl1"
holds <(head -n 1 "$output") "Installing missing system packages with apt-get, as root: xvfb"

echo "Without the right to install them, they are named"
mock "$scratch/bin/id" "echo 1000"
mock "$scratch/bin/sudo" "exit 1"
exits 0 ./run test
holds "$output" "As root, run: apt-get install xvfb"

fresh_machine "The tests find an Xvfb that was installed after the first start"
mock "$scratch/bin/dpkg-query" "[[ \$3 == xvfb ]] && ! command -v xvfb-run >/dev/null || echo install ok installed"
mock "$scratch/bin/apt-get" "[[ \$1 != install ]] || cp '$scratch/stock/xvfb-run' '$scratch/bin'"
exits 0 ./run
holds "$project/build/CMakeCache.txt" XVFB_RUN-NOTFOUND
exits 0 ./run test
holds "$project/build/CMakeCache.txt" "=$scratch/bin/xvfb-run"
lacks "$calls" --fresh
exits 0 ./run test
lacks "$calls" "cmake -S"
