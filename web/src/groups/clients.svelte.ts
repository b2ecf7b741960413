import { Client } from "../lib/client.svelte";
import type { GroupAction, NightAction } from "../wire/group-requests";
import type { GroupInfo, NightInfo } from "../wire/groups";

export class GroupClient extends Client<GroupInfo, GroupAction> {}
export class NightClient extends Client<NightInfo, NightAction> {}
