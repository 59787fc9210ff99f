/**
 * Makes this worker answer each message `[task, ...arguments]`, in the order that they came: with
 * `{ value }`, or `{ failure }` if the task threw.
 * @param {Record<string, (...inputs: any[]) => Promise<unknown>>} tasks
 */
export function answerInOrder(tasks) {
  let last = Promise.resolve();
  self.onmessage = ({ data: [task, ...inputs] }) => {
    last = last
      .then(async () => self.postMessage({ value: await tasks[task](...inputs) }))
      .catch((error) => self.postMessage({ failure: String(error) }));
  };
}
