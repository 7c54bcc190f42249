#!/bin/sh
# Runs the three programs installed under the prefix $1, on files that come with them.
set -eu

bin=$1/bin share=$1/share
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

ls "$share/applications/rpd-explorer.desktop" "$share/icons/hicolor/scalable/apps/rpd-explorer.svg" \
    "$share/rpd-explorer/lessons/1-convex-hull.json" "$share/doc/rpd-explorer/tour.md"

"$bin/rpd" fit "$share/rpd-explorer/tables/iris.csv" -o model.json
printf 'x,y,z\n0,0,0\n1,0,0\n0,1,0\n0,0,1\n' >corners.csv
"$bin/rpd" hull corners.csv -o hull.vtp
# These two formats are read by a module and by a helper, which the program must find.
"$bin/rpd" info hull.vtp
printf 'PAR1 cut short PAR1' >damaged.parquet
"$bin/rpd" info damaged.parquet 2>&1 | grep -v 'cannot be loaded' | grep damaged.parquet

if [ -e "$bin/rpd-embed" ]; then
    # Four images of 2 by 2 pixels, in IDX format.
    printf '\0\0\10\3\0\0\0\4\0\0\0\2\0\0\0\2abcdefghijklmnop' >images.idx
    "$bin/rpd" embed images.idx --dimension 2 --epochs 1 -o codes
    test -s codes/network.safetensors
fi

"$bin/rpd-explorer" --export scene.png --size 320x180
test -s scene.png
