## Las entradas a las manos por temas. El resto está en themes/.

themes = Bridge por temas
    .line = Stayman, transfers, slams…
    .another = Otra mano
    .again = Repetirla
prepare = Tablillas y apuntes
    .line = Reparte sobre un tema, añade tus notas e imprímelas.
    .open = Preparar tablillas
