#!/usr/bin/env bash
# moved_tree.sh BUILD_DIR RAYMARK: installs a build, moves the tree, and uses all that is in it.
. "$(dirname "$0")/common.sh"

prefix=$work/moved
quietly cmake --install "$1" --prefix "$work/installed"
mv "$work/installed" "$prefix"
! grep -rlF -e "$work/" -e "$source_dir/" "$prefix"/lib*/{cmake,pkgconfig} || fail "a path is built in"

expect_example_works "-DCMAKE_PREFIX_PATH=$prefix"

library_dir=$(echo "$prefix"/lib*)
read -r -a flags < <(PKG_CONFIG_PATH=$library_dir/pkgconfig pkg-config --cflags --libs raymark)
cc "$source_dir/examples/render_frame.c" "${flags[@]}" -Wl,-rpath,"$library_dir" -o "$work/by_pkg_config"
expect_picture "$work/by_pkg_config"

# A library-only build has no more.
grep -q '^RAYMARK_CLI:BOOL=\(ON\|TRUE\)' "$1/CMakeCache.txt" || exit 0

[[ -s $prefix/share/man/man1/raymark.1 && -s $prefix/share/bash-completion/completions/raymark ]]
cd "$work"
ln -s "$prefix/bin/raymark" link
quietly ./link check "$prefix"/share/raymark/maps/*.{cub,ber}
quietly ./link check station vault
for program in "$prefix"/bin/raymark-*; do
    [[ ! -e $program ]] || quietly ./link "${program##*-}" --help
done
