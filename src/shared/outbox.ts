/** Gathers messages until `soon` calls back, and sends them as one JSON list: a socket charges by the message. */
export function outbox(
  send: (text: string) => void,
  soon: (flush: () => void) => unknown,
): (message: object) => void {
  const messages: string[] = [];
  return (message) => {
    if (messages.push(JSON.stringify(message)) === 1) soon(() => send(`[${messages.splice(0).join()}]`));
  };
}
