# The Python for a Linux release. A package needs the glibc of the Python that built it, and
# conda-forge's needs a far older one than a distribution's own.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.13
  - libsqlite=3.52.0  # later builds bring 39 MB of ICU
