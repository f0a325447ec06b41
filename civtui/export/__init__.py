"""A game or campaign written out: as HTML, Markdown, plain text or a script."""
