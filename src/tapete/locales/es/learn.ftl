## The ways to the lessons and the rules pages, whose own texts are in learn/

learn-from-table = Ejemplos, preguntas y glosario
error-no-such-lesson = En este enlace no hay ninguna lección ni página de reglas.
error-lesson-changed = Esas respuestas no encajan en esta lección. Recarga la página para empezarla de nuevo.
