"""Everything that is drawn: cards, text, the table, the bars, the panel and the special pages.

Drawing is slow. It costs the pixels of every changed area, times the layers that each pixel
passes through, and areas that overlap are drawn twice. So layers here are small, opaque where
they can be, and compared before they are written.
"""
