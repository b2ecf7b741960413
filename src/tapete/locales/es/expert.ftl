## The expert's search, and the sampler

no-numba = Falta Numba, así que el bot experto juega a Corazones y a Picas como el de club. Instala numba para que juegue con toda su fuerza.
error-needs-numba = Para buscar jugadas y simular repartos en Corazones y Picas hace falta Numba, que no está instalado.
error-no-sampler = No se pueden simular repartos de { $game }. Sí se puede en estos juegos: { $games }.
error-bad-sample-count = El número de repartos que simular es un entero, 0 o más, no { $count }.
error-sample-needs-seat = Los repartos se simulan para un asiento, no para un espectador.
error-no-deal-to-sample = No se está jugando ninguna ronda, así que no hay manos que simular.
