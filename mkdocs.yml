site_name: The Fission
use_directory_urls: false # so that the site opens from the disk
theme:
  name: readthedocs
  highlightjs: false # it would come from a CDN
extra_css: [site/manual.css]
hooks: [docs/site/hooks.py]
exclude_docs: |
  *.py
  __pycache__/
validation:
  omitted_files: warn
  anchors: warn
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            show_if_no_docstring: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false
nav:
  - index.md
  - 简体中文: index.zh.md
  - Playing: [playing.md, browser.md, battle.md, dungeons.md, adventures.md, siege.md, scoreboards.md, outline.md]
  - Writing: [stories.md, renpy.md, decks.md, adventure-engine.md, publishing.md, rules.md, notes.md, bots.md, deep.md, contests.md]
  - Reference: [command-line.md, api.md, files.md, changelog.md, performance.md]
  - The code: [architecture.md, contributing.md, art.md]
