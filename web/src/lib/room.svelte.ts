import type { GameInfo, RoomInfo } from "../wire/replies";
import { api } from "./api";

export const room: RoomInfo = $state({ games: [], name_length: 0, chat_length: 0 });

/** Also gives this browser its token, if it has none. */
export async function enterRoom(): Promise<void> {
  Object.assign(room, await api<RoomInfo>("room"));
}

export function gameInfo(name: string): GameInfo {
  return room.games.find((game) => game.name === name) as GameInfo;
}
