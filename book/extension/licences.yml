# Every library that the site carries, under the name of the file that holds its notice.
# Those that our own bundles import are not listed: the bundler names them, for scripts.txt.
#
#   files      its files in _static, as patterns; none if it is inside another's
#   linked     its name among the libraries that Python's build says it was linked with
#   npm, pypi  the installed package that has its notice, in LICENSE* or else in `notice`
#   copyright  its copyright line, where no installed package has that
#   spdx       the standard texts of its licences, where no installed package has them

pyodide:
  Pyodide, whose source is at https://github.com/pyodide/pyodide:
    files: [python/pyodide.mjs, python/pyodide.asm.mjs, python/pyodide.asm.wasm, python/pyodide-lock.json]
    spdx: [MPL-2.0]
  hiwire, whose source is at https://github.com/pyodide/hiwire:
    spdx: [MPL-2.0]
  stackframe and error-stack-parser:
    copyright: Copyright (c) 2017 Eric Wendelin and other contributors
    spdx: [MIT]
  Emscripten:
    copyright: |
      Copyright (c) 2010-2014 Emscripten authors
      Copyright Joyent, Inc. and other Node contributors
    spdx: [MIT]
  MiniLZ4:
    copyright: Copyright (c) 2012 Pierre Curto
    spdx: [MIT]
  musl:
    linked: m
    copyright: Copyright (c) 2005-2020 Rich Felker, et al.
    spdx: [MIT, SunPro]
  libc++, libc++abi, libunwind and compiler-rt, of the LLVM Project, with the LLVM Exceptions:
    spdx: [Apache-2.0]
  libffi:
    copyright: Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others
    spdx: [MIT]
  zlib:
    copyright: Copyright 1995-2024 Jean-loup Gailly and Mark Adler
    spdx: [Zlib]
  bzip2:
    linked: bz2
    spdx: [bzip2-1.0.6]
  liblzma, of XZ Utils 5.2:
    linked: lzma
    copyright: Its authors have put it in the public domain.
  Zstandard:
    linked: zstd
    copyright: Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.
    spdx: [BSD-3-Clause]
  SQLite:
    linked: sqlite3
    spdx: [blessing]

python:
  Python, whose library is compiled to bytecode here:
    files: [python/python_stdlib.zip]
    copyright: Copyright (c) 2001 Python Software Foundation. All Rights Reserved.
    spdx: [Python-2.0.1]
  Expat:
    linked: expat
    copyright: |
      Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper
      Copyright (c) 2001-2025 Expat maintainers
    spdx: [MIT]
  libmpdec:
    linked: mpdec
    copyright: Copyright (c) 2008-2020 Stefan Krah. All rights reserved.
    spdx: [BSD-2-Clause]
  HACL*:
    linked: Hacl
    copyright: |
      Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation
      Copyright (c) 2022-2023 HACL* Contributors
    spdx: [MIT]
  mimalloc:
    copyright: Copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen
    spdx: [MIT]
  Mersenne Twister:
    copyright: Copyright (C) 1997-2002 Makoto Matsumoto and Takuji Nishimura. All rights reserved.
    spdx: [BSD-3-Clause]
  SipHash:
    copyright: Copyright (c) 2013 Marek Majkowski
    spdx: [MIT]
  dtoa:
    spdx: [dtoa]
  cfuhash:
    copyright: Copyright (c) 2005 Don Owens. All rights reserved.
    spdx: [BSD-3-Clause]
  Global Unbounded Sequences:
    copyright: Copyright (c) 2019,2020 Jeffrey Roberson
    spdx: [BSD-2-Clause]
  pyzstd:
    copyright: Copyright (c) 2020-present, Ma Lin and contributors. All rights reserved.
    spdx: [BSD-3-Clause]
  tomllib, and uvloop in asyncio:
    copyright: |
      Copyright (c) 2021 Taneli Hukkinen
      Copyright (c) 2015-2021 MagicStack Inc.
    spdx: [MIT]
  Unicode Character Database:
    spdx: [Unicode-3.0]

sympy:
  SymPy: {pypi: sympy, files: [python/sympy.zip]}

mpmath:
  mpmath: {pypi: mpmath}

temml:
  Temml: {npm: temml, files: [formulas.css]}

stix-two-math:
  STIX Two Math: {npm: "@fontsource/stix-two-math"}

font-awesome:
  Font Awesome Free (@fortawesome/fontawesome-free):
    files: [scripts/fontawesome.js.LICENSE.txt, vendor/fontawesome/webfonts/fa-*, play-solid.svg]
    pypi: pydata-sphinx-theme
    notice: fontawesome.js.LICENSE.txt
    copyright: The fonts have the Reserved Font Name "Font Awesome".
    spdx: [CC-BY-4.0, OFL-1.1, MIT]

theme:
  Sphinx:
    pypi: sphinx
    files:
      - basic.css
      - doctools.js
      - documentation_options.js
      - file.png
      - minus.png
      - plus.png
  PyData Sphinx Theme:
    pypi: pydata-sphinx-theme
    files: [scripts/pydata-sphinx-theme.js*, styles/pydata-sphinx-theme.css*, styles/theme.css, webpack-macros.html]
  Sphinx Book Theme:
    pypi: sphinx-book-theme
    files:
      - scripts/sphinx-book-theme.js*
      - styles/sphinx-book-theme.css*
      - sbt-webpack-macros.html
      - images/logo_*
      - locales/*/booktheme.*
  Bootstrap:
    files: [scripts/bootstrap.js*]
    pypi: pydata-sphinx-theme
    notice: bootstrap.js.LICENSE.txt
    spdx: [MIT]
  Popper (@popperjs/core):
    copyright: Copyright (c) 2019 Federico Zivolo
    spdx: [MIT]
  compare-versions:
    copyright: Copyright (c) 2015-2021 Ole Michelsen
    spdx: [MIT]
  MyST-NB: {pypi: myst-nb, files: [mystnb.*.css]}
  Pygments: {pypi: pygments, files: [pygments.css]}
  Accessible Pygments: {pypi: accessible-pygments}
  sphinx-copybutton: {pypi: sphinx-copybutton, files: [copybutton.css, copybutton.js, copybutton_funcs.js]}
  clipboard.js, with tiny-emitter:
    files: [clipboard.min.js]
    copyright: |
      Copyright (c) Zeno Rocha
      Copyright (c) 2017 Scott Corgan
    spdx: [MIT]
  Tabler Icons:
    files: [check-solid.svg, copy-button.svg]
    copyright: Copyright (c) 2020-2025 Paweł Kuna
    spdx: [MIT]
