#!/usr/bin/env bash
# packages.sh BUILD_DIR RAYMARK: makes the .deb and the tarball of a build that has the suite.
. "$(dirname "$0")/common.sh"

quietly cpack --config "$1/CPackConfig.cmake" -B "$work/packages"
cd "$work"

dependencies=$(dpkg-deb --field packages/*.deb Depends)
for library in libc6 libpng16 libbenchmark libjansson libhwloc libutf8proc; do
    [[ $dependencies == *$library* ]] || fail "the .deb does not depend on $library"
done
dpkg-deb --extract packages/*.deb deb
[[ -s deb/usr/lib/pkgconfig/raymark.pc && ! -e deb/usr/libexec ]] || fail "the .deb's files are wrong"
quietly deb/usr/bin/raymark bench --list

mkdir 'a tarball'
tar -xzf packages/*.tar.gz -C 'a tarball' --strip-components=1
programs="$work/a tarball/libexec/raymark"
foreign=$(LD_LIBRARY_PATH=$programs/lib ldd "$programs"/raymark{,-bench,-compare,-report} |
    grep -F ' => ' | grep -vF "$programs/lib/" | grep -vE 'lib(c|m|dl|rt|pthread)\.so' || true)
[[ -z $foreign ]] || fail "the tarball lacks: $foreign"

ln -s 'a tarball/bin/raymark' raymark
quietly ./raymark bench --quick --filter '^dda/maze/16$' -o result.json
quietly ./raymark compare result.json result.json
quietly ./raymark report result.json -o report.html
