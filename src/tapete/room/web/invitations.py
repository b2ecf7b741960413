"""Which of the page's paths are invitations: those that admit a stranger to a shared room."""

from tapete.room.room import Room


async def is_invitation(room: Room, path: str) -> bool:
    """`path` is relative to the room, as in `t/ID`. It must hold a secret too long to guess."""
    match path.split("/"):
        case ["t", log_id]:
            kinds = {"table", "tournament", "class"}
        case ["review", log_id, _]:
            kinds = {"table"}
        case ["pad", log_id]:
            kinds = {"pad"}
        case ["g", group_id, key]:
            return await room.groups.is_link(group_id, key)
        case ["challenge", code]:
            return await room.challenges.was_sent(code)
        case _:
            return False
    header = await room.store.header(log_id)
    # A table is as good as its tournament or its class. A group has a link of its own.
    if header and header.kind in kinds and header.parent:
        header, kinds = await room.store.header(header.parent), {"tournament", "class"}
    return header is not None and header.kind in kinds and header.parent is None
