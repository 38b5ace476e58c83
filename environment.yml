# The tools and libraries that ./run installs with micromamba, on a Linux whose own are too old.
name: raymark
channels: [conda-forge]
dependencies:
  - gcc>=16
  - gxx>=16
  - binutils
  - cmake>=4.4
  - ninja
  - pkg-config
  - libpng
  - zlib
  - benchmark>=1.9
  - jansson
  - libhwloc
  - libxml2-devel
  - libutf8proc
  - hyperfine
  - sdl2>=2.32.50
  - xorg-xorgproto
  - cmocka>=2
  - embree
