# ./dev current [NAME...]: Build and test with the newest gcc, libcxx or emscripten of conda-forge
need build test
(($# > 0)) || set -- gcc libcxx emscripten
libraries=(fmt libboost-devel nlohmann_json libhwy zstd ncurses)

for name in "$@"; do
    case $name in
        gcc) packages=(gxx_linux-64 gtest gmock) ;;
        libcxx) packages=(clangxx libcxx-devel) ;;
        emscripten) packages=(emscripten) ;;
        *) die "current takes gcc, libcxx or emscripten, not '$name'" ;;
    esac
    HANOI_CONDA=$(from_conda_forge "current-$name" "${packages[@]}" "${libraries[@]}")
    export HANOI_CONDA
    if [[ $name == emscripten ]]; then
        HANOI_EMSCRIPTEN=$(echo "$HANOI_CONDA"/lib/emscripten-*) PATH=$PATH:$HANOI_CONDA/bin \
            HANOI_WASM=current-emscripten "${root:?}/dev" web test
    else
        # conda-forge builds fmt and GoogleTest for GCC's library, so libc++ takes their sources.
        [[ $name == gcc ]] || need gtest
        # conda-forge has no cgif. The tests mark hanoi itself, which may read the libraries of an
        # installation only if that is on the PATH.
        (HANOI_WITHOUT=cgif PATH=$PATH:$HANOI_CONDA/bin run_tests "current-$name")
    fi
done
