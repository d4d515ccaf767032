// Fetching a file that a page needs later, and telling apart the ways in which that fails.

/** Its `kind` is a name in messages.js. */
export class FetchFailure extends Error {
  constructor(kind, cause) {
    super(cause);
    this.kind = kind;
  }
}

/** A file's address changes with its content, so one that is not found belongs to an earlier version of the book. */
export function refusal(status, address) {
  return new FetchFailure(status === 404 ? "outdated" : "missing", `${status} for ${address.split("/").pop()}`);
}

export function blameNetwork(error) {
  throw new FetchFailure("network", error.message);
}

export async function get(address, options) {
  const response = await fetch(address, options).catch(blameNetwork);
  if (!response.ok) throw refusal(response.status, address);
  return response;
}
