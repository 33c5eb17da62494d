# ./dev dist: Gather a release in build/dist: packages, archives, the wheel, the page and checksums
(($# == 0)) || die "dist takes no arguments"
need build test python pip package
cd "${root:?}" || exit
tools=$(from_conda_forge auditwheel auditwheel patchelf)
dist=$root/build/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"

rm -f build/*.deb
./dev package
./dev web
cp build/*.deb build/hanoi.html "$work/dist"
version=$(build/hanoi --version)
version=${version#hanoi }

say "the Linux archive"
name=hanoi-$version-linux-$(uname -m)
build static hanoi_cli hanoi_share
cmake --install "$(build_folder static)" --component command --strip --prefix "$work/$name" >/dev/null
tar -C "$work" --owner=0 --group=0 -czf "$work/dist/$name.tar.gz" "$name"

say "the Windows archive"
name=hanoi-$version-windows-x86_64
./dev windows
mkdir "$work/$name"
cp -R build/windows/hanoi.exe build/hanoi.html README.md CHANGELOG.md LICENSE licences docs \
    "$work/$name"
(cd "$work" && cmake -E tar cf "dist/$name.zip" --format=zip "$name")

say "the wheel"
"$HANOI_PYTHON" -m pip wheel --quiet --no-index --no-build-isolation --wheel-dir "$work" .
# This gives the wheel its manylinux tag. It would also copy in any library that the wheel needs.
PATH=$tools/bin:$PATH auditwheel repair --strip --wheel-dir "$work/dist" "$work"/*.whl

(cd "$work/dist" && sha256sum -- * >"$work/SHA256SUMS" && mv "$work/SHA256SUMS" .)
HANOI_DIST=$work/dist "$HANOI_PYTHON" -m pytest tests/release/test_dist.py
rm -rf "$dist"
mv "$work/dist" "$dist"
ls -l "$dist"
