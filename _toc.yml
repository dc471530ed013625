format: jb-book
root: book/features/lbp
