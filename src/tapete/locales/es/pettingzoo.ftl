## El adaptador de PettingZoo.

no-pettingzoo = tapete.pettingzoo necesita PettingZoo. Instala Tapete con su extra, como tapete[pettingzoo], o ejecuta: pip install pettingzoo
error-unknown-render-mode = No existe el modo de dibujo «{ $name }». El más parecido es «{ $nearest }» (modos: { $valid }).
error-no-such-action = No existe la acción { $action }. Las acciones son números enteros de 0 a { $last }.
error-masked-action = La máscara de acciones no permite ahora la acción { $action } ({ $name }).
error-no-environment = No hay entorno para { $game }. Estos juegos lo tienen: { $games }.
