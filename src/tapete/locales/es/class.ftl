## What the first pages and a table say of classes. The rest is in classes/.

class = Clase de bridge
    .line = Enseña en varias mesas, viendo todas las cartas, o pon tarea.
    .new = Nueva clase
    .with-boards = Dar una clase con ellas, o ponerlas de tarea
    .back = Volver a la clase
    .short = Clase
    .many = Clases de bridge
    .review-link = Este enlace solo lo abre quien da la clase y, en una clase en directo, quienes ya jugaron la tablilla.
    .by = enseña { $name }
event-format-class = Clase de bridge
event-format-homework = Tarea de bridge
error-teacher-only = Eso solo puede hacerlo quien da la clase.
error-class-paused = La clase está en pausa.
