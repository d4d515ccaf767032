"""The site: its pages, its Sphinx `extension`, what runs in the `browser`, and its `translation`.

`python -m book.build` builds it.
"""
