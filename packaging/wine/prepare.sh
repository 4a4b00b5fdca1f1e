#!/usr/bin/env bash
# Prepare Wine and a Python for Windows in a folder, with this checkout installed. FOLDER/python then runs it.
# Usage: prepare.sh FOLDER     (run it again for another checkout, or when pyproject.toml changes)
# It needs micromamba, and Debian's wine, wine64, gcc-mingw-w64-x86-64-win32, nsis, fonts-dejavu-core,
# iproute2, xvfb and xauth.
set -euo pipefail

[ $# = 1 ] || { echo "Usage: $0 FOLDER" >&2 && exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
mkdir -p "$1"
cd "$1"
version=3.13
home=$PWD/prefix/drive_c/Python
packages=$home/Lib/site-packages

cp "$here/python.sh" python
chmod +x python
[ -d prefix ] || ./python --wine wineboot --init
# Wine 8 calls itself Windows 7, but its pipes work as in Windows 10. Python's pools of processes then hang.
./python --wine winecfg -v win10

# Everything is fetched from outside Wine, which gets no network.
if [ ! -d "$home" ]; then
    micromamba create --quiet --yes --override-channels --channel conda-forge --platform win-64 \
        --prefix "$home" "python=$version" pip
fi
[ -d tools ] || micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$PWD/tools" uv
tools/bin/uv pip install --quiet --python-platform windows --python-version $version --target "$packages" \
    --requirements "$checkout/pyproject.toml" --extra dev --extra bundle hatchling editables

# Qt links to libraries that Wine lacks, or has only in part. It does without them if their functions return 0.
stand_in() {
    x86_64-w64-mingw32-objdump -p "$packages/PySide6/$2" |
        awk -v wanted="$1" '/DLL Name/ { name = $3 } !NF { name = "" }
            name == wanted && $2 ~ /^[0-9]+$/ { print "long long " $3 "(void) { return 0; }" }' |
        x86_64-w64-mingw32-gcc -shared -x c - -o "prefix/drive_c/windows/system32/$1"
}
stand_in icuuc.dll Qt6Core.dll
stand_in mscms.dll plugins/platforms/qwindows.dll

# Programs written in Rust, such as the checker of imports, take their random numbers from this one.
x86_64-w64-mingw32-gcc -shared -x c - -o prefix/drive_c/windows/system32/bcryptprimitives.dll <<'C'
#include <windows.h>
#include <ntsecapi.h>
BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C

# Offscreen, Qt has only the fonts in this folder, which Wine leaves empty.
cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf prefix/drive_c/windows/Fonts

# Wine 8 aborts in CopyFile2. Without it, `shutil` copies by itself.
echo 'import _winapi; del _winapi.CopyFile2' >"$packages/wine.pth"

cp "$here/makensis.py" "$home/Scripts"
printf '@python "%%~dp0makensis.py" %%*\r\n' >"$home/Scripts/makensis.bat"

./python -m pip install --quiet --no-index --no-deps --no-build-isolation --editable "Z:$checkout"
./python -m pip show romi | grep -F Editable
