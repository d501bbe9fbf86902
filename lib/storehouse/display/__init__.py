"""Everything that is drawn: cards, text, the table, the bars and the panel.

Drawing costs the pixels of every changed area, times the layers that each pixel passes, and
areas that overlap are drawn twice. So layers here are small, opaque where they can be, and
compared before they are written.
"""
