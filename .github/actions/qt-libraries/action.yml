name: Qt's libraries
description: Install what Qt needs on Linux, since the set-up script has nobody to ask here.

runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        packages=$(python -c "
        from romi_qt.startup.display import BASIC_LIBRARIES, WAYLAND_LIBRARIES, X11_LIBRARIES
        print(*(BASIC_LIBRARIES | WAYLAND_LIBRARIES | X11_LIBRARIES).values())")
        # A container runs as root, and has no sudo.
        as_root=$([ "$(id -u)" = 0 ] || echo sudo)
        $as_root apt-get -qq update
        echo "$packages xvfb xauth" | xargs $as_root apt-get -qq install --yes --no-install-recommends
