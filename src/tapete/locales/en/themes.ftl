## The ways in to deals on a theme. The rest is in themes/.

themes = Bridge by theme
    .line = Stayman, transfers, slams…
    .another = Another deal
    .again = Play it again
prepare = Boards and handouts
    .line = Deal on a theme, add your notes and print them.
    .open = Prepare boards
