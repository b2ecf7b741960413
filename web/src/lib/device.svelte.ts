export const device = $state({ signedOut: false });

/** Any route or socket may be the first to learn that this device has been signed out. */
export function noteRefusal(code: string | undefined): void {
  if (code === "signed-out") device.signedOut = true;
}
