"""The board as HTML and SVG, for the report and the phones: a template for each kind of panel."""
