import type { GameTypes } from "../../table/types";
import type { CuadradoView, Fact, PadDeal } from "../../wire/cuadrado";

export type Cuadrado = GameTypes<CuadradoView, Fact, PadDeal>;
