import type { ListName } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import type { Peer } from "../rpc/peer.ts";
import type { Service } from "./service.ts";

export interface Interest {
  list(name: ListName): boolean;
  resource(uri: string): boolean;
}

export function announcesChanges({ greeting }: Service, list: ListName): boolean {
  const capability = greeting.capabilities[list];
  return isFields(capability) && capability.listChanged === true;
}

/** Sends `peer` the changes that it has an interest in. Returns the way to stop. */
export function sendNotices(
  service: Service,
  peer: Pick<Peer, "notify">,
  interest: Interest,
  _meta?: Fields,
): () => void {
  return service.changes.listen((change) => {
    if (typeof change !== "string") {
      if (interest.resource(change.uri)) peer.notify("notifications/resources/updated", { uri: change.uri, _meta });
    } else if (announcesChanges(service, change) && interest.list(change)) {
      peer.notify(`notifications/${change}/list_changed`, _meta && { _meta });
    }
  });
}
