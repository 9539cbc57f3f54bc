// Times cc-safety-net. Each line of input is a JSON list of commands, which are judged and never
// run. Each line of output has the nanoseconds and the decision for every one of them.
import { createInterface } from "node:readline";

const { checkCommand } = await import(process.argv[2]);
const cwd = process.cwd();

for await (const line of createInterface({ input: process.stdin })) {
  const timed = JSON.parse(line).map((command) => {
    const started = process.hrtime.bigint();
    const { kind } = checkCommand({ command, cwd });
    return [Number(process.hrtime.bigint() - started), kind === "allow"];
  });
  console.log(JSON.stringify(timed));
}
