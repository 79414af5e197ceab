// The client for the local server's JSON API.
export class ConnectionError extends Error {}

export async function callApi(method, path, body) {
  const jsonOptions = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  let response, payload;
  try {
    response = await fetch(`api/${path}`, { method, ...(body instanceof FormData ? { body } : jsonOptions) });
    payload = await response.json();
  } catch {
    throw new ConnectionError("The program has stopped. Start it again: nothing that you typed is lost.");
  }
  if (!response.ok) throw new Error(payload.error);
  return payload;
}
