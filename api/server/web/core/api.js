// The one way to the server, and a record of what was sent.

/** @import { Finding } from "./types.js" */
import { recall } from "./memory.js";

/** @typedef {{ query: string, variables: Record<string, unknown> }} Operation */
/** @typedef {{ data?: any, errors?: { message: string, path?: unknown[], extensions?: { code?: string, findings?: Finding[] } }[] }} Reply */

export const ENDPOINT = new URL("graphql", document.baseURI).href;

/** The current view's latest request of each name. @type {Map<string, Operation>} */
export const sent = new Map();

export class ApiError extends Error {
  /** @param {string} message @param {string} code @param {Finding[]} [findings] */
  constructor(message, code, findings = []) {
    super(message);
    this.code = code;
    // In an error they are plain JSON, where a severity is in lower case.
    this.findings = findings.map((finding) => ({
      ...finding,
      severity: /** @type {Finding["severity"]} */ (finding.severity.toUpperCase()),
    }));
  }
}

/** @type {Record<string, string>} */
const TYPE_WORDS = { Int: "a whole number", Float: "a number", String: "text", Boolean: "true or false" };

/** GraphQL's complaints about a value, and what each means. @type {[RegExp, (...parts: string[]) => string][]} */
const COMPLAINTS = [
  [/^unknown field "(.*)" of type/, (field) => `has an unknown field, \`${field}\``],
  [/^field "(.*?)" of type .* is required/, (field) => `needs \`${field}\``],
  [/^expected type "(\w+)/, (type) => `must be ${TYPE_WORDS[type] ?? "a map of fields"}`],
  [/^enumeration type .* the value "(.*)"/, (value) => `cannot be \`${value}\``],
  [/^Oneof/, () => "must have exactly one field"],
];

/** A value that GraphQL refuses is one that the user wrote, in a file that knows nothing of arguments and types. @param {string} message */
function withoutJargon(message) {
  const [, path, complaint] = /^Invalid value for argument "\w+\.?(.*?)", (.*)$/s.exec(message) ?? [];
  if (!complaint) return message.replace(/^Failed to parse "Int".*/, "That number is too large.");
  const place = path ? `\`${path.replace(/\.(\d+)/g, "[$1]")}\`` : "The text";
  const [meaning] = COMPLAINTS.flatMap(([wording, mean]) => {
    const found = wording.exec(complaint);
    return found ? mean(...found.slice(1)) : [];
  });
  return `${place} ${meaning ?? "is not of the right form"}.`;
}

/** @param {string} address @param {RequestInit} options */
function request(address, options) {
  const key = recall("key");
  const headers = { "Content-Type": "application/json", ...(key ? { Authorization: `Bearer ${key}` } : {}) };
  return fetch(address, { ...options, headers }).catch(() => {
    throw new ApiError("The server cannot be reached. Nothing that you typed is lost.", "OFFLINE");
  });
}

/** A plain link would not carry the key. @param {AbortSignal} signal */
export async function schemaText(signal) {
  const response = await request("schema.graphql", { signal });
  if (!response.ok) throw new ApiError(`The schema was refused, with status ${response.status}.`, "INTERNAL");
  return response.text();
}

/** The server's whole reply, errors and all. @param {Operation} operation @param {AbortSignal} [signal] @returns {Promise<Reply>} */
export async function post(operation, signal) {
  sent.set(/^\s*(?:query|mutation)\s+(\w+)/.exec(operation.query)?.[1] ?? "Request", operation);
  const response = await request(ENDPOINT, { method: "POST", body: JSON.stringify(operation), signal });
  const reply = await response.json().catch(() => null);
  if (reply?.data || reply?.errors) return reply;
  throw new ApiError(`The server failed, with status ${response.status}. Nothing that you typed is lost.`, "INTERNAL");
}

/**
 * The reply's data, or else its first error thrown.
 * @param {string} query @param {Operation["variables"]} [variables] @param {AbortSignal} [signal]
 * @param {string} [dispensable] A field that may fail, and is then null.
 * @returns {Promise<any>}
 */
export async function ask(query, variables = {}, signal = undefined, dispensable = undefined) {
  const { data, errors = [] } = await post({ query, variables }, signal);
  const error = errors.find(({ path }) => !dispensable || path?.at(-1) !== dispensable);
  if (error)
    throw new ApiError(withoutJargon(error.message), error.extensions?.code ?? "INTERNAL", error.extensions?.findings);
  return data;
}
