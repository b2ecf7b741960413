"""One kind of diagram serves every game. Each game says what goes in it."""

from tapete.coach.review.diagrams import bridge, cuadrado, hearts, spades
from tapete.coach.review.diagrams.parts import Sketch

SKETCHES: dict[str, Sketch] = {
    "hearts": Sketch(hearts.position, hearts.ending, hearts.worth),
    "cuadrado": Sketch(cuadrado.position, cuadrado.ending, cuadrado.worth, cuadrado.wording),
    "bridge": Sketch(bridge.position, bridge.ending, bridge.worth, bridge.wording),
    "spades": Sketch(spades.position, spades.ending, spades.worth),
}
