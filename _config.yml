title: mlnotes  # stands for the book's own title; put quotes round yours if it has a colon in it
author: the mlnotes contributors
copyright: "2026"

mlnotes:
  editions: [en, zh-Hans, zh-Hant]  # keep those that you want
  solutions: true  # false leaves them out of the pages and the downloads

html:
  baseurl: ""  # the site's public address, if you know it

only_build_toc_files: true
# That setting overlooks hidden folders, such as .venv.
exclude_patterns: [".*", "**/.*", _build]

execute:
  # The extension keys this cache on the package too, so a changed algorithm reruns the chapters.
  execute_notebooks: cache
  timeout: 300
  stderr_output: error

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

sphinx:
  config:
    # The whole list, to leave out the stock extensions that reach for other hosts.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_book_theme
      - sphinx_comments  # idle, but Jupyter Book sets its option
      - sphinx_copybutton
      - sphinx_external_toc
      - sphinx.ext.autodoc
      - mlnotes.publish.extension
    language: en
    html_show_copyright: false
    html_math_renderer: mlnotes
    myst_heading_anchors: 3
    nb_code_prompt_show: Show the code that draws this
    nb_code_prompt_hide: Hide the code
    nb_merge_streams: true
    nb_execution_show_tb: true
    autodoc_member_order: bysource
    autodoc_typehints: none
    html_context:
      default_mode: auto
    html_theme_options:
      use_download_button: true
      use_fullscreen_button: false
      home_page_in_toc: true
      navbar_persistent: []
